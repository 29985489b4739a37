#include "ui/features/online/going_online.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>
#include <system_error>
#include <utility>
#include <vector>

#include "ui/play/series.hpp"
#include "ui/widgets/menu.hpp"

namespace pong {
namespace {

bool suits_online_play(const CourtEntry& entry) {
    return entry.court && !entry.court->goal && entry.court->world.paddles[Player::one] &&
           entry.court->world.paddles[Player::two];
}

PeerOptions options_from(const Invitation& invitation, AppState& app) {
    if (!invitation.address.empty()) split_address(invitation.address, usual_game_port);  // to check it
    PeerOptions options = options_for_person(app);
    options.code = invitation.code;
    options.address = invitation.address;
    options.uses_relay = invitation.uses_relay;
    return options;
}

std::shared_ptr<Network> open_usual_port(const AppState& app) {
    try {
        return app.open_network(usual_game_port);
    } catch (const std::system_error& error) {
        if (error.code().value() != static_cast<int>(std::errc::address_in_use)) throw;
        throw std::runtime_error(fmt::format(
            "UDP port {} is in use. If another Pong is hosting on this machine, stop it or join it.",
            usual_game_port));
    }
}

}  // namespace

HostedCourt court_to_host(const std::string& id, int step, const AppState& app) {
    const std::vector<CourtSource> sources = court_sources(app.profile.folder("courts"));
    const auto found = std::ranges::find(sources, id, &CourtSource::id);
    std::size_t place = found == sources.end() ? 0 : static_cast<std::size_t>(found - sources.begin());
    CourtEntry entry = step == 0 ? read_entry(sources[place]) : CourtEntry{};
    if (step == 0 && !suits_online_play(entry)) entry = read_entry(sources.front());
    while (!suits_online_play(entry)) {  // the default court does, so this ends
        place = cycled(place, step, sources.size());
        entry = read_entry(sources[place]);
    }
    return {entry.id, start_series(entry, PlayerKind::human, app.settings, 0).setup.court};
}

Rendezvous start_hosting(const Court& court, const std::string& relay, AppState& app) {
    Invitation invitation{relay, draw_code(app.random_bits()), !relay.empty()};
    PeerOptions options = options_from(invitation, app);
    const std::shared_ptr<Network> network = relay.empty() ? open_usual_port(app) : app.open_network(0);
    if (relay.empty()) invitation.address = own_address(*network);
    return {std::make_shared<Peer>(network, std::move(options), court, app.new_seed()), invitation,
            court.name};
}

Rendezvous start_joining(const Invitation& invitation, AppState& app) {
    PeerOptions options = options_from(invitation, app);
    return {std::make_shared<Peer>(app.open_network(0), std::move(options)), invitation};
}

}  // namespace pong
