#include "game/table_tennis.hpp"

#include "game/rally.hpp"
#include "game/serve.hpp"
#include "game/table.hpp"

namespace pong {
namespace {

constexpr Tick longest_silence = Tick{10} * ticks_per_second;  // a ball balanced on the net

/// What one contact means. It moves `match.due` on, or ends the rally with a ruling.
std::optional<Ruling> judge(const Table& table, Match& match, const Contact& contact) {
    const Player hitter = match.striker;
    const bool is_serve = match.due <= Due::let;
    const double x = contact.before.position.x;

    if (const std::optional<Player> player = player_of(contact.surface)) {
        if (*player == hitter) return Ruling{Call::double_hit, other(hitter)};
        if (match.due == Due::stroke) {
            count_return(match, contact);
            match.due = Due::far_half;
            return std::nullopt;
        }
        // Over the table a volley is a fault. Behind it, the ball had already missed.
        if (match.due == Due::let && table.is_under(x)) return Ruling{Call::let};
        if (table.is_under(x) && match.due != Due::servers_half) return Ruling{Call::volley, hitter};
        return Ruling{is_serve ? Call::bad_serve : Call::out, other(hitter)};
    }

    if (contact.surface == Surface::net) {
        if (match.due == Due::receivers_half) match.due = Due::let;
        return std::nullopt;
    }
    if (match.due == Due::stroke)
        return Ruling{is_on_table(contact) ? Call::double_bounce : Call::missed, hitter};
    if (!is_on_table(contact)) return Ruling{is_serve ? Call::bad_serve : Call::out, other(hitter)};

    const bool is_own_half = table.half_at(x) == side_of(match.world, hitter);
    if (is_own_half != (match.due == Due::servers_half))
        return Ruling{is_serve ? Call::bad_serve : Call::not_over, other(hitter)};
    if (match.due == Due::let) return Ruling{Call::let};
    match.due = is_own_half ? Due::receivers_half : Due::stroke;
    return std::nullopt;
}

}  // namespace

Player server(const TableTennisRules& rules, const Match& match) {
    const int played = match.score[Player::one] + match.score[Player::two];
    const int deuce = 2 * (rules.target.points - 1);
    const int changes = std::min(played, deuce) / 2 + std::max(played - deuce, 0);
    return changes % 2 == 0 ? other(match.receiver) : match.receiver;
}

void referee(const TableTennisRules& rules, const Court& court, Match& match, Events& events) {
    const Table table = table_of(match.world).value();
    for (const Contact& contact : events.contacts) {
        match.last_action = match.tick;
        events.ruling = judge(table, match, contact);
        if (events.ruling) break;
    }
    if (!events.ruling && (match.world.balls.empty() || match.tick - match.last_action > longest_silence))
        events.ruling = {Call::dead_ball};
    if (!events.ruling) return;

    // The dead ball stays to be seen, but nothing is judged during the wait.
    if (events.ruling->scorer) award_point(rules.target, match, *events.ruling->scorer);
    if (match.phase != Phase::over) start_wait(court, match);
}

/// The ball may bounce once on each half on its way to the wall and back.
void referee(const PracticeRules& /*rules*/, const Court& /*court*/, Match& match, Events& events) {
    const Table table = table_of(match.world).value();
    for (const Contact& contact : events.contacts) {
        match.last_action = match.tick;
        if (const std::optional<Player> player = player_of(contact.surface)) {
            // Only a ball that has come back from the wall is a return.
            if (match.due == Due::far_half) events.ruling = {Call::double_hit};
            if (events.ruling) break;
            count_return(match, contact);
            ++match.score[*player];
            match.due = Due::far_half;
        } else if (contact.surface == Surface::barrier) {
            match.due = Due::receivers_half;
        } else if (is_on_table(contact) &&
                   table.half_at(contact.before.position.x) == side_of(match.world, match.striker)) {
            if (match.due != Due::receivers_half)
                events.ruling = {match.due == Due::stroke ? Call::double_bounce : Call::not_over};
            match.due = Due::stroke;
        } else if (is_on_table(contact) && contact.after.velocity.y * contact.after.velocity.y <
                                               4 * match.world.gravity * match.world.ball_radius) {
            events.ruling = {Call::dead_ball};  // it no longer hops its own height
        } else if (!is_on_table(contact) && contact.surface != Surface::net) {
            events.ruling = {match.due == Due::stroke ? Call::missed : Call::out};
        }
    }
    if (!events.ruling && (match.world.balls.empty() || match.tick - match.last_action > longest_silence))
        events.ruling = {Call::dead_ball};
    if (!events.ruling) return;
    match.world.balls.clear();
    match.phase = Phase::over;
}

}  // namespace pong
