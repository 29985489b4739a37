#include "ui/play/picture/trail.hpp"

#include <span>

#include "physics/contacts.hpp"
#include "ui/play/score/stakes.hpp"

namespace pong {

void Trail::restart(std::optional<int> ball) {
    ball_ = ball;
    points_.clear();
    straight_run_.reset();
}

void Trail::extend(const Ball& ball, const Match& match, const Events& events) {
    disc_radius_ = ball.radius;
    const double now = static_cast<double>(match.tick) * tick_seconds;
    std::optional<Player> striker = points_.empty() ? ball.struck_by : points_.back().striker;
    const double heat = ball.slams > 0 ? 1 : 0.8 * rally_heat(match);
    for (const Contact& contact : contacts_of(events.contacts, ball.id)) {
        if (contact.touch == Touch::strike) striker = player_of(contact.surface);
        if (straight_run_ == contact.before.velocity) points_.pop_back();
        add({contact.before.position, now - tick_seconds + contact.time, striker, heat});
        if (contact.touch == Touch::pass)  // the jump takes no time, and so is not drawn
            add({contact.after.position, points_.back().time, striker, heat});
        straight_run_.reset();
    }
    if (straight_run_ == ball.velocity) points_.pop_back();
    straight_run_ = points_.empty() ? std::nullopt : std::optional(ball.velocity);
    add({ball.position, now, striker, heat});
}

void Trail::add(const Point& point) {
    if (points_.size() == most_points) points_.erase(points_.begin());
    points_.push_back(point);
}

void Trail::draw(Canvas& canvas, const CourtView& view, double ball_radius, double now, TrailLength extent,
                 double span) const {
    const Palette& palette = canvas.palette;
    // A disc's trail is slimmer than the disc, or a large one would smear the court.
    const double radius =
        disc_radius_ > 0 ? std::min(disc_radius_ * view.scale.y / 2, 2 * ball_radius) : ball_radius;
    const auto draw_since = [&](double oldest, const auto& style) {
        Stroke::End last;
        for (std::size_t i = 1; i < points_.size(); ++i) {
            const Point& from = points_[i - 1];
            const Point& to = points_[i];
            if (to.time <= oldest || from.time >= now || to.time <= from.time) continue;
            const auto end_at = [&](double time) {
                const Vec2 position = from.position + (to.position - from.position) *
                                                          ((time - from.time) / (to.time - from.time));
                return style(view.point(position), now - time,
                             from.striker ? palette.players[*from.striker] : palette.quiet, from.heat);
            };
            const Stroke::End start = end_at(std::max(from.time, oldest));
            const double joint = length(start.at - last.at) < 0.01 ? last.width : 0;
            last = end_at(std::min(to.time, now));
            canvas.shapes.emplace_back(Stroke{start, last, joint});
        }
    };
    if (extent == TrailLength::whole_path) {
        draw_since(0, [&](Vec2 at, double age, Colour colour, double /*heat*/) {
            // In steps of a second, so that old lines need not be painted again for every frame.
            const double seconds = std::floor(now) - std::floor(now - age + 1e-6);
            return Stroke::End{at, 2, faded(colour, std::max(0.2, 0.5 - 0.02 * seconds))};
        });
    }
    if (extent != TrailLength::off) {
        draw_since(now - span, [&](Vec2 at, double age, Colour colour, double heat) {
            const double youth = 1 - age / span;
            return Stroke::End{at, radius * (0.3 + (1.1 + heat) * youth),
                               faded(colour, (0.5 + 0.5 * heat) * youth)};
        });
    }
}

void Trails::observe(const Match& match, const Events& events) {
    if (match.world.balls.empty()) return;  // the last ball's path stays until the next serve
    std::span<const Ball> balls = match.world.balls;
    if (balls.size() > trails_.size()) balls = {std::ranges::find_if_not(balls, is_disc), balls.end()};
    balls = balls.first(std::min(balls.size(), trails_.size()));
    const bool are_discs_put_back =
        match.world.collisions && match.phase == Phase::waiting && match.last_action == match.tick;
    if (are_discs_put_back) return clear();
    for (Trail& trail : trails_) {
        if (events.served || std::ranges::find(balls, trail.ball(), &Ball::id) == balls.end())
            trail.restart(std::nullopt);
    }
    for (const Ball& ball : balls) {
        auto trail = std::ranges::find(trails_, ball.id, &Trail::ball);
        if (trail == trails_.end()) {
            trail = std::ranges::find(trails_, std::optional<int>{}, &Trail::ball);
            trail->restart(ball.id);
        }
        trail->extend(ball, match, events);
    }
}

void Trails::clear() {
    for (Trail& trail : trails_) trail.restart(std::nullopt);
}

}  // namespace pong
