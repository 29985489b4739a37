#include "storage/exports/csv.hpp"

#include <fmt/format.h>

#include "storage/exports/quantities.hpp"

namespace pong {
namespace {

std::string_view csv_name(Surface surface) {
    switch (surface) {
        case Surface::left: return "left";
        case Surface::right: return "right";
        case Surface::bottom: return "bottom";
        case Surface::top: return "top";
        case Surface::barrier: return "barrier";
        case Surface::paddle1: return "paddle1";
        case Surface::paddle2: return "paddle2";
        case Surface::table: return "table";
        case Surface::net: return "net";
        case Surface::ball: return "ball";
        case Surface::ramp: return "ramp";
        case Surface::bumper: return "bumper";
        case Surface::portal: return "portal";
    }
    return "";
}

/// Adding zero turns -0 into 0.
std::string cells(Vec2 v) {
    return fmt::format("{},{}", v.x + 0.0, v.y + 0.0);
}

std::string cells(const std::optional<Paddle>& paddle) {
    return paddle ? cells(paddle->position) : ",";
}

std::string disc_cells(const World& world, const Ball& body) {
    return fmt::format(",{},{},{},{}", mass_of(world, body), cells(momentum_of(world, body)),
                       kinetic_energy_of(world, body), potential_energy_of(world, body) + 0.0);
}

double seconds(Tick tick) {
    return static_cast<double>(tick) / ticks_per_second;
}

}  // namespace

std::vector<Contact> bounces_in(const Events& events) {
    std::vector<Contact> contacts = events.contacts;
    std::erase_if(contacts, [](const Contact& each) { return each.touch == Touch::out; });
    std::ranges::stable_sort(contacts, {},
                             [](const Contact& each) { return std::pair(each.time, each.order); });
    return contacts;
}

CsvLog::CsvLog(const CsvOptions& options, const Court& court) : every_(options.every) {
    if (!options.trace.empty())
        trace_.emplace(options.trace)
            .write(fmt::format("tick,time,ball,x,y,vx,vy,speed,energy,spin,p1_x,p1_y,p2_x,p2_y{}\n",
                               court.world.collisions ? ",mass,px,py,kinetic,potential" : ""));
    if (!options.bounces.empty())
        bounces_.emplace(options.bounces)
            .write("time,ball,surface,x,y,vx_before,vy_before,vx_after,vy_after\n");
}

void CsvLog::finish() {
    if (trace_) trace_->finish();
    if (bounces_) bounces_->finish();
}

void CsvLog::add_trace(Output& output, const Match& match) {
    const World& world = match.world;
    const std::string paddles = cells(world.paddles[Player::one]) + "," + cells(world.paddles[Player::two]);
    for (const Ball& ball : world.balls) {
        output.write(fmt::format("{},{},{},{},{},{},{},{},{}{}\n", match.tick, seconds(match.tick), ball.id,
                                 cells(ball.position), cells(ball.velocity), length(ball.velocity),
                                 energy(world, ball), ball.spin + 0.0, paddles,
                                 world.collisions ? disc_cells(world, ball) : ""));
    }
}

void CsvLog::add_bounces(Output& output, const Match& match, const Events& events) {
    for (const Contact& contact : bounces_in(events)) {
        output.write(fmt::format("{},{},{},{},{},{}\n", seconds(match.tick - 1) + contact.time,
                                 contact.before.id, csv_name(contact.surface), cells(contact.before.position),
                                 cells(contact.before.velocity), cells(contact.after.velocity)));
    }
}

}  // namespace pong
