#include "ui/play/picture/effects.hpp"

#include "ui/kit/layout.hpp"
#include "ui/play/picture/sparks.hpp"
#include "ui/play/sound/sound.hpp"

namespace pong {
namespace {

constexpr double lifetime = 0.45;  // seconds
constexpr double flash_seconds = 0.16;
constexpr double shake_seconds = 0.2;

void draw_wall_flash(Canvas& canvas, const CourtView& view, const Contact& contact, double age) {
    const Axis across = view.axis(contact.normal.x != 0 ? Axis::x : Axis::y);
    Vec2 centre = view.point(contact.before.position);
    centre[across] =
        view.way(contact.normal)[across] > 0 ? view.frame.low[across] - 2 : view.frame.high[across] + 2;
    const Box bar = box_around(centre, on_axis(across, 4) + on_axis(other(across), 100 * view.zoom()));
    canvas.rect(within(bar, grown(view.frame, 4)),
                faded(canvas.palette.bright, 0.65 * fade_out(age, lifetime)), 2);
}

}  // namespace

void Effects::observe(const Match& match, const Events& events, double seconds) {
    for (Impact& impact : impacts_) impact.age += seconds;
    std::erase_if(impacts_, [](const Impact& impact) { return impact.seconds(0) > lifetime; });
    for (const Contact& contact : events.contacts) {
        if (impacts_.size() == most_impacts) break;
        if (contact.other && *contact.other < contact.before.id) continue;  // both bodies report it
        if (contact.touch == Touch::pass || is_glide(contact)) continue;
        // Sparks have a generator of their own, so looks never change the game. Seeded by the tick, it gives
        // the same sparks at every viewing.
        const Random sparks{scramble(static_cast<std::uint64_t>(match.tick + contact.before.id))};
        impacts_.push_back(
            {contact, 0, sparks,
             contact.touch == Touch::out &&
                 (match.world.balls.empty() || (match.world.collisions && match.phase == Phase::waiting))});
    }
}

double Effects::flash(Player player, double blend) const {
    double strongest = 0;
    for (const Impact& impact : impacts_) {
        if (impact.contact.surface == surface_of(player))
            strongest = std::max(strongest, fade_out(impact.seconds(blend), flash_seconds));
    }
    return strongest;
}

Vec2 Effects::shake(double blend) const {
    const auto impact = std::ranges::find(impacts_, true, &Impact::shakes);
    if (impact == impacts_.end()) return {};
    const double age = impact->seconds(blend);
    return impact->contact.normal * (-4 * fade_out(age, shake_seconds) * direction(age * 5400).y);
}

void Effects::draw(Canvas& canvas, const CourtView& view, double blend) const {
    const Palette& palette = canvas.palette;
    for (const Impact& impact : impacts_) {
        const Contact& contact = impact.contact;
        const double age = impact.seconds(blend);
        // A disc is too large for sparks to fly from its centre.
        const Vec2 at = view.point(contact.before.position - contact.normal * contact.before.radius);
        const std::optional<Player> player = player_of(contact.surface);
        const Colour colour = player ? palette.players[*player] : palette.quiet;
        const int count = player ? 9 : 5;

        if (contact.touch == Touch::bounce && !player && !contact.barrier && !contact.other)
            draw_wall_flash(canvas, view, contact, age);
        if (player && age < flash_seconds)
            canvas.shapes.emplace_back(
                Glow{at, 60 * view.zoom(), faded(colour, 0.6 * fade_out(age, flash_seconds))});
        draw_sparks(canvas,
                    {at, view.way(contact.normal) * (contact.other ? -1 : 1), count,
                     8.0 * count * std::min(view.zoom(), 1.0), colour},
                    impact.random, fade_out(age, lifetime));
    }
}

}  // namespace pong
