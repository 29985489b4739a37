#include "ui/play/picture/point_effects.hpp"

#include "ui/play/picture/sparks.hpp"

namespace pong {

double PointEffects::Moment::life() const {
    return fade_out(age, is_finale ? finale_seconds : point_seconds);
}

void PointEffects::observe(const Match& match, const Events& events, double seconds) {
    if (latest_) latest_->age += seconds;
    if (latest_ && latest_->life() == 0) latest_.reset();

    const std::optional<Player> scorer = events.ruling ? events.ruling->scorer : std::nullopt;
    const auto exit = std::ranges::find(events.contacts, Touch::out, &Contact::touch);
    const bool has_left = exit != events.contacts.end();
    const bool is_finale = match.phase == Phase::over && (has_left || events.ruling);
    if (!scorer && !is_finale) return;
    latest_ = Moment{scorer, has_left ? std::optional(*exit) : std::nullopt,
                     Random{scramble(static_cast<std::uint64_t>(match.tick))}, is_finale};
}

double PointEffects::glory(Player player) const {
    return latest_ && latest_->scorer == player ? latest_->life() : 0;
}

void PointEffects::draw_goal_light(Canvas& canvas, const CourtView& view) const {
    if (!latest_ || !latest_->exit) return;
    const Vec2 into_court = view.way(latest_->exit->normal);
    const Axis across = into_court.x != 0 ? Axis::x : Axis::y;
    const double edge = into_court[across] > 0 ? view.frame.low[across] : view.frame.high[across];
    constexpr int bands = 8;
    constexpr double band_width = 5;
    for (int band = 0; band < bands; ++band) {
        Box box = view.frame;
        box.low[across] = edge + into_court[across] * band * band_width - band_width / 2;
        box.high[across] = box.low[across] + band_width;
        const double strength = band == 0 ? 1.5 : 0.45 * fade_out(band, bands);
        canvas.rect(box, faded(latest_->colour(canvas.palette), strength * latest_->life()));
    }
}

void PointEffects::draw_burst(Canvas& canvas, const CourtView& view) const {
    if (!latest_ || !latest_->exit) return;
    const Vec2 at = view.point(latest_->exit->before.position);
    const Colour colour = latest_->colour(canvas.palette);
    const double life = latest_->life();
    const double range = (latest_->is_finale ? 520 : 200) * view.zoom();
    draw_shock_ring(canvas, at, 0.55 * range, colour, life);
    if (latest_->is_finale) draw_shock_ring(canvas, at, 0.3 * range, canvas.palette.bright, life);
    draw_sparks(canvas, {at, view.way(latest_->exit->normal), latest_->is_finale ? 64 : 22, range, colour},
                latest_->random, life);
}

}  // namespace pong
