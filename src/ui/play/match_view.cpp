#include "ui/play/match_view.hpp"

#include "ui/menus/settings_screen.hpp"
#include "ui/play/controls/person_input.hpp"
#include "ui/play/controls/touch_layout.hpp"
#include "ui/play/picture/court_picture.hpp"

namespace pong {
namespace {

std::string fire_label_of(const GameOnScreen& game, const Setup& steered) {
    for (const auto& layer : game.layers()) {
        if (std::string label = layer->fire_label(steered); !label.empty()) return label;
    }
    return "";
}

bool has_racket(const Setup& steered) {
    const std::optional<Paddle>& paddle = steered.court.world.paddles[first_person(steered)];
    return paddle && is_racket(*paddle);
}

/// The box, raised a little if that takes it clear of the pieces that would cover it.
Box clear_of_pieces(const Box& box, const World& world, const CourtView& view) {
    for (const double rise : {0.0, 20.0, 40.0, 60.0}) {
        const Box raised = box_around(box.centre() - Vec2{0, rise}, box.size());
        const auto covers = [&](const Barrier& each) {
            return each.piece && overlaps(view.box(each.box), raised);
        };
        if (std::ranges::none_of(world.barriers, covers)) return raised;
    }
    return box;
}

/// Below the court, or else in the first person's half and under the ball. They give way to a pointer that
/// steers.
void show_hints(Page& page, const Box& area, const std::vector<Hint>& hints, const Setup& steered,
                const CourtView& view, const AppState& app) {
    const std::optional<Paddle>& paddle = steered.court.world.paddles[first_person(steered)];
    if (hints.empty() || !paddle) return;
    const Vec2 size = view.frame.size();
    const Vec2 back = view.way(inward(paddle->side)) * -1;
    const Fill fill = [&](Column& column) { column.hints(hints); };
    const double room_below = area.high.y - view.frame.high.y;
    const bool is_below = room_below >= page.height_of(fill, area.size().x) + 2 * spacing;
    const double width = is_below ? area.size().x : std::max((back.x != 0 ? 0.4 : 0.9) * size.x, 220.0);
    const double height = page.height_of(fill, width);
    // Where there is gravity, things stand on the floor.
    const double drop = steered.court.world.gravity > 0 ? -0.1 * size.y : (size.y - height) / 2 - spacing;
    const Vec2 offset = is_below      ? Vec2{0, (size.y + height) / 2 + 2 * spacing}
                        : back.x != 0 ? Vec2{0.23 * back.x * size.x, drop}
                                      : Vec2{0, 0.26 * back.y * size.y};
    const Box box =
        clear_of_pieces(kept_inside(box_around(view.frame.centre() + offset, {width, height}), area),
                        steered.court.world, view);
    const std::optional<Vec2> pointer = controls_of(first_person(steered), steered, app).pointer;
    if (!pointer || !contains(grown(box, 3 * spacing), view.point(*pointer))) page.column(box, fill);
}

}  // namespace

CourtView show_match(Page& page, Box area, const MatchView& shown, AppState& app) {
    Canvas& canvas = page.canvas;
    const Scene scene = shown.game.scene(shown.blend);
    const Setup& setup = shown.steered != nullptr ? *shown.steered : shown.game.setup();
    const double margin = is_compact(canvas) ? spacing : 40;
    area = grown(area, {-margin, 0});
    Box bar = cut_top(area, hud_height(canvas));
    cut_bottom(area, margin / 2 + 4);

    const std::optional<Paddle>& own = scene.court.world.paddles[first_person(setup)];
    const Side bottom = is_upright(canvas) ? (own ? own->side : Side::left) : Side::bottom;
    const std::string fire_label = app.settings.one_button ? "" : fire_label_of(shown.game, setup);
    TouchLayout touch;
    if (shown.steered != nullptr) {
        touch = lay_out_touch(setup, CourtView::fit(scene.court, area, bottom), page.area, area,
                              !fire_label.empty(), app.controls.is_by_touch());
    }
    const std::optional<Box> foot =
        cut_hud_foot(area, scene.court, CourtView::fit(scene.court, area, bottom));
    const CourtView view = CourtView::fit(scene.court, area, bottom);
    app.controls.view = view;
    app.controls.touch_zones = touch.zones;

    draw_scenery(canvas, scene, canvas.whole());
    const bool is_full = shown.detail == Detail::full;
    if (is_full && shown.pause && !shown.has_banner && shown.steered != nullptr)
        show_hints(page, area, hints_for(shown.game, setup, app, Hints::unused, shown.pausing), setup, view,
                   app);
    Settings settings = app.settings;
    settings.trail = shown.trail.value_or(settings.trail);
    draw_court({canvas, scene, view, settings, shown.detail});
    if (!is_full) return view;

    draw_touch_pads(canvas, touch, scene, view, fire_label);
    draw_hud(canvas, bar, foot, least_target + spacing / 2, shown.hud, scene, view);
    // Where a click is a move in the game, a mouse that steers must not pause by one that strays.
    const bool is_clickable = fire_label.empty() || !is_steered_by_mouse(setup, app);
    const double top = is_upright(canvas) && bar.size().y > 64 ? 0 : (bar.size().y - least_target) / 2;
    cut_top(bar, top);
    bar = cut_top(bar, least_target);
    if (shown.pause)
        add_icon_button(page, cut_right(bar, least_target), Icon::pause,
                        {tr("Pause"), is_clickable ? shown.pause : Act{}, Action::back});
    if (shown.pause && !is_clickable) page.on(Action::back, shown.pause);
    return view;
}

std::vector<Hint> hints_for(const GameOnScreen& game, const Setup& steered, const AppState& app, Hints which,
                            std::string_view pausing) {
    const Presenter& presenter = game.scene(1).presenter;
    std::vector<Hint> hints;
    const bool pad_says_it = app.controls.is_by_touch() && !app.settings.one_button && !has_racket(steered);
    if (which == Hints::all || !(presenter.has_person_moved || pad_says_it)) hints = move_hints(steered, app);
    for (const auto& layer : game.layers()) layer->add_hints(steered, app, which, hints);
    if (which == Hints::all || presenter.has_person_returned) return hints;
    const Device device = app.controls.last_device();
    if (app.settings.one_button && (device == Device::keyboard || device == Device::pad)) {
        hints.push_back({"", tr("Hold the button to pause")});
    } else if (device == Device::mouse && is_steered_by_mouse(steered, app)) {
        hints.push_back({tr("Right click"), tr(pausing)});
    } else if (const std::string key = key_for(app, Action::pause); !key.empty()) {
        hints.push_back({key, tr(pausing)});
    }
    return hints;
}

bool is_steered_by_mouse(const Setup& steered, const AppState& app) {
    return !app.settings.one_button && std::ranges::any_of(both_players, [&](Player player) {
        const PlayerControls held = controls_of(player, steered, app);
        return steered.is_person(player) && (held.pointer || held.is_pointer_parked);
    });
}

void show_pause_menu(Page& page, const PauseMenu& menu, const World& world, const CourtView& view,
                     AppState& app) {
    const auto body = [&](Column& column) {
        column.text(listed({tr("Paused"), menu.score}), Style::heading, Align::centre);
        column.text(menu.note, Style::small, Align::centre);
        column.hints(menu.hints);
    };
    const auto controls = [&](Column& column) {
        column.button({tr("Resume"), menu.resume, Action::pause, Emphasis::primary});
        std::vector<Button> rest = menu.extras;
        if (menu.restart) rest.insert(rest.begin(), {tr("Restart"), menu.restart, Action::again});
        rest.push_back({tr("Settings"), [&app] { app.go(std::make_shared<SettingsScreen>(app)); }});
        rest.push_back({tr("Leave"), menu.leave});
        column.buttons(rest);
    };
    page.canvas.veil(0.25);
    page.dialog("pause", body, controls, away_from_ball(world, view));
    page.on(Action::back, menu.resume);
    page.announce(tr("Paused"));
}

}  // namespace pong
