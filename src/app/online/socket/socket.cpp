#include "app/online/socket/socket.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <boost/asio/post.hpp>
#include <chrono>
#include <exception>
#include <future>
#include <optional>
#include <thread>
#include <utility>

#include "app/online/page/web_server.hpp"
#include "app/online/socket/addresses.hpp"
#include "app/online/socket/binding.hpp"
#include "app/online/socket/called_address.hpp"
#include "app/online/socket/inbox.hpp"
#include "app/online/socket/interfaces.hpp"
#include "app/online/socket/routes.hpp"
#include "app/online/socket/send_trouble.hpp"
#include "storage/text.hpp"

namespace pong {
namespace {

namespace asio = boost::asio;
namespace ip = asio::ip;
using boost::system::error_code;
using ip::tcp;
using ip::udp;

constexpr int most_received_at_once = 64;
constexpr int most_ports_tried = 10;
constexpr int most_steps_at_closing = 1000;
constexpr std::chrono::seconds interfaces_kept_for{3};

/// Waits for the name service, for as long as that takes.
std::vector<Address> addresses_of_name(const std::string& name, std::uint16_t port) {
    asio::io_context context;
    error_code error;
    std::vector<Address> addresses;
    for (const auto& entry : udp::resolver(context).resolve(name, "0", udp::resolver::numeric_service, error))
        addresses.push_back(address_from(entry.endpoint().address(), port));
    return addresses;
}

/// Whoever runs the context receives and serves the page, and shares only the inbox and the routes with the
/// socket's user.
class AsioSocket : public Socket {
public:
    AsioSocket(const std::string& local_address, std::optional<Service> service) {
        const std::uint16_t port = service ? service->port : 0;
        open_udp(local_address, port);
        if (service && !service->page.empty()) serve_page(local_address, port, std::move(service->page));
        if (service && local_.address().is_unspecified()) ask_for_called_addresses(socket_);
        keep_receiving(socket_);
        if (port == usual_game_port && !local_.address().is_unspecified()) listen_for_calls();
        if (!service || service->role != ServerRole::relay) thread_ = std::thread([this] { context_.run(); });
    }

    ~AsioSocket() override {
        context_.stop();
        if (thread_.joinable()) thread_.join();
        try {  // a goodbye to a browser may still be on its way out
            context_.restart();
            for (int step = 0; step < most_steps_at_closing && context_.poll_one() > 0;) ++step;
        } catch (const std::exception&) {
            // It is lost, as any datagram may be.
        }
    }

    AsioSocket(const AsioSocket&) = delete;
    AsioSocket& operator=(const AsioSocket&) = delete;

    /// A datagram that cannot be sent is lost, like any other.
    void send(const Datagram& datagram) override {
        if (datagram.peer.scope >= web_mark) {
            if (web_)
                asio::post(context_, [this, copy = datagram]() mutable { web_->send(std::move(copy)); });
            return;
        }
        const Route route = routes_.back_to(datagram.peer);
        if (!can_reach(route.caller)) return;
        const ip::address to = local_.address().is_v6() ? ip::address_v6(route.caller.ip, route.caller.scope)
                                                        : ip_of(route.caller);
        const bool has_source = route.called && !is_for_everyone(*route.called);
        send_trouble_.note(send_from(socket_, has_source ? route.called : std::nullopt,
                                     {to, route.caller.port}, datagram.bytes));
    }

