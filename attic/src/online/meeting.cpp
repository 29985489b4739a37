#include "ui/features/online/meeting.hpp"

#include <fmt/format.h>

#include <utility>
#include <vector>

#include "ui/play/person_input.hpp"
#include "ui/features/online/meeting_screen.hpp"
#include "ui/features/online/online_game.hpp"

namespace pong {
namespace {

/// The peer decides when a tick is played, so a tap stays in force until this seat has been asked.
class OnlinePerson : public InputSource {
public:
    OnlinePerson(const Setup& setup, Player own, AppState& app)
        : seat_(with_people({}, as_steered_by(own, setup), app)[own]), controls_(app.controls) {}

    Input decide(const Court& court, const Match& match) override {
        const Input input = seat_->decide(court, match);
        controls_.end_tick();
        return input;
    }

private:
    std::shared_ptr<InputSource> seat_;
    Controls& controls_;
};

}  // namespace

PeerOptions options_for_person(AppState& app) {
    return {.name = app.machine_name,
            .make_seat = [&app](const Setup& setup,
                                Player own) { return std::make_shared<OnlinePerson>(setup, own, app); },
            .wants_large_paddle = app.settings.large_paddle,
            .game_speed = app.settings.game_speed,
            .version = app.version,
            .random_bits = app.random_bits};
}

std::string address_to_type(const Network& network, const Address& address) {
    std::string host = network.text_of(address);
    if (address.port == usual_game_port) return host;
    return host.find(':') == std::string::npos ? fmt::format("{}:{}", host, address.port)
                                               : fmt::format("[{}]:{}", host, address.port);
}

std::string own_address(const Network& network) {
    const std::vector<Address> addresses = network.own_addresses();
    return addresses.empty() ? "" : address_to_type(network, addresses.front());
}

std::string round_trip_text(double seconds) {
    return fmt::format("{:.0f} ms", seconds * 1000);
}

std::shared_ptr<Screen> meeting_screen(Rendezvous meeting) {
    return std::make_shared<MeetingScreen>(std::move(meeting));
}

}  // namespace pong
