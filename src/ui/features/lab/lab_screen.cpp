#include "ui/features/lab/lab_screen.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "storage/languages/court_words.hpp"
#include "ui/features/lab/lab.hpp"
#include "ui/features/lab/panel/lab_panel.hpp"
#include "ui/play/controls/person_input.hpp"
#include "ui/play/score/result.hpp"

namespace pong {
namespace {

std::string lab_heading(const Bench& bench) {
    const Freeze* freeze = bench.freeze();
    if (freeze == nullptr) {
        if (bench.game().has_ended()) return tr("The game is over");
        return bench.is_experiment()    ? tr_court(bench.court(), bench.court().name)
               : bench.game().is_paused ? tr("Lab, paused")
                                        : tr("Lab");
    }
    const std::string body = name_of(freeze->contact.before);
    const std::string surface = tr(name_of(freeze->contact.surface));
    const bool is_passage = freeze->contact.touch == Touch::pass;
    if (!bench.world().collisions && is_passage) return tr("Frozen at a portal");
    if (!bench.world().collisions) return tr("Frozen at a bounce: {surface}", {{"surface", surface}});
    return listed({freeze->partner ? tr("Collision: {body} and {other}",
                                        {{"body", body}, {"other", name_of(freeze->partner->before)}})
                   : is_passage    ? tr("Portal: {body}", {{"body", body}})
                                : tr("Bounce: {body} and {surface}", {{"body", body}, {"surface", surface}}),
                   bench.freeze_count() > 1 ? tr("{number} of {all}", {{"number", bench.freeze_number()},
                                                                       {"all", bench.freeze_count()}})
                                            : ""});
}

/// In one row, unless their words could not be read there.
void add_tightly(Column& column, const std::vector<Button>& buttons) {
    const Canvas& canvas = column.canvas;
    const double width = cell_of({{}, {column.width, 0}}, 0, buttons.size()).size().x - spacing;
    const auto fits = [&](const Button& button) {
        return text_height(canvas, button.label, width, {.size = least_text_size, .face = Face::bold}) <
               row_height(canvas);
    };
    if (!std::ranges::all_of(buttons, fits)) return column.buttons(buttons);
    add_button_row(column.page, column.take(row_height(canvas)), buttons);
}

std::vector<Button> followed_by(std::vector<Button> first, const std::vector<Button>& more) {
    first.insert(first.end(), more.begin(), more.end());
    return first;
}

}  // namespace

Button lab_button(const std::shared_ptr<RecordedGame>& game, AppState& app) {
    return {tr("Lab"), [game, &app] { app.go(std::make_shared<LabScreen>(game, app)); }, Action::lab};
}

void open_lab_if_wanted(const std::shared_ptr<RecordedGame>& game, AppState& app) {
    if (app.features.of<LabWish>().is_wanted || (game->can_edit() && !game->court().question.empty()))
        app.go(std::make_shared<LabScreen>(game, app));
}

/// An experiment waits for the student to come back.
void LabScreen::leave() {
    RecordedGame& game = bench_.game();
    game.is_paused = (game.is_paused || bench_.is_experiment()) && !game.has_ended();
}

void LabScreen::tick() {
    is_hand_steering_ = input_mode() != InputMode::menu;
    bench_.tick();
    is_hand_steering_ &= bench_.freeze() != nullptr;
}

double LabScreen::pace() const {
    const RecordedGame& game = bench_.game();
    return game.is_paused || game.is_still() ? 0 : game.pace() * bench_.options().pace();
}

InputMode LabScreen::input_mode() const {
    const RecordedGame& game = bench_.game();
    const bool is_played =
        !game.is_paused && !game.has_ended() && game.can_edit() && game.setup().has_person();
    return is_played ? InputMode::play_without_pointer : InputMode::menu;
}

void LabScreen::show(Page& page, double blend) {
    const Freeze* freeze = bench_.freeze();
    const Scene scene = bench_.game().scene(freeze != nullptr         ? freeze->contact.time / tick_seconds
                                            : bench_.game().is_paused ? 1
                                                                      : blend);
    const Box room = grown(page.area, {-1.5 * spacing, -spacing});
    const bool is_wide = !is_compact(page.canvas) && !is_upright(page.canvas) && room.size().x >= 1000;
    page.canvas.rect(page.canvas.whole(), page.canvas.palette.background);
    page.start_view(is_wide ? "wide" : "small");
    is_wide ? show_wide(page, room, scene) : show_small(page, room, scene);
    listen(page);
}

/// For a projector: the question, the court and all the numbers are in sight at once.
void LabScreen::show_wide(Page& page, Box room, const Scene& scene) {
    const Box foot = cut_bottom(room, row_height(page.canvas));
    cut_bottom(room, spacing);
    Box side = cut_right(room, std::max(540.0, 0.36 * room.size().x));
    cut_right(room, 2 * spacing);
    show_bar(page, cut_top(room, least_target), scene);

    // It has room for a line more than the question, so that the court stays put when that line comes.
    const TextStyle body = styled(page.canvas, Style::body);
    const double line = body.size * line_spacing;
    const double question =
        text_height(page.canvas, tr_court(bench_.court(), bench_.court().question), room.size().x, body);
    page.column(cut_top(room, std::clamp(question, line, 4 * line) + line + 2 * spacing + 2),
                [&](Column& column) { show_brief(column); });
    show_court(page, room, scene);
    add_button_row(page, foot, followed_by(time_buttons(), study_buttons()));

    draw_panel(page.canvas, side);
    side = grown(side, {-2 * spacing, -spacing / 2});
    const double numbers = usual_numbers_height(page.canvas, bench_) + spacing;
    page.column(cut_top(side, std::min(numbers, side.size().y - 2 * least_target)),
                [&](Column& column) { show_numbers(column, bench_); });
    page.column(side, [&](Column& column) {
        column.buttons(disc_buttons());
        show_dials(column, bench_, app_);
    });
}

/// The court and the buttons that move time stay in sight. The rest scrolls, under them or beside them.
void LabScreen::show_small(Page& page, Box room, const Scene& scene) {
    Box rest = room;
    if (is_upright(page.canvas)) {
        const double court = std::min(0.85 * room.size().x, 0.4 * page.canvas.size.y);
        room = cut_top(rest, least_target + court + row_height(page.canvas));
        cut_top(rest, 1.5 * spacing);
    } else {
        room = cut_left(rest, 0.5 * room.size().x);
        cut_left(rest, 2 * spacing);
    }
    show_bar(page, cut_top(room, least_target), scene);
    const Box foot = cut_bottom(room, row_height(page.canvas));
    cut_bottom(room, spacing / 2);
    show_court(page, room, scene);
    add_button_row(page, foot, time_buttons());

    draw_panel(page.canvas, grown(rest, {1.25 * spacing, spacing / 2}));
    page.column(rest, [&](Column& column) {
        add_tightly(column, followed_by(study_buttons(), disc_buttons()));
        show_brief(column);
        show_numbers(column, bench_);
        show_dials(column, bench_, app_);
    });
}

void LabScreen::show_bar(Page& page, Box bar, const Scene& scene) {
    Canvas& canvas = page.canvas;
    const Palette& palette = canvas.palette;
    add_icon_button(page, cut_left(bar, least_target), Icon::back, {tr("Back"), go_back(), Action::back});
    cut_left(bar, spacing / 2);

    const std::string clock = tr_number(fmt::format("t = {:.3f} s", std::max(scene.seconds(), 0.0)));
    const TextStyle style = diagram_style(canvas, palette.quiet, Align::right);
    Box corner = cut_right(bar, canvas.width_of(std::string(clock.size() - 2, '0'), style));
    if (scoring(scene.court) == Scoring::points)
        draw_text(canvas, score_text(scene.match.score, bench_.game().setup()),
                  cut_top(corner, least_target / 2), style);
    draw_text(canvas, clock, corner, style);

    const std::string heading = lab_heading(bench_);
    draw_text(canvas, heading, bar,
              styled(canvas, Style::strong, bench_.freeze() != nullptr ? palette.good : palette.bright));
    page.announce(heading);
}

/// A teacher's question may itself ask for a change, so it stays on show after one.
void LabScreen::show_brief(Column& column) const {
    const Palette& palette = column.canvas.palette;
    const RecordedGame& game = bench_.game();
    const Style style = is_compact(column.canvas) ? Style::small : Style::body;
    if (bench_.is_experiment()) {
        const bool is_changed = bench_.is_changed();
        column.text(tr_court(bench_.court(), bench_.court().question), style,
                    is_changed ? palette.quiet : palette.bright);
        if (is_changed)
            column.text(tr("Changed: the question is about the original set-up."), style,
                        palette.players[Player::two]);
        return;
    }
    column.text(game.no_record_reason(), style, palette.bad);
    if (!game.can_edit()) {
        column.text(tr("A replay cannot be changed."), style, palette.quiet);
    } else if (input_mode() != InputMode::menu) {
        if (!app_.controls.is_by_touch()) column.hints(move_hints(game.setup(), app_));
    } else if (game.is_paused && bench_.watched() != nullptr) {
        column.text(tr("Drag the ball, or the ring at its arrow's tip."), style, palette.quiet);
    }
}

void LabScreen::show_court(Page& page, const Box& area, const Scene& scene) {
    const LabView view = LabView::in(area, scene.court, page.canvas);
    app_.controls.view = view;
    draw_bench(page.canvas, bench_, scene, view);
    page.add({.box = area,
              .label = tr("Court"),
              .drag = [this, view](DragStage stage, Vec2 at) { use_pointer(view, stage, at); },
              .takes_focus = false});
}

void LabScreen::use_pointer(const LabView& view, DragStage stage, Vec2 at) {
    const bool is_finger = app_.controls.last_device() == Device::finger;
    if (stage == DragStage::start) grip_ = grab(bench_, view, at, least_target * (is_finger ? 0.7 : 0.5));
    if (stage == DragStage::end || !bench_.game().is_paused) grip_.reset();
    if (!grip_) return;
    grip_->has_moved |= length(at - grip_->start) > (is_finger ? 6 : 1);
    if (!grip_->has_moved) return;
    if (bench_.game().can_edit()) return drag(bench_, view, *grip_, at);
    app_.notice = tr("A replay cannot be changed. Open the lab in a game to experiment.");
}

void LabScreen::listen(Page& page) {
    page.on(Action::lab, go_back());
    page.on(Action::interrupt, [this] { bench_.game().is_paused = true; });
    if (input_mode() != InputMode::menu) page.on(Action::confirm, [this] { bench_.go_on_or_pause(); });
    page.listen([this](const Command& command) {
        const bool is_fresh_choice =
            (command.action == Action::up || command.action == Action::down) && !command.is_repeat;
        if (is_fresh_choice || command.action == Action::press) is_hand_steering_ = false;
        return is_hand_steering_ && is_move(command.action);
    });
}

std::vector<Button> LabScreen::time_buttons() {
    const std::string go = bench_.moment() == Moment::before ? tr("Show")
                           : bench_.game().is_paused         ? tr("Go on")
                                                             : tr("Pause");
    return {{.label = go,
             .press = [this] { bench_.go_on_or_pause(); },
             .shortcut = Action::pause,
             .emphasis = Emphasis::primary,
             .is_first = true},
            {tr("Step"), [this] { bench_.step(); }, Action::step},
            {tr("Rewind"), [this] { bench_.rewind(); }, Action::rewind},
            {tr("Start again"), [this] { bench_.restart(); }, Action::again}};
}

std::vector<Button> LabScreen::study_buttons() {
    bool& predicts = bench_.options().predicts;
    return {{predicts ? tr("Predicting") : tr("Predict first"), [&predicts] { predicts = !predicts; },
             Action::predict, predicts ? Emphasis::chosen : Emphasis::plain},
            {tr("Export CSV"), [this] { bench_.export_run(); }, Action::save}};
}

std::vector<Button> LabScreen::disc_buttons() {
    if (!bench_.world().collisions || !bench_.game().can_edit()) return {};
    // A pad's button for firing is the one that presses whatever has the focus.
    const Action add = app_.controls.last_device() == Device::pad ? Action::none : Action::fire;
    return {{tr("Add disc"), [this] { bench_.set_disc_count(bench_.disc_count() + 1); }, add},
            {tr("Remove disc"), [this] { bench_.set_disc_count(bench_.disc_count() - 1); }, Action::remove}};
}

}  // namespace pong
