#include "web/server_link.hpp"

#include "web/page.hpp"

namespace pong {
namespace {

/// In 100::/64, which is set aside so that it leads nowhere.
constexpr Address server_address{{1, 0, 0, 0, 0, 0, 0, 0, 1}, usual_game_port};

/// The script's side of this is `ServerLink`, in page_network.js.
class ServerLink : public Network {
public:
    ServerLink() = default;
    ~ServerLink() override { page_close_link(link_); }
    ServerLink(const ServerLink&) = delete;
    ServerLink& operator=(const ServerLink&) = delete;

    void send(const Datagram& datagram) override {
        page_send(link_, datagram.bytes.data(), datagram.bytes.size());
    }

    std::optional<Datagram> receive() override {
        Datagram datagram{server_address, Bytes(longest_datagram)};
        datagram.bytes.resize(page_receive(link_, datagram.bytes.data(), longest_datagram, &datagram.waited));
        if (datagram.bytes.empty()) return std::nullopt;
        return datagram;
    }

    std::shared_ptr<const Lookup> look_up(const std::string& /*host*/, std::uint16_t /*port*/) override {
        return std::make_shared<Lookup>(Lookup{true, {server_address}});
    }

    std::vector<Address> broadcast_addresses(std::uint16_t /*port*/) const override { return {}; }
    std::vector<Address> own_addresses() const override { return {}; }
    std::string text_of(const Address& /*address*/) const override { return page_server_name(); }
    std::string page_address() const override { return page_folder(); }

    Message trouble() const override {
        const Blank server{"server", page_server_name()};
        switch (page_link_trouble(link_)) {
            case LinkTrouble::none: break;
            case LinkTrouble::unreachable:
                return tr_later("{server} cannot be reached from this device.", {server});
            case LinkTrouble::refused:
                return tr_later(
                    "{server} answers, but takes no game. It may be full, or this network may block "
                    "WebSockets.",
                    {server});
        }
        return {};
    }

private:
    int link_ = page_open_link();
};

}  // namespace

std::shared_ptr<Network> open_server_link() {
    return std::make_shared<ServerLink>();
}

}  // namespace pong
