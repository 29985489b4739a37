#include "ui/features/online/going_online.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>
#include <system_error>
#include <utility>
#include <vector>

#include "storage/profile/player_name.hpp"
#include "ui/features/online/friends.hpp"
#include "ui/features/online/online_game.hpp"
#include "ui/play/controls/person_input.hpp"
#include "ui/play/score/series.hpp"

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

bool suits_online_play(const CourtEntry& entry) {
    return entry.court && !entry.court->goal && entry.court->world.paddles[Player::one] &&
           entry.court->world.paddles[Player::two];
}

PeerOptions options_from(const Invitation& invitation, AppState& app) {
    if (!invitation.address.empty()) split_address(invitation.address, usual_game_port);  // to check it
    return invited(options_for_person(app), invitation);
}

std::shared_ptr<Network> open_usual_port(const OnlineMeans& means) {
    try {
        return means.listen();
    } catch (const std::system_error& error) {
        if (error.code().value() != static_cast<int>(std::errc::address_in_use)) throw;
        throw std::runtime_error(
            tr("UDP port {port} is in use. If another Pong is hosting on this machine, stop it or join it.",
               {{"port", usual_game_port}}));
    }
}

}  // namespace

HostedCourt court_to_host(const std::string& id, int step, const AppState& app) {
    const FilePath folder = app.profile.folder("courts");
    const std::vector<CourtSource> sources = court_sources(folder);
    const auto found = std::ranges::find(sources, id, &CourtSource::id);
    std::size_t place = found == sources.end() ? 0 : static_cast<std::size_t>(found - sources.begin());
    CourtEntry entry = step == 0 ? read_entry(sources[place]) : CourtEntry{};
    if (step == 0 && !suits_online_play(entry)) entry = read_entry(sources.front());
    while (!suits_online_play(entry)) {  // the default court does, so this ends
        place = cycled(place, step, sources.size());
        entry = read_entry(sources[place]);
    }
    return {entry.id, start_series(entry, PlayerKind::human, app.settings, 0, folder).setup.court};
}

bool can_host(const AppState& app) {
    const OnlineMeans& means = app.features.of<OnlineMeans>();
    return means.server ? means.server->uses_relay : static_cast<bool>(means.listen);
}

Rendezvous start_hosting(const Court& court, const std::string& relay, AppState& app) {
    const OnlineMeans& means = app.features.of<OnlineMeans>();
    Invitation invitation{relay, draw_code(means.random_bits()), !relay.empty()};
    PeerOptions options = options_from(invitation, app);
    const std::shared_ptr<Network> network = relay.empty() ? open_usual_port(means) : means.open_network();
    if (relay.empty()) invitation.address = own_address(*network);
    return {std::make_shared<Peer>(network, std::move(options), court, app.new_seed()), invitation, court};
}

Rendezvous start_joining(const Invitation& invitation, AppState& app) {
    PeerOptions options = options_from(invitation, app);
    return {std::make_shared<Peer>(app.features.of<OnlineMeans>().open_network(), std::move(options)),
            invitation};
}

Invitation invitation_here(const std::string& code, const AppState& app) {
    const OnlineMeans& means = app.features.of<OnlineMeans>();
    if (!means.server || !means.open_network)
        throw BadInput(
            tr("This page cannot play online. Ask your friend for the link that their game shows."));
    return {means.server->address, code, means.server->uses_relay};
}

PeerOptions options_for_person(AppState& app) {
    const OnlineMeans& means = app.features.of<OnlineMeans>();
    return {.name = own_name(app.settings, means.random_bits),
            .make_seat = [&app](const Setup& setup,
                                Player own) { return std::make_shared<OnlinePerson>(setup, own, app); },
            .wants_large_paddle = app.settings.large_paddle,
            .game_speed = app.settings.game_speed,
            .version = means.version,
            .random_bits = means.random_bits};
}

PeerOptions invited(PeerOptions options, const Invitation& invitation) {
    options.code = invitation.code;
    options.address = invitation.address;
    options.uses_relay = invitation.uses_relay;
    return options;
}

std::string address_to_type(const Network& network, const Address& address) {
    const std::string host = network.text_of(address);
    return address.port == usual_game_port ? host : fmt::format("{}:{}", host_in_link(host), address.port);
}

std::string own_address(const Network& network) {
    const std::vector<Address> addresses = network.own_addresses();
    return addresses.empty() ? "" : address_to_type(network, addresses.front());
}

}  // namespace pong
