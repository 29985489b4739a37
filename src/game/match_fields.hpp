#pragma once

#include <string_view>

#include "game/rules/stall.hpp"
#include "pong/game/match.hpp"

namespace pong {

/// Calls `visit(name, field, is_in_use)` on the fields that replay format 1 lacks. A new one is a line here.
/// It starts at zero, a file holds it only when it is not zero, and the hash covers it only while it is in
/// use. So a game that does without it keeps its hash and its file.
template <class MatchOrConst, class Visitor>
void for_each_added_field(MatchOrConst& match, const Visitor& visit) {
    visit("dead_balls", match.dead_balls, has_stalled(match));
    const bool has_bricks = !match.world.damage.empty();
    for (const Player player : both_players) {
        auto& [ticks, recovery_ticks, is_pushing] = match.lunges[player];
        const bool is_first = player == Player::one;
        const bool is_in_use = ticks > 0 || recovery_ticks > 0 || is_pushing;
        visit(is_first ? "lunge1" : "lunge2", ticks, is_in_use);
        visit(is_first ? "recovery1" : "recovery2", recovery_ticks, is_in_use);
        visit(is_first ? "pushing1" : "pushing2", is_pushing, is_in_use);

        auto& [long_ticks, fast_ticks, extra_length] = match.prizes[player];
        visit(is_first ? "long1" : "long2", long_ticks, has_bricks);
        visit(is_first ? "fast1" : "fast2", fast_ticks, has_bricks);
        visit(is_first ? "extra1" : "extra2", extra_length, has_bricks);
    }
    visit("damage", match.world.damage, has_bricks);
    auto& [returns, conceded, is_done] = match.progress;
    const bool has_progress = returns > 0 || conceded > 0 || is_done;
    visit("own_returns", returns, has_progress);
    visit("conceded", conceded, has_progress);
    visit("done", is_done, has_progress);
    if (auto& collisions = match.world.collisions) visit("disc_restitution", collisions->restitution, true);
}

/// Calls `visit(name, field)` on the fields of format 1: what can change in any match, but for its balls.
/// The hash and the replay file both go by this one list, so its names and order are part of the format.
template <class MatchOrConst, class Visitor>
void for_each_first_field(MatchOrConst& match, const Visitor& visit) {
    visit("tick", match.tick);
    visit("phase", match.phase);
    visit("score1", match.score[Player::one]);
    visit("score2", match.score[Player::two]);
    visit("rally", match.rally);
    visit("longest_rally", match.longest_rally);
    visit("returns", match.returns);
    visit("serve_tick", match.serve_tick);
    visit("next_serve", match.next_serve);
    visit("receiver", match.receiver);
    visit("striker", match.striker);
    visit("due", match.due);
    visit("balls_served", match.balls_served);
    visit("last_action", match.last_action);
    visit("random", match.random.state);
    visit("digest", match.digest);
    visit("gravity", match.world.gravity);
    visit("restitution", match.world.restitution);
    for (const Player player : both_players) {
        if (auto& paddle = match.world.paddles[player]) {
            visit(player == Player::one ? "position1" : "position2", paddle->position);
            visit(player == Player::one ? "size1" : "size2", paddle->size);
            visit(player == Player::one ? "tilt1" : "tilt2", paddle->tilt);
        }
    }
}

/// Calls `visit(name, field)` on every field that the hash covers.
template <class MatchOrConst, class Visitor>
void for_each_field(MatchOrConst& match, const Visitor& visit) {
    for_each_first_field(match, visit);
    for_each_added_field(match, [&](std::string_view name, auto& field, bool is_in_use) {
        if (is_in_use) visit(name, field);
    });
}

}  // namespace pong
