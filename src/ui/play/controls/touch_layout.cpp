#include "ui/play/controls/touch_layout.hpp"

#include "ui/kit/page.hpp"

namespace pong {
namespace {

constexpr double pad_breadth = 72;
constexpr double button_length = 84;

/// A strip off the edge of the box that lies in this direction.
Box cut_towards(Box& from, Vec2 way, double breadth) {
    const auto cut = way.x < 0 ? cut_left : way.x > 0 ? cut_right : way.y < 0 ? cut_top : cut_bottom;
    const Box strip = cut(from, breadth);
    cut(from, spacing);
    return strip;
}

Box half_towards(Box whole, Vec2 way) {
    return cut_towards(whole, way, std::abs(dot(whole.size(), way)) / 2);
}

}  // namespace

TouchLayout lay_out_touch(const Setup& setup, const CourtView& view, const Box& window, Box& area,
                          bool can_fire, bool has_pads) {
    const bool is_upright = window.size().y > window.size().x;
    const bool are_two = setup.has_two_people();
    const World& world = setup.court.world;
    TouchLayout layout;
    std::optional<Box> shared_pad;
    for (const Player player : both_players) {
        if (!setup.is_person(player)) continue;
        const Paddle& paddle = world.paddles[player].value();
        const Vec2 back = view.way(inward(paddle.side)) * -1;
        // An upright window has no room beside a court that has not turned, but plenty below it.
        const bool is_below = is_upright && back.x != 0;
        layout.is_trackpad[player] = is_below || is_racket(paddle);

        // Paddles on neighbouring sides, or on one, still need a half each.
        const Vec2 first_back = view.way(inward(world.paddles[Player::one].value_or(paddle).side)) * -1;
        const Box own =
            are_two ? half_towards(window, first_back * (player == Player::one ? 1 : -1)) : window;
        layout.zones.push_back({own, player, can_fire ? TouchZone::Use::steer_or_fire : TouchZone::Use::steer,
                                layout.is_trackpad[player]});
        if (!has_pads || (is_racket(paddle) && !is_below)) continue;

        if (is_below && !shared_pad) shared_pad = cut_towards(area, {0, 1}, 0.4 * area.size().y);
        Box pad = !is_below ? cut_towards(area, back, pad_breadth)
                  : are_two ? grown(half_towards(*shared_pad, back), {-spacing / 2, 0})
                            : *shared_pad;
        if (can_fire) {
            // With a phone on its side, the other thumb is free.
            Box spare =
                !are_two && !is_below && back.x != 0 ? cut_towards(area, back * -1, pad_breadth) : Box{};
            const Box button = spare != Box{} ? cut_bottom(spare, 1.5 * button_length)
                               : back.x != 0  ? cut_towards(pad, {0, 1}, pad_breadth)
                                              : cut_towards(pad, {-back.y, 0}, button_length);
            layout.fire_buttons[player] = button;
            layout.zones.insert(layout.zones.begin(), {button, player, TouchZone::Use::fire});
        }
        layout.pads[player] = pad;
    }
    return layout;
}

void draw_touch_pads(Canvas& canvas, const TouchLayout& layout, const Scene& scene, const CourtView& view,
                     const std::string& fire_label) {
    const Palette& palette = canvas.palette;
    for (const Player player : both_players) {
        const Colour colour = palette.players[player];
        if (const std::optional<Box>& button = layout.fire_buttons[player]) {
            canvas.rect(*button, mix(palette.panel, colour, 0.3), rounding);
            draw_text(canvas, fire_label, grown(*button, {-5, -2}),
                      styled(canvas, Style::strong, Align::centre));
        }
        const std::optional<Box>& pad = layout.pads[player];
        if (!pad) continue;
        canvas.rect(*pad, palette.panel, rounding);
        if (!scene.presenter.has_person_moved) {
            draw_text(canvas, tr("Drag here"), grown(*pad, -spacing),
                      styled(canvas, Style::small, Align::centre));
        } else if (!layout.is_trackpad[player]) {
            const Vec2 paddle = view.box(scene.box_of(scene.match.world.paddles[player].value())).centre();
            canvas.disc(nearest_in(grown(*pad, -pad_breadth / 2), paddle), 22,
                        mix(palette.panel, colour, 0.3));
        }
    }
}

}  // namespace pong
