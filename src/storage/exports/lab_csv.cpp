#include "storage/exports/lab_csv.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <initializer_list>

#include "storage/exports/quantities.hpp"
#include "storage/text.hpp"

namespace pong {
namespace {

/// A court that names no units still gets words for them.
Symbols sheet_symbols(Court court) {
    if (court.units.length.empty()) court.units.length = "length unit";
    if (court.units.mass.empty()) court.units.mass = "mass unit";
    return symbols_of(court);
}

/// More cells for the row of headings. A unit is the user's text, so it may need quotes.
std::string sheet_headings(std::initializer_list<std::string_view> names, std::string_view unit) {
    const std::string_view quote = unit.find_first_of(",;\"\r\n") == std::string_view::npos ? "" : "\"";
    std::string escaped;
    for (const char each : unit) escaped.append(each == '"' ? 2 : 1, each);
    std::string text;
    for (const std::string_view name : names) text += fmt::format(",{0}{1} ({2}){0}", quote, name, escaped);
    return text;
}

/// More cells for a row. Twelve digits leave out the noise of rounding, so 2 is not 1.9999999999999998.
std::string sheet_numbers(std::initializer_list<double> numbers) {
    std::string text;
    for (const double number : numbers)
        text += fmt::format(",{:.12g}", std::abs(number) < 1e-12 ? 0 : number);
    return text;
}

/// Only a court with discs has letters on screen.
std::string sheet_name(const World& world, const Ball& body) {
    return world.collisions ? name_of(body) : fmt::format("ball {}", body.id + 1);
}

std::string trace_headings(const World& world, const Symbols& symbols) {
    std::string text = "time (s),body" + sheet_headings({"x", "y"}, symbols.length) +
                       sheet_headings({"vx", "vy", "speed"}, symbols.speed);
    if (world.collisions) {
        text += sheet_headings({"mass"}, symbols.mass) + sheet_headings({"px", "py"}, symbols.momentum) +
                sheet_headings({"kinetic energy", "potential energy", "kinetic + potential"}, symbols.energy);
    } else {
        text += sheet_headings({"kinetic energy per unit mass", "potential energy per unit mass",
                                "kinetic + potential per unit mass"},
                               symbols.energy);
    }
    text += ",spin (rad/s)";
    if (world.paddles[Player::one]) text += sheet_headings({"paddle 1 x", "paddle 1 y"}, symbols.length);
    if (world.paddles[Player::two]) text += sheet_headings({"paddle 2 x", "paddle 2 y"}, symbols.length);
    return text + ",note\n";
}

std::string bounce_headings(const World& world, const Symbols& symbols) {
    std::string text = "time (s),body,meets" + sheet_headings({"x", "y"}, symbols.length) +
                       sheet_headings({"vx before", "vy before", "vx after", "vy after"}, symbols.speed);
    if (world.collisions) {
        text += sheet_headings({"mass"}, symbols.mass) +
                sheet_headings({"px before", "py before", "px after", "py after"}, symbols.momentum) +
                sheet_headings({"kinetic energy before", "kinetic energy after"}, symbols.energy);
    } else {
        text += sheet_headings({"kinetic energy per unit mass before", "kinetic energy per unit mass after"},
                               symbols.energy);
    }
    return text + "\n";
}

}  // namespace

bool is_just_edited(const Playback& playback) {
    const Tick tick = playback.match().tick;
    const auto now = std::ranges::equal_range(playback.replay().checkpoints, tick, {}, &Checkpoint::tick);
    return tick > 0 && std::ranges::any_of(now, &Checkpoint::is_edit);
}

LabCsv::LabCsv(const CsvOptions& options, const Court& court)
    : trace_(options.trace), bounces_(options.bounces), every_(options.every) {
    const Symbols symbols = sheet_symbols(court);
    // Without the mark, Excel misreads the · and ² of a unit.
    trace_.write(std::string(byte_order_mark) + trace_headings(court.world, symbols));
    bounces_.write(std::string(byte_order_mark) + bounce_headings(court.world, symbols));
}

void LabCsv::add(const Playback& playback) {
    const Match& match = playback.match();
    is_changed_ |= is_just_edited(playback);
    if (match.tick % every_ == 0) add_trace(match);
    add_bounces(match, playback.session().events);
}

void LabCsv::finish() {
    trace_.finish();
    bounces_.finish();
}

void LabCsv::add_trace(const Match& match) {
    const World& world = match.world;
    const double time = static_cast<double>(match.tick) / ticks_per_second;
    std::string ending;
    for (const Player player : both_players) {
        if (const std::optional<Paddle>& paddle = world.paddles[player])
            ending += sheet_numbers({paddle->position.x, paddle->position.y});
    }
    ending += is_changed_ ? ",changed by hand\n" : ",\n";
    is_changed_ = false;
    for (const Ball& body : world.balls) {
        const Vec2 momentum = momentum_of(world, body);
        const double kinetic = kinetic_energy_of(world, body);
        const double potential = potential_energy_of(world, body);
        std::string row = fmt::format("{:.12g},{}", time, sheet_name(world, body));
        row += sheet_numbers(
            {body.position.x, body.position.y, body.velocity.x, body.velocity.y, length(body.velocity)});
        if (world.collisions) row += sheet_numbers({mass_of(world, body), momentum.x, momentum.y});
        row += sheet_numbers({kinetic, potential, kinetic + potential, body.spin});
        trace_.write(row + ending);
    }
}

void LabCsv::add_bounces(const Match& match, const Events& events) {
    const World& world = match.world;
    for (const Contact& contact : bounces_in(events)) {
        const Ball& before = contact.before;
        const Ball& after = contact.after;
        const double time = static_cast<double>(match.tick - 1) / ticks_per_second + contact.time;
        const std::string met =
            contact.other ? name_of(Ball{.id = *contact.other}) : std::string(name_of(contact.surface));
        std::string row = fmt::format("{:.12g},{},{}", time, sheet_name(world, before), met);
        row += sheet_numbers({before.position.x, before.position.y, before.velocity.x, before.velocity.y,
                              after.velocity.x, after.velocity.y});
        if (world.collisions) {
            const Vec2 was = momentum_of(world, before);
            const Vec2 is = momentum_of(world, after);
            row += sheet_numbers({mass_of(world, before), was.x, was.y, is.x, is.y});
        }
        row += sheet_numbers({kinetic_energy_of(world, before), kinetic_energy_of(world, after)});
        bounces_.write(row + "\n");
    }
}

}  // namespace pong
