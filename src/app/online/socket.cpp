// The only file that uses Asio.

#include "app/online/socket.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <asio/io_context.hpp>
#include <asio/ip/host_name.hpp>
#include <asio/ip/udp.hpp>
#include <asio/ip/v6_only.hpp>
#include <chrono>
#include <future>
#include <optional>
#include <system_error>
#include <thread>
#include <utility>

#include "app/online/interfaces.hpp"
#include "storage/files.hpp"
#include "storage/text.hpp"

namespace pong {
namespace {

namespace ip = asio::ip;
using ip::udp;

constexpr int receive_buffer_bytes = 1 << 20;  // for a busy relay; the system may give less
constexpr int most_dropped_at_once = 64;
constexpr std::chrono::seconds interfaces_kept_for{3};

Address address_from(const ip::address& address, std::uint16_t port) {
    const ip::address_v6 v6 =
        address.is_v4() ? ip::make_address_v6(ip::v4_mapped, address.to_v4()) : address.to_v6();
    return {v6.to_bytes(), port, static_cast<std::uint32_t>(v6.scope_id())};
}

ip::address ip_of(const Address& address) {
    const ip::address_v6 v6(address.ip, address.scope);
    if (v6.is_v4_mapped()) return ip::make_address_v4(ip::v4_mapped, v6);
    return v6;
}

ip::address read_local_address(std::string text) {
    if (text.starts_with('[') && text.ends_with(']')) text = text.substr(1, text.size() - 2);
    if (lower_case(text) == "localhost") return ip::address_v4::loopback();
    std::error_code error;
    const ip::address address = ip::make_address(text, error);
    if (error || address.is_multicast())
        throw BadInput(fmt::format("--bind needs an address such as 127.0.0.1 or ::1, not \"{}\"", text));
    return ip_of(address_from(address, 0));
}

/// Waits for the name service, for as long as that takes.
std::vector<Address> addresses_of_name(const std::string& name, std::uint16_t port) {
    asio::io_context context;
    std::error_code error;
    std::vector<Address> addresses;
    for (const auto& entry : udp::resolver(context).resolve(name, "0", udp::resolver::numeric_service, error))
        addresses.push_back(address_from(entry.endpoint().address(), port));
    return addresses;
}

class AsioSocket : public Socket {
public:
    AsioSocket(const std::string& local_address, std::uint16_t port) {
        std::error_code error;
        if (local_address.empty()) {
            bind({ip::address_v6::any(), port}, error);
            const bool may_lack_ipv6 = error && error != asio::error::address_in_use;
            if (may_lack_ipv6) bind({ip::address_v4::any(), port}, error);
        } else {
            const ip::address local = read_local_address(local_address);
            bind({local, port}, error);
            // The error's number differs between systems, so another port shows what is at fault.
            if (error && !can_bind(local))
                throw BadInput(fmt::format("--bind: {} is not an address of this machine", local_address));
        }
        if (error == asio::error::address_in_use) {  // thrown with the standard number, which Windows lacks
            throw std::system_error(std::make_error_code(std::errc::address_in_use),
                                    fmt::format("another program has UDP port {}", port));
        }
        if (error) throw std::system_error(error, fmt::format("cannot open UDP port {}", port));
        local_ = socket_.local_endpoint();
        socket_.non_blocking(true);
        socket_.set_option(udp::socket::broadcast(true), error);
        socket_.set_option(udp::socket::receive_buffer_size(receive_buffer_bytes), error);
        if (port == usual_game_port && !local_.address().is_unspecified()) listen_for_calls();
    }

    /// A datagram that cannot be sent is lost, like any other.
    void send(const Datagram& datagram) override {
        if (!can_reach(datagram.peer)) return;
        const ip::address to = local_.address().is_v6()
                                   ? ip::address_v6(datagram.peer.ip, datagram.peer.scope)
                                   : ip_of(datagram.peer);
        std::error_code lost;
        socket_.send_to(asio::buffer(datagram.bytes), {to, datagram.peer.port}, 0, lost);
    }