    std::optional<Datagram> receive() override {
        std::erase_if(searches_, [&](Search& search) {
            if (search.answer.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return false;
            *search.lookup = finished_lookup(search.answer.get());
            return true;
        });
        return inbox_.take();
    }

    std::shared_ptr<const Lookup> look_up(const std::string& host, std::uint16_t port) override {
        error_code is_name;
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

    std::string page_address() const override {
        if (!web_) return {};
        // A browser cannot open a link-local IPv6 address. With no other, the page is for this machine.
        const std::vector<Address> own = own_addresses();
        const auto usable = std::ranges::find(own, 0U, &Address::scope);
        if (usable == own.end()) return fmt::format("http://127.0.0.1:{}/", port());
        return fmt::format("http://{}:{}/", host_in_link(text_of(*usable)), port());
    }

    Message page_trouble() const override { return page_trouble_; }

    Message trouble() const override { return send_trouble_.words(); }

    void run_aside(std::function<void()> job) override { std::thread(std::move(job)).detach(); }

    void wait(double seconds) override {
        if (thread_.joinable()) return inbox_.wait(seconds);
        const auto end = std::chrono::steady_clock::now() +
                         std::chrono::ceil<std::chrono::milliseconds>(std::chrono::duration<double>(seconds));
        while (inbox_.is_empty() && context_.run_one_until(end) > 0) continue;
    }

    std::uint16_t port() const override { return local_.port(); }

private:
    struct Search {
        std::future<std::vector<Address>> answer;
        std::shared_ptr<Lookup> lookup;
    };

    void open_udp(const std::string& local_address, std::uint16_t port) {
        bind_udp(socket_, local_address, port);
        local_ = socket_.local_endpoint();
    }

    /// For port 0, it looks for a number that is free in TCP too.
    void serve_page(const std::string& local_address, std::uint16_t wanted_port, PageFiles page) {
        error_code error;
        tcp::acceptor acceptor = listen_on_tcp(context_, {local_.address(), port()}, error);
        for (int tries = 1; error && wanted_port == 0 && tries < most_ports_tried; ++tries) {
            open_udp(local_address, 0);
            acceptor = listen_on_tcp(context_, {local_.address(), port()}, error);
        }
        if (error == asio::error::address_in_use) {
            page_trouble_ =
                tr_later("Browsers cannot join: another program has TCP port {port}.", {{"port", port()}});
        } else if (error) {
            page_trouble_ = tr_later("Browsers cannot join: TCP port {port} cannot be opened ({reason}).",
                                     {{"port", port()}, {"reason", valid_utf8(error.message())}});
        } else {
            web_ = make_web_server(context_, std::move(page), inbox_);
            web_->listen(std::move(acceptor));
        }
    }

    /// A socket that is bound to one address hears no broadcasts, so a second one listens for them.
    void listen_for_calls() {
        const std::vector<Address> everyone = AsioSocket::broadcast_addresses(usual_game_port);
        if (everyone.empty()) return;
        error_code error;
        calls_.open(local_.protocol(), error);
        if (!error) calls_.non_blocking(true, error);
        if (!error) calls_.bind({ip_of(everyone.front()), usual_game_port}, error);
        if (error) calls_.close(error);  // the game is then not listed, and can still be joined
        if (calls_.is_open()) keep_receiving(calls_);
    }

    void keep_receiving(udp::socket& socket) {
        socket.async_wait(udp::socket::wait_read, [this, &socket](error_code error) {
            std::array<std::uint8_t, longest_datagram + 1> room;
            for (int count = 0; count < most_received_at_once && error != asio::error::would_block; ++count) {
                const UdpArrival arrival = receive_call(socket, room, error);
                if (arrival.size == 0 || arrival.size > longest_datagram) continue;
                const Address from = address_from(arrival.from.address(), arrival.from.port());
                inbox_.put(
                    {routes_.marked({from, arrival.called}), {room.data(), room.data() + arrival.size}});
            }
            keep_receiving(socket);
        });
    }

    /// A broadcast or multicast address, from which nothing can be sent.
    bool is_for_everyone(const IpBytes& called) const {
        const ip::address address = ip_of({called});
        return address.is_multicast() || address == ip::address_v4::broadcast() ||
               std::ranges::any_of(interfaces(), [&](const Interface& each) {
                   return each.everyone && each.everyone->ip == called;
               });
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

    Inbox inbox_;
    Routes routes_;
    asio::io_context context_;
    udp::socket socket_{context_};
    udp::socket calls_{context_};
    udp::endpoint local_;
    std::unique_ptr<WebServer> web_;
    Message page_trouble_;
    std::vector<Search> searches_;
    SendTrouble send_trouble_;
    mutable std::vector<Interface> interfaces_;
    mutable std::optional<std::chrono::steady_clock::time_point> listed_at_;
    std::thread thread_;
};

}  // namespace

std::shared_ptr<Socket> open_socket(const std::string& local_address) {
    return std::make_shared<AsioSocket>(local_address, std::nullopt);
}

std::shared_ptr<Socket> open_service(const std::string& local_address, Service service) {
    return std::make_shared<AsioSocket>(local_address, std::move(service));
}

}  // namespace pong
