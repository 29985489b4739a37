#include "ui/features/lab/lab_dials.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "game/table_tennis/table.hpp"
#include "storage/courts/disc_file.hpp"
#include "storage/courts/world_file.hpp"
#include "ui/features/lab/bodies.hpp"
#include "ui/features/lab/lab_words.hpp"

namespace pong {
namespace {

constexpr int most_halvings = 4;

/// A track of at most fifty round steps.
DialReading number_dial(Dial dial, std::string label, double value, std::string_view symbol, Range track,
                        Range typed) {
    track = {std::max(track.low, -largest_quantity), std::min(track.high, largest_quantity)};
    const double step = round_step((track.high - track.low) / 50);
    return {dial,
            std::move(label),
            with_unit(figure(value), symbol),
            value,
            {rounded_to(track.low, step), rounded_to(track.high, step)},
            step,
            typed};
}

DialReading elasticity_dial(Dial dial, std::string label, double value) {
    return {dial, std::move(label), figure(value), value, share_range, 0.05, share_range};
}

DialReading switch_dial(Dial dial, std::string label, bool is_on) {
    return {dial, std::move(label), is_on ? "on" : "off", is_on ? 1.0 : 0.0, {0, 1}};
}

DialReading mass_dial(const Court& court, const World& world, const Ball& body) {
    const double step = round_step(std::ranges::min(court.discs, {}, &Ball::mass).mass / 2);
    const double most = std::min(5 * std::ranges::max(court.discs, {}, &Ball::mass).mass, mass_range.high);
    const double mass = mass_of(world, body);
    return {Dial::mass, "mass",       with_unit(fmt::format("{:g}", mass), symbols_of(court).mass),
            mass,       {step, most}, step,
            mass_range};
}

/// Enough to turn a serve back well within the court's height, or twice the court's own.
double most_gravity(const Court& court) {
    const double speed = usual_speed(court);
    return court.world.gravity > 0 ? 2 * court.world.gravity : 4 * speed * speed / court.world.size.y;
}

}  // namespace

double DialReading::at_share(double share) const {
    return std::clamp(rounded_to(track.low + share * (track.high - track.low), step), track.low, track.high);
}

double DialReading::stepped(int way) const {
    const double steps = way > 0 ? std::floor(value / step + 1e-6) + 1 : std::ceil(value / step - 1e-6) - 1;
    return std::clamp(rounded_to(steps * step, step), std::min(track.low, value),
                      std::max(track.high, value));
}

std::vector<DialReading> read_dials(const GameOnScreen& game, const Ball* body, const LabOptions& options) {
    const Court& court = game.court();
    const World& world = game.match().world;
    const Symbols symbols = symbols_of(court);
    const Ball shown = body != nullptr ? *body : Ball{};
    const double fast = 4 * usual_speed(court);
    const std::vector<DialReading> of_court{
        number_dial(Dial::gravity, "gravity", world.gravity, symbols.gravity,
                    {0, std::max(most_gravity(court), 0.001)}, size_or_zero_range),
        // A table and its net have their own, which leaves only the floor.
        elasticity_dial(Dial::wall_elasticity, table_of(world) ? "floor elasticity" : "wall elasticity",
                        world.restitution)};
    const DialReading speed =
        number_dial(Dial::speed, world.collisions ? "speed" : "ball speed", length(shown.velocity),
                    symbols.speed, {0, fast}, size_or_zero_range);
    const std::vector<DialReading> of_watching{
        {Dial::slow_motion,
         "slow motion",
         options.halvings == 0 ? "×1" : fmt::format("×1/{}", 1 << options.halvings),
         -1.0 * options.halvings,
         {-most_halvings, 0}},
        switch_dial(Dial::freeze, "freeze at hits", options.freezes),
        switch_dial(Dial::predict, "predict first", options.predicts)};
    const std::vector<DialReading> of_motion{
        number_dial(Dial::vx, "vx", shown.velocity.x, symbols.speed, {-fast, fast}, signed_range),
        number_dial(Dial::vy, "vy", shown.velocity.y, symbols.speed, {-fast, fast}, signed_range),
        number_dial(Dial::x, "x", shown.position.x, symbols.length, {0, world.size.x}, {0, world.size.x}),
        number_dial(Dial::y, "y", shown.position.y, symbols.length, {0, world.size.y}, {0, world.size.y})};

    std::vector<DialReading> dials;
    const auto list = [&](const std::vector<DialReading>& more) {
        dials.insert(dials.end(), more.begin(), more.end());
    };
    if (world.collisions) {
        const auto place = std::ranges::find(world.balls, shown.id, &Ball::id) - world.balls.begin();
        const auto discs = static_cast<double>(std::ranges::count_if(world.balls, is_disc));
        list({{Dial::body,
               "chosen disc",
               name_of(shown),
               static_cast<double>(place),
               {0, std::max(static_cast<double>(world.balls.size()) - 1, 0.0)}},
              mass_dial(court, world, shown),
              speed,
              elasticity_dial(Dial::disc_elasticity, "disc elasticity", world.collisions->restitution),
              {Dial::discs,
               "discs",
               fmt::format("{}", discs),
               discs,
               {1, std::max<double>(
                       10, std::min<double>(2 * static_cast<double>(court.discs.size()), most_discs))},
               1,
               Range{1, most_discs}}});
        for (const auto* group : {&of_motion, &of_court, &of_watching}) list(*group);
    } else {
        list(of_court);
        list({speed});
        list(of_watching);
        list(of_motion);
    }
    return dials;
}

Ball with_dial(Ball body, Dial dial, double value) {
    const double speed = length(body.velocity);
    switch (dial) {
        case Dial::mass: body.mass = value; break;
        case Dial::speed: body.velocity = (speed > 0 ? body.velocity / speed : Vec2{1, 0}) * value; break;
        case Dial::vx: body.velocity.x = value; break;
        case Dial::vy: body.velocity.y = value; break;
        case Dial::x: body.position.x = value; break;
        case Dial::y: body.position.y = value; break;
        default: break;
    }
    return body;
}

}  // namespace pong
