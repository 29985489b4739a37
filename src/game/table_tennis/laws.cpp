#include "game/table_tennis/laws.hpp"

#include "game/rules/rally.hpp"
#include "game/rules/serve.hpp"
#include "game/rules/stall.hpp"
#include "game/table_tennis/deadlock.hpp"
#include "game/table_tennis/table.hpp"

namespace pong {
namespace {

constexpr Tick longest_silence = Tick{10} * ticks_per_second;  // with no contact, as when balanced on the net

/// What one contact means. It moves `match.due` on, or ends the rally with a ruling.
std::optional<Ruling> judge(const Table& table, Match& match, const Contact& contact) {
    const Player hitter = match.striker;
    const bool is_serve = match.due != Due::far_half && match.due != Due::stroke;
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

/// The same in practice, where the ball goes to the wall and back, and may bounce once on the player's half.
std::optional<Ruling> judge_practice(const Table& table, Match& match, const Contact& contact) {
    if (const std::optional<Player> player = player_of(contact.surface)) {
        if (match.due == Due::far_half) return Ruling{Call::double_hit};
        count_return(match, contact);
        ++match.score[*player];
        match.due = Due::far_half;
        return std::nullopt;
    }
    if (contact.surface == Surface::barrier) match.due = Due::receivers_half;
    if (contact.surface == Surface::barrier || contact.surface == Surface::net) return std::nullopt;
    if (!is_on_table(contact)) return Ruling{match.due == Due::stroke ? Call::missed : Call::out};

    if (table.half_at(contact.before.position.x) != side_of(match.world, match.striker)) {
        const bool can_clear_net = energy(match.world, contact.after) > match.world.gravity * table.net_top;
        return can_clear_net ? std::nullopt : std::optional(Ruling{Call::dead_ball});
    }
    if (match.due != Due::receivers_half)
        return Ruling{match.due == Due::stroke ? Call::double_bounce : Call::not_over};
    match.due = Due::stroke;
    return std::nullopt;
}

/// Judges the tick's contacts in turn, as far as the first that ends the rally.
std::optional<Ruling> first_ruling(decltype(judge)& judge_one, Match& match, const Events& events) {
    const Table table = table_of(match.world).value();
    for (const Contact& contact : events.contacts) {
        match.last_action = match.tick;
        if (const std::optional<Ruling> ruling = judge_one(table, match, contact)) return ruling;
    }
    const bool is_dead = match.world.balls.empty() || match.tick - match.last_action > longest_silence;
    return is_dead ? std::optional(Ruling{Call::dead_ball}) : std::nullopt;
}

}  // namespace

Player server(const TableTennisRules& rules, const Match& match) {
    const int played = match.score[Player::one] + match.score[Player::two];
    const int deuce = 2 * (rules.target.points - 1);
    const int changes = std::min(played, deuce) / 2 + std::max(played - deuce, 0);
    return changes % 2 == 0 ? other(match.receiver) : match.receiver;
}

void referee(const TableTennisRules& rules, const Court& court, Match& match, Events& events) {
    events.ruling = first_ruling(judge, match, events);
    if (!events.ruling) {
        // A server who runs in would catch up with their own serve after its first bounce.
        if (match.due == Due::receivers_half) match.world.balls.front().struck_by = match.striker;
        return;
    }

    // The dead ball stays to be seen, but nothing is judged during the wait.
    const Target target{rules.target.points, is_deadlocked(court, match) ? 1 : rules.target.win_by};
    if (events.ruling->scorer) award_point(target, match, *events.ruling->scorer);
    if (events.ruling->call == Call::dead_ball)
        settle_dead_ball(rules.target, court, match, match.striker, *events.ruling);
    if (match.phase != Phase::over) start_wait(court, match);
}

void referee(const PracticeRules& /*rules*/, const Court& /*court*/, Match& match, Events& events) {
    events.ruling = first_ruling(judge_practice, match, events);
    if (!events.ruling) return;
    match.world.balls.clear();
    match.phase = Phase::over;
}

}  // namespace pong
