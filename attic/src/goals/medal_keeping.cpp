#include "ui/features/goals/medal_keeping.hpp"

#include "game/goals/goal.hpp"

namespace pong {

std::string_view medal_refusal(const RecordedGame& game, const std::string& key) {
    const Setup& setup = game.setup();
    if (!setup.is_person(Player::one)) return "No medal is saved unless you are player 1";
    if (setup.has_two_people()) return "No medal is saved with two people";
    if (const std::optional<PlayerKind> rival = computer_rival(setup);
        rival && (!is_level(*rival) || opponent_on(setup.court, *rival) != *rival))
        return "No medal is saved against this opponent";
    if (key.empty()) return "No medal is saved on a changed court, or one outside your courts folder";
    return game.has_had_help ? "No medal is saved after help from the lab or added balls" : "";
}

RecordNews keep_medal(const RecordedGame& game, const std::string& key, Profile& profile) {
    const Feat feat{medal_of(game.court(), game.match()), measure_of(game.court(), game.match())};
    if (feat.medal == Medal::none) return {};
    if (const std::string_view refusal = medal_refusal(game, key); !refusal.empty())
        return {std::string(refusal)};

    profile.refresh();  // another copy of the game may have done better meanwhile
    const Record before = profile.record(key);
    const Feat to_beat = game.has_had_assist ? before.best_feat() : before.unaided;
    profile.add_game(key, game.has_had_assist ? Record{.assisted = feat} : Record{.unaided = feat});
    return {.words = game.has_had_assist ? "With an assist, the medal is marked" : "",
            .is_new_record = better_of(to_beat, feat) != to_beat,
            .is_new_medal = feat.medal > to_beat.medal,
            .medal_before = before.best_feat().medal};
}

}  // namespace pong
