#include "game/rules/rules.hpp"

#include "game/rules/rally.hpp"
#include "game/rules/serve.hpp"
#include "game/table_tennis/laws.hpp"

// Each kind of rules says how it serves (`fan`, `first_ball`) and what it makes of a tick (`referee`).
namespace pong {
namespace {

// Free play

ServeAngles serve_angles(const FreeRules& /*rules*/, const Match& match) {
    return {.from = side_of(match.world, other(match.receiver)), .narrowest = 20, .widest = 60};
}

void referee(const FreeRules& rules, const Court& court, Match& match, Events& events) {
    for (const Contact& contact : events.contacts) {
        if (contact.touch == Touch::strike) count_return(match, contact);
    }
    if (match.world.balls.empty())
        await_serve(court, match, random_serve(court, match.random, serve_angles(rules, match)));
}

// A match

ServeAngles serve_angles(const MatchRules& /*rules*/, const Match& match) {
    return {.from = opposite(side_of(match.world, match.receiver)), .narrowest = 12, .widest = 35};
}

Ball first_ball(const MatchRules& rules, const Court& court, Match& match) {
    const ServeAngles way = serve_angles(rules, match);
    if (rules.serve == ServeStyle::random) return random_serve(court, match.random, way);
    const Vec2 drift = on_axis(slide_axis(way.from), match.random.sign() / 2);
    return {court.serve.position, (inward(way.from) + drift) * court.serve.speed};
}

Ball ball_after_miss(const MatchRules& rules, const Court& court, Match& match, const Contact& miss) {
    if (rules.serve == ServeStyle::random) return first_ball(rules, court, match);
    const double unseen = court.serve.wait + tick_seconds - miss.time;
    return carried_serve(court, match.world, miss.after, unseen, serve_angles(rules, match).from);
}

void referee(const MatchRules& rules, const Court& court, Match& match, Events& events) {
    const Contact* miss = nullptr;
    for (const Contact& contact : events.contacts) {
        if (contact.touch == Touch::strike) {
            // One player rallying against a barrier is a loop like any other.
            const bool is_alone = !match.world.paddles[other(match.striker)];
            if (match.rally == 0 || is_alone || contact.surface != surface_of(match.striker))
                match.last_action = match.tick;
            count_return(match, contact);
            speed_up(rules.speed_up, match, contact, events.boost);
        }
        if (contact.touch != Touch::out) continue;
        miss = &contact;
        match.last_action = match.tick;
        for (const Player player : both_players) {
            if (contact.surface != surface_of(side_of(match.world, player))) continue;
            match.receiver = player;
            events.ruling = {Call::goal, other(player)};
            award_point(rules.target, match, other(player));
            if (match.phase == Phase::over) return;
        }
    }
    break_loops(court, match, events);
    if (match.world.balls.empty()) {
        await_serve(
            court, match,
            miss != nullptr ? ball_after_miss(rules, court, match, *miss) : first_ball(rules, court, match));
    }
}

// Survival

ServeAngles serve_angles(const SurvivalRules& /*rules*/, const Match& match) {
    const bool only_second = match.world.paddles[Player::two] && !match.world.paddles[Player::one];
    return {
        .from = side_of(match.world, only_second ? Player::two : Player::one), .narrowest = 15, .widest = 55};
}

void referee(const SurvivalRules& rules, const Court& court, Match& match, Events& events) {
    for (const Contact& contact : events.contacts) {
        if (contact.touch != Touch::bounce) match.last_action = match.tick;
        const std::optional<Player> player = player_of(contact.surface);
        if (player && contact.touch == Touch::strike) {
            ++match.score[*player];
            count_return(match, contact);
            speed_up(rules.speed_up, match, contact, events.boost);
        }
    }
    break_loops(court, match, events);
    if (match.world.balls.empty()) match.phase = Phase::over;
}

// What the rules above have in common. Table tennis has its own of these, in table_tennis.hpp.

template <class AnyRules>
Ball first_ball(const AnyRules& rules, const Court& court, Match& match) {
    return random_serve(court, match.random, serve_angles(rules, match));
}

template <class AnyRules>
void hold_serve(const AnyRules& /*rules*/, Match& /*match*/) {}

template <class AnyRules>
void serve(const AnyRules& rules, const Court& court, Match& match) {
    pong::serve(court, match, serve_angles(rules, match));
}

}  // namespace

Scoring scoring(const Court& court) {
    using enum Scoring;
    constexpr std::array by_kind{nothing, points, returns, points, returns};  // in the order of `Rules`
    static_assert(by_kind.size() == std::variant_size_v<Rules>);
    return by_kind.at(court.rules.index());
}

void begin_game(const Court& court, Match& match) {
    const auto begin = [&](const auto& rules) {
        const bool is_in_flight = !court.world.balls.empty();
        await_serve(court, match, is_in_flight ? court.world.balls.front() : first_ball(rules, court, match));
        if (is_in_flight) serve(rules, court, match);
    };
    std::visit(begin, court.rules);
}

void apply_rules(const Court& court, Match& match, Events& events) {
    const auto apply = [&](const auto& rules) {
        if (match.phase == Phase::rally) return referee(rules, court, match, events);
        hold_serve(rules, match);
        events.served = match.tick >= match.serve_tick;
        if (events.served) serve(rules, court, match);
    };
    std::visit(apply, court.rules);
}

}  // namespace pong