    std::optional<Datagram> receive() override {
        std::erase_if(searches_, [&](Search& search) {
            if (search.answer.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return false;
            *search.lookup = finished_lookup(search.answer.get());
            return true;
        });
        std::optional<Datagram> datagram = receive_on(socket_);
        return datagram || !calls_.is_open() ? std::move(datagram) : receive_on(calls_);
    }

    std::shared_ptr<const Lookup> look_up(const std::string& host, std::uint16_t port) override {
        std::error_code is_name;
        const ip::address numeric = ip::make_address(host, is_name);
        if (!is_name) {
            const Address address = address_from(numeric, port);
            if (can_reach(address)) return std::make_shared<Lookup>(Lookup{true, {address}});
            throw BadInput(fmt::format("{} cannot be reached from the local address {}", host,
                                       local_.address().to_string()));
        }

        // Asio's own `async_resolve` joins its thread at the end, so a slow name service would hold up the
        // exit.
        std::packaged_task<std::vector<Address>()> task(
            [host, port] { return addresses_of_name(host, port); });
        searches_.push_back({task.get_future(), std::make_shared<Lookup>()});
        std::thread(std::move(task)).detach();
        return searches_.back().lookup;
    }

    std::vector<Address> broadcast_addresses(std::uint16_t port) const override {
        if (local_.address().is_loopback()) return {};
        std::vector<Address> addresses;
        for (const Interface& each : interfaces()) {
            if (!each.everyone) continue;
            const Address everyone{each.everyone->ip, port, each.everyone->scope};
            if (std::ranges::count(addresses, everyone) == 0) addresses.push_back(everyone);
        }
        if (addresses.empty() && local_.address().is_unspecified())
            addresses.push_back(address_from(ip::address_v4::broadcast(), port));
        return addresses;
    }

    std::vector<Address> own_addresses() const override {
        if (!local_.address().is_unspecified()) return {address_from(local_.address(), port())};
        std::vector<Address> addresses;
        for (const Interface& each : interfaces())
            addresses.push_back({each.address.ip, port(), each.address.scope});
        return addresses;
    }

    std::string text_of(const Address& address) const override { return ip_of(address).to_string(); }

    void wait(double seconds) override {
        if (!std::exchange(is_waiting_, true))
            socket_.async_wait(udp::socket::wait_read,
                               [this](std::error_code /*error*/) { is_waiting_ = false; });
        context_.restart();
        context_.run_one_for(
            std::chrono::ceil<std::chrono::milliseconds>(std::chrono::duration<double>(seconds)));
    }

    std::uint16_t port() const override { return local_.port(); }

private:
    struct Search {
        std::future<std::vector<Address>> answer;
        std::shared_ptr<Lookup> lookup;
    };

    void bind(const udp::endpoint& local, std::error_code& error) {
        socket_.close(error);
        socket_.open(local.protocol(), error);
        if (!error && local.address().is_v6()) socket_.set_option(ip::v6_only(false), error);
        if (!error) socket_.bind(local, error);
    }

    bool can_bind(const ip::address& local) {
        std::error_code error;
        bind({local, 0}, error);
        return !error;
    }

    /// A socket that is bound to one address hears no broadcasts, so a second one listens for them.
    void listen_for_calls() {
        const std::vector<Address> everyone = AsioSocket::broadcast_addresses(usual_game_port);
        if (everyone.empty()) return;
        std::error_code error;
        calls_.open(local_.protocol(), error);
        if (!error) calls_.non_blocking(true, error);
        if (!error) calls_.bind({ip_of(everyone.front()), usual_game_port}, error);
        if (error) calls_.close(error);  // the game is then not listed, and can still be joined
    }

    bool can_reach(const Address& address) const {
        if (local_.address().is_loopback() && !ip_of(address).is_loopback()) return false;
        if (local_.address().is_v4()) return is_ipv4(address);
        return local_.address().is_unspecified() || !is_ipv4(address);
    }

    /// Those that this socket uses. Asking the system can take milliseconds, and each call from a stranger
    /// needs them, so the list is kept for a while.
    const std::vector<Interface>& interfaces() const {
        const auto now = std::chrono::steady_clock::now();
        if (listed_at_ && now - *listed_at_ < interfaces_kept_for) return interfaces_;
        listed_at_ = now;
        interfaces_ = list_interfaces();
        std::erase_if(interfaces_, [&](const Interface& each) {
            return local_.address().is_unspecified() ? !can_reach(each.address)
                                                     : ip_of(each.address) != local_.address();
        });
        return interfaces_;
    }

    Lookup finished_lookup(std::vector<Address> addresses) const {
        std::erase_if(addresses, [&](const Address& address) { return !can_reach(address); });
        return {true, std::move(addresses)};
    }

    static std::optional<Datagram> receive_on(udp::socket& socket) {
        std::array<std::uint8_t, longest_datagram + 1> buffer;
        for (int count = 0; count < most_dropped_at_once; ++count) {
            udp::endpoint from;
            std::error_code error;
            const std::size_t size = socket.receive_from(asio::buffer(buffer), from, 0, error);
            if (error == asio::error::would_block) break;
            if (!error && size > 0 && size <= longest_datagram)  // Wine gives 0 for one that is too long
                return Datagram{address_from(from.address(), from.port()),
                                {buffer.data(), buffer.data() + size}};
        }
        return std::nullopt;
    }

    asio::io_context context_;
    udp::socket socket_{context_};
    udp::socket calls_{context_};
    udp::endpoint local_;
    std::vector<Search> searches_;
    bool is_waiting_ = false;
    mutable std::vector<Interface> interfaces_;
    mutable std::optional<std::chrono::steady_clock::time_point> listed_at_;
};

}  // namespace

std::shared_ptr<Socket> open_socket(const std::string& local_address, std::uint16_t port) {
    return std::make_shared<AsioSocket>(local_address, port);
}

std::string machine_name() {
    std::error_code unknown;
    const std::string name = ip::host_name(unknown);
    return name.substr(0, name.find('.'));
}

}  // namespace pong
