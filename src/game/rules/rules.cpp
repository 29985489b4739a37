#include "game/rules/rules.hpp"

#include "game/discs/plain_ball.hpp"
#include "game/rules/rally.hpp"
#include "game/rules/return_speed.hpp"
#include "game/rules/serve.hpp"
#include "game/rules/stall.hpp"
#include "game/table_tennis/laws.hpp"
#include "game/table_tennis/racket.hpp"

namespace pong {

// Free play

ServeAngles serve_angles(const FreeRules& /*rules*/, const Match& match) {
    return {.from = side_of(match.world, other(match.receiver)), .narrowest = 20, .widest = 60};
}

Ball first_ball(const FreeRules& rules, const Court& court, Match& match) {
    return random_serve(court, match.random, serve_angles(rules, match));
}

void hold_serve(const FreeRules& /*rules*/, Match& /*match*/) {}

void serve(const FreeRules& rules, const Court& court, Match& match) {
    serve_balls(court, match, serve_angles(rules, match));
}

void referee(const FreeRules& rules, const Court& court, Match& match, Events& events) {
    for (const Contact& contact : events.contacts) {
        if (contact.touch == Touch::strike) count_return(match, contact);
    }
    const bool is_spent = court.serve.count > 0 ? !has_plain_ball(match.world) : match.world.balls.empty();
    if (is_spent) await_serve(court, match, first_ball(rules, court, match));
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

Ball next_ball(const MatchRules& rules, const Court& court, Match& match, const Contact* miss) {
    if (miss == nullptr || rules.serve == ServeStyle::random) return first_ball(rules, court, match);
    const double unseen = court.serve.wait + tick_seconds - miss->time;
    Ball missed = miss->after;
    missed.velocity = missed.velocity / extra_speed(court, missed);  // a serve is no slam
    return carried_serve(court, match.world, missed, unseen, serve_angles(rules, match).from);
}

void hold_serve(const MatchRules& /*rules*/, Match& /*match*/) {}

void serve(const MatchRules& rules, const Court& court, Match& match) {
    serve_balls(court, match, serve_angles(rules, match));
}

void referee(const MatchRules& rules, const Court& court, Match& match, Events& events) {
    const Contact* miss = nullptr;
    for (const Contact& contact : events.contacts) {
        if (contact.touch == Touch::strike) {
            // Returns by one player in a row, off a barrier, do not put off `break_loops`.
            const bool is_alone = !match.world.paddles[other(match.striker)];
            if (match.rally == 0 || is_alone || contact.surface != surface_of(match.striker))
                match.last_action = match.tick;
            count_return(match, contact);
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
    if (events.ruling && events.ruling->call == Call::dead_ball) {
        const Player sender = match.rally > 0 ? match.striker : other(match.receiver);
        settle_dead_ball(rules.target, court, match, sender, *events.ruling);
        if (match.phase == Phase::over) return;
    }
    if (match.world.balls.empty()) await_serve(court, match, next_ball(rules, court, match, miss));
}

// Survival

ServeAngles serve_angles(const SurvivalRules& /*rules*/, const Match& match) {
    const bool only_second = match.world.paddles[Player::two] && !match.world.paddles[Player::one];
    return {
        .from = side_of(match.world, only_second ? Player::two : Player::one), .narrowest = 15, .widest = 55};
}

Ball first_ball(const SurvivalRules& rules, const Court& court, Match& match) {
    return random_serve(court, match.random, serve_angles(rules, match));
}

void hold_serve(const SurvivalRules& /*rules*/, Match& /*match*/) {}

void serve(const SurvivalRules& rules, const Court& court, Match& match) {
    serve_balls(court, match, serve_angles(rules, match));
}

void referee(const SurvivalRules& /*rules*/, const Court& court, Match& match, Events& events) {
    for (const Contact& contact : events.contacts) {
        if (contact.touch == Touch::strike || contact.touch == Touch::out) match.last_action = match.tick;
        const std::optional<Player> player = player_of(contact.surface);
        if (player && contact.touch == Touch::strike) {
            ++match.score[*player];
            count_return(match, contact);
        }
    }
    break_loops(court, match, events);
    if (match.world.balls.empty()) match.phase = Phase::over;
}

// Whichever rules the court has

Scoring scoring(const Court& court) {
    return std::visit([]<class Kind>(const Kind& /*rules*/) { return Kind::scoring; }, court.rules);
}

std::optional<Target> target_of(const Court& court) {
    if (const auto* rules = std::get_if<MatchRules>(&court.rules)) return rules->target;
    if (const auto* rules = std::get_if<TableTennisRules>(&court.rules)) return rules->target;
    return std::nullopt;
}

void serve_afresh(const Court& court, Match& match) {
    const auto prepare = [&]<class Kind>(const Kind& rules) {
        static_assert(RuleSet<Kind>);
        await_serve(court, match,
                    court.world.balls.empty() ? first_ball(rules, court, match) : court.world.balls.front());
    };
    std::visit(prepare, court.rules);
}

void begin_game(const Court& court, Match& match) {
    serve_afresh(court, match);
    if (!court.world.balls.empty() || court.serve.count == 0)
        std::visit([&](const auto& rules) { serve(rules, court, match); }, court.rules);
}

void apply_input(const Court& court, Match& match, Player player, const Input& input) {
    if (std::optional<Paddle>& paddle = match.world.paddles[player]) {
        const auto share = [](int push) { return std::clamp(push, -full_push, full_push) * 0.01; };
        const bool is_pushed = input.x != 0 || input.y != 0;
        paddle->velocity = !is_pushed ? Vec2{} : Vec2{share(input.x), share(input.y)} * paddle->top_speed;
        if (is_racket(*paddle)) tilt_racket(match.world, player, match.random);
    }
    if (input.drop.count > 0) drop_balls(court, match, input.drop);
}

void apply_rules(const Court& court, Match& match, Events& events) {
    // Discs would go on sliding for ever, so in a game that is scored any goal ends their rally.
    if (!court.discs.empty() && scoring(court) != Scoring::nothing && match.phase == Phase::rally &&
        std::ranges::count(events.contacts, Touch::out, &Contact::touch) > 0)
        match.world.balls.clear();
    const auto apply = [&](const auto& rules) {
        if (match.phase == Phase::rally) return referee(rules, court, match, events);
        hold_serve(rules, match);
        events.served = match.tick >= match.serve_tick;
        if (events.served) serve(rules, court, match);
    };
    std::visit(apply, court.rules);
}

}  // namespace pong
