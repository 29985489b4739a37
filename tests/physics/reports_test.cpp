#include "physics/contacts.hpp"
#include "physics/discs.hpp"

namespace pong {
namespace {

/// The speed at which a contact's two sides parted, as a share of that at which they closed.
double restitution_shown(const Contact& contact, std::span<const Contact> tick) {
    Contact partner;
    if (contact.other) {
        const std::span<const Contact> others = contacts_of(tick, *contact.other);
        partner = *std::ranges::find(others, contact.order, &Contact::order);
    }
    return dot(contact.after.velocity - partner.after.velocity, contact.normal) /
           dot(partner.before.velocity - contact.before.velocity, contact.normal);
}

TEST_CASE("Every contact reported in a falling crowd obeys the restitution, and no disc hangs in the air") {
    const auto [count, restitution] = GENERATE(std::pair(20, 0.5), std::pair(100, 0.0), std::pair(50, 0.8));
    World world = crowd_of_discs(count, 2, restitution);
    world.size = {4, 12};
    world.gravity = 9.81;
    world.restitution = restitution;
    for (Ball& ball : world.balls) {
        const int row = ball.id / 6;
        ball.position = {0.4 + 0.6 * (ball.id % 6), 0.5 + 0.6 * row};
    }
    int reported = 0;
    int hanging = 0;
    double worst = 0;
    for (int tick = 0; tick < 2 * ticks_per_second; ++tick) {
        const std::vector<Ball> before = world.balls;
        const std::vector<Contact> contacts = run(world, 1);
        for (const Contact& contact : contacts) {
            ++reported;
            worst = std::max(worst, std::abs(restitution_shown(contact, contacts) - restitution));
        }
        for (std::size_t disc = 0; disc < before.size(); ++disc) {
            if (length(before[disc].velocity) > 0.5 && world.balls[disc].position == before[disc].position)
                ++hanging;
        }
    }
    CHECK(reported > count);
    CHECK(worst < 1e-6);
    CHECK(hanging == 0);
}

TEST_CASE(
    "Dead discs that a heavy one squeezes against a wall stop in a row, well short of the contact cap") {
    std::vector<Ball> discs{disc_at({7, 3}, {-8, 0}, 100)};
    for (int place = 0; place < 10; ++place) discs.push_back(disc_at({0.25 + 0.6 * place, 3}, {}));
    World world = box_of_discs(discs, 0);
    world.restitution = 0;
    CHECK(run(world, 240).size() < 16384 / 2);  // a whole tick's contacts are 16,384
    CHECK(world.balls[0].position.x == near(5.25, 1e-3));
    CHECK(total_energy(world) < 1e-6);
}

TEST_CASE("A ball's last bounce obeys the restitution too") {
    World world = box_with_ball({600, 110}, {});
    world.gravity = 1000;
    world.restitution = 0.5;
    const std::vector<Contact> contacts = run(world, 600);
    REQUIRE(contacts.size() > 5);
    for (const Contact& contact : contacts) CHECK(restitution_shown(contact, {}) == near(0.5));
}

TEST_CASE("The weight of discs does not wear a brick away") {
    const double restitution = GENERATE(0.5, 1.0);
    World world = box_of_discs({disc_at({2, 1.5}, {}, 1, 0.5), disc_at({2, 2.5}, {}, 1, 0.5)}, restitution);
    world.gravity = 9.81;
    world.restitution = restitution;
    world.barriers = {{.box = {{1, 0}, {3, 1}}, .hits = 1}};
    CHECK(run(world, 120).empty());
    CHECK(world.balls[0].position.y == near(1.5, 1e-3));
}

TEST_CASE("An elastic disc keeps its energy through any hops, and those that outlast a tick are reported") {
    // A hop lasts 2v/g: a 40th of a tick at 1 mm/s, and a tenth of a second at 0.5 m/s.
    const auto [speed, reports] = GENERATE(std::pair(0.001, 0U), std::pair(0.5, 9U));
    World world = box_of_discs({disc_at({2, 0.25}, {0, speed})});
    world.gravity = 9.81;
    const double start = total_energy(world);
    CHECK(run(world, ticks_per_second).size() == reports);
    CHECK(total_energy(world) == near(start, 1e-12));
}

TEST_CASE("A slow bounce is reported and obeys the restitution, in any court and along a floor") {
    const double width = GENERATE(12.0, 1e5);
    const bool is_wall = GENERATE(true, false);
    const double x = is_wall ? 0.25 : 5.5;
    World world = box_of_discs({disc_at({x + 0.002, 0.25}, {-0.003, 0}), disc_at({5, 0.25}, {})}, 0.5);
    world.size.x = width;
    world.restitution = 0.5;
    world.gravity = GENERATE(0.0, 9.81);
    const std::vector<Contact> contacts = run(world, 120);
    REQUIRE(contacts.size() == (is_wall ? 1 : 2));
    CHECK(contacts[0].time == near(2.0 / 3, 1e-6));
    CHECK(world.balls[0].velocity.x == near(is_wall ? 0.0015 : -0.00075));
}

}  // namespace
}  // namespace pong
