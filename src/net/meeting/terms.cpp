#include "net/meeting/terms.hpp"

#include <utility>

#include "storage/files.hpp"

namespace pong {
namespace {

/// Chases the first ball, with a tremor that brings misses, slams and spin into the trial.
Input trial_input(const Match& match, Player player, Random& tremor) {
    const World& world = match.world;
    Input input;
    if (world.paddles[player] && !world.balls.empty())
        input = steer_towards(*world.paddles[player], world.balls.front().position);
    if (tremor.between(0, 1) < 0.3) {
        input.x = static_cast<int>(tremor.between(-full_push, full_push));
        input.y = static_cast<int>(tremor.between(-full_push, full_push));
    }
    return input;
}

}  // namespace

std::optional<Heard> open_message(SealedChannel& channel, ByteView bytes) {
    const std::optional<SealedChannel::Opened> opened = channel.open(bytes);
    std::optional<wire::Message> message = opened ? wire::read_message(opened->bytes) : std::nullopt;
    if (!message) return std::nullopt;
    return Heard{std::move(*message), opened->freshness};
}

std::uint64_t trial_hash(const Court& court) {
    constexpr std::size_t most_work = 8000;  // half a minute of one ball, and fewer ticks of a crowd
    Match match = start_match(court, 1);
    Random tremor{1};
    Events events;
    for (std::size_t work = 0; work < most_work && match.phase != Phase::over;) {
        Inputs inputs;
        for (const Player player : both_players) inputs[player] = trial_input(match, player, tremor);
        step(court, match, inputs, events);
        work +=
            1 + (match.world.balls.size() + events.contacts.size()) * (1 + match.world.barriers.size() / 64);
    }
    return hash(match);
}

void check_online_court(const Court& court) {
    const Blank name{"name", wire::clean_court_name(court.name)};
    if (!court.world.paddles[Player::one] || !court.world.paddles[Player::two]) {
        throw BadInput(tr("\"{name}\" cannot be played online: it does not have two paddles", {name}));
    }
    if (court.goal) {
        throw BadInput(tr("\"{name}\" cannot be played online: its goal is for one player", {name}));
    }
    if (court.source.empty() || court.source.size() > wire::most_court_bytes)
        throw BadInput(tr("a court that is played online must be a court file of at most 1 MB"));
}

Message mismatch_words(const wire::Build& own, const wire::Build& rival) {
    const Blank version{"version", own.version};
    const Blank other{"other", rival.version};
    if (own.protocol != rival.protocol) {
        return tr_later(
            "This is Pong {version} (protocol {protocol}) and the other side has Pong {other} (protocol "
            "{other_protocol}). {advice}",
            {version,
             other,
             {"protocol", own.protocol},
             {"other_protocol", rival.protocol},
             {"advice", own.protocol < rival.protocol ? tr_later("Update this game.")
                                                      : tr_later("They need to update.")}});
    }
    return tr_later(
        "This build of Pong {version} and the other side's build of Pong {other} would play this court "
        "differently. Both need the same release.",
        {version, other});
}

}  // namespace pong
