#include "game/key_ramp.hpp"

#include "game/games.hpp"

namespace pong {
namespace {

/// Where the paddle is after each tick of a press, from one end of its room to the other.
std::vector<double> travel_of(const Court& court, std::optional<KeyRamp> ramp) {
    Paddle paddle = court.world.paddles[Player::one].value();
    const Axis along = slide_axis(paddle.side);
    std::vector<double> travel{0};
    while (travel.back() < paddle.room.size()[along] - paddle.length()) {
        const Input keys = along == Axis::x ? Input{full_push, 0} : Input{0, full_push};
        const Input push = ramp ? ramp->ease(keys, paddle, court.pace) : keys;
        travel.push_back(travel.back() + (push.x + push.y) / 100.0 * paddle.top_speed * tick_seconds);
    }
    return travel;
}

TEST_CASE(
    "On every court a tap of 70 ms moves a paddle a quarter of its length, and a crossing is little slower") {
    for (const CourtEntry& entry : list_courts({})) {
        INFO(entry.id);
        const Court& court = entry.court.value();
        const std::vector<double> eased = travel_of(court, KeyRamp());
        const auto tap_ticks = static_cast<std::size_t>(std::ceil(0.07 * court.pace * ticks_per_second));
        CHECK(eased.at(1) > 0);
        CHECK(eased.at(tap_ticks) <= court.world.paddles[Player::one]->length() / 4);
        CHECK(static_cast<double>(eased.size() - 1) <=
              1.15 * static_cast<double>(travel_of(court, {}).size() - 1));
    }
}

}  // namespace
}  // namespace pong
