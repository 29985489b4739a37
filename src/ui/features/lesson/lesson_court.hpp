#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "paint/canvas.hpp"
#include "pong/physics/step.hpp"

namespace pong {

/// The bounce lesson's small court, where a student's rule is tried out. The real step finds the contact, and
/// the court then puts the student's velocity in place of the real one, so the physics knows of no wrong
/// bounces.
class LessonCourt {
public:
    static constexpr std::size_t broken_shots = 3;

    /// A ball that passes through everything.
    static LessonCourt broken(std::size_t shot);

    /// A ball on its way to a side at `velocity`, which will leave it at `answer`. The bottom is the paddle.
    static LessonCourt trial(Side side, Vec2 velocity, Vec2 answer);

    /// A ball dropped on a floor.
    static LessonCourt drop(double elasticity);

    void tick();
    bool has_bounced() const { return touched_at_.has_value(); }
    bool is_done() const { return ticks_left_ == 0; }

    /// In the student's units.
    Vec2 velocity() const;

    /// The ball's energy as a share of what it started with.
    double energy_share() const { return energy_of(world_.balls.front()) / first_energy_; }

    /// The same at the instant after its first bounce.
    double share_after_bounce() const { return energy_of(touched_at_.value().after) / first_energy_; }

    /// The court, with its key under it.
    void draw(Canvas& canvas, Box box, double blend) const;

private:
    explicit LessonCourt(const Ball& ball, double gravity, int ticks);

    /// Per unit mass, and zero for a ball at rest on the floor.
    double energy_of(const Ball& ball) const;

    void draw_key(Canvas& canvas, Box row, double arrow_scale) const;

    World world_;
    double first_energy_;
    int ticks_left_;
    std::optional<Vec2> answer_;
    std::optional<Contact> touched_at_;
    bool is_ghost_ = false;  // it flies straight on, whatever is in the way
    std::vector<Vec2> dots_;
};

}  // namespace pong
