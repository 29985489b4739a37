#include "net/play/rival_track.hpp"

#include "game/table_tennis/laws.hpp"

namespace pong {

RivalTrack::RivalTrack(Player rival, const Session& start)
    : rival_(rival), shown_position_(start.match.world.paddles[rival].value().position) {
    poses_.add({start.match.world.paddles[rival].value()});
}

void RivalTrack::add(const Session& confirmed) {
    const int mistimings =
        poses_.at(poses_.next() - 1).mistimings + (confirmed.events.mistimed == rival_ ? 1 : 0);
    poses_.add({confirmed.match.world.paddles[rival_].value(), confirmed.match.lunges[rival_],
                confirmed.inputs[rival_], mistimings});
}

void RivalTrack::follow(Tick goal, double ticks) {
    place_ += (static_cast<double>(goal) - place_) / std::max(ticks, 1.0);
    place_ = std::min(place_, static_cast<double>(poses_.next() - 1));
}

void RivalTrack::catch_up() {
    place_ = static_cast<double>(poses_.next() - 1);
}

void RivalTrack::put_into(Session& shown) {
    const auto tick = static_cast<Tick>(place_);
    const Pose& pose = poses_.at(tick);
    const Vec2 stride =
        poses_.has(tick + 1) ? poses_.at(tick + 1).paddle.position - pose.paddle.position : Vec2{};
    const Vec2 position = pose.paddle.position + stride * (place_ - static_cast<double>(tick));

    Match& match = shown.match;
    Paddle& paddle = match.world.paddles[rival_].value();
    const auto* laws = std::get_if<TableTennisRules>(&shown.setup.court.rules);
    const bool holds_ball =
        laws != nullptr && match.phase == Phase::waiting && server(*laws, match) == rival_;
    paddle = pose.paddle;
    paddle.position = position;
    paddle.velocity = (position - shown_position_) * ticks_per_second;  // pictures blend ticks by it
    shown_position_ = position;
    if (holds_ball) match.next_serve = first_ball(*laws, shown.setup.court, match);
    match.lunges[rival_] = pose.lunge;
    shown.inputs[rival_] = pose.input;

    // A tick has room for one mistimed push. If ours is in it, the rival's waits for the next.
    std::optional<Player>& mistimed = shown.events.mistimed;
    if (mistimed == rival_) mistimed.reset();
    if (!mistimed && shown_mistimings_ < pose.mistimings) {
        mistimed = rival_;
        ++shown_mistimings_;
    }
}

}  // namespace pong
