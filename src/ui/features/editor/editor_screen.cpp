#include "ui/features/editor/editor_screen.hpp"

#include <chrono>
#include <utility>

#include "storage/courts/court_file.hpp"
#include "ui/features/editor/try_screen.hpp"
#include "ui/features/share/share.hpp"

namespace pong::editor {
namespace {

constexpr std::chrono::milliseconds trial_time_in_a_frame{4};
constexpr double seconds_before_keeping = 0.3;  // so that a held key does not write in every frame
constexpr double least_panel_width = 284;
constexpr double panel_width = 336;

std::shared_ptr<Screen> screen_for_trying(const Court& court, AppState& app) {
    return std::make_shared<TryScreen>(court, app);
}

std::shared_ptr<Screen> screen_for_sharing_as_saved(const Court& court, AppState& app) {
    return screen_for_sharing(parse_court(tidy_toml(draft_of(court.source, court.name).file), court.name),
                              app);
}

}  // namespace

void EditorScreen::show(Page& page, double /*blend*/) {
    draw_backdrop(page.canvas);
    const Box room = grown(page.area, is_compact(page.canvas) ? Vec2{-12, -6} : Vec2{-16, -12});
    room.size().x >= 1180 && room.size().y >= 560 && !Page::is_narrow(room) ? show_roomy(page, room)
                                                                            : show_tight(page, room);
    page.listen([this](const Command& command) { return obey(command); });
    page.announce(listed({tr("Make"), describe_mistake(workshop_.verdict())}));
}

/// Commands above the court, tools below it, and settings beside it.
void EditorScreen::show_roomy(Page& page, Box room) {
    Canvas& canvas = page.canvas;
    const double row = row_height(canvas);
    Box bar = cut_top(room, row);
    const Box tools = cut_bottom(room, row);
    room = grown(room, {0, -1.5 * spacing});
    Box side = cut_right(room, panel_width);
    cut_right(room, 1.5 * spacing);
    const Box foot = cut_bottom(room, 40);

    const Box try_box = cut_right(bar, panel_width);
    cut_right(bar, 1.5 * spacing);
    std::vector<Button> commands = court_buttons();
    commands.insert(commands.begin(), undo_button());
    const Box command_row = cut_right(bar, 570);
    show_heading(page, bar);
    add_button_row(page, command_row, commands);
    add_button(page, try_box, try_button());

    board_.show(page, room, app_.settings);
    const bool is_mistake_shown = board_.show_mistake(canvas, room);
    draw_text(canvas, advice(), foot, styled(canvas, Style::small, Align::centre));
    add_button_row(page, tools, tool_buttons());

    draw_panel(canvas, side);
    side = grown(side, {-1.5 * spacing, -spacing});
    const Fill verdict = [&](Column& column) {
        if (!is_mistake_shown)
            column.text(describe_mistake(workshop_.verdict()), Style::small, canvas.palette.bad);
        if (workshop_.tool != Tool::court) show_trial(column);  // those settings need all the room
    };
    const Box verdict_box =
        cut_bottom(side, std::min(page.height_of(verdict, side.size().x), side.size().y / 2));
    if (verdict_box.size().y > 0)
        canvas.rect(at_most(cut_bottom(side, spacing), {panel_width, 1}), canvas.palette.lines);
    page.column(side, [&](Column& column) { show_settings(column); });
    page.column(verdict_box, verdict);
}

/// The court stays in sight, and all else is in one column below it or beside it.
void EditorScreen::show_tight(Page& page, Box room) {
    Box bar = cut_top(room, row_height(page.canvas));
    cut_top(room, spacing);
    const Box command_row = cut_right(bar, std::min(bar.size().x - least_target - spacing, 280.0));
    show_heading(page, bar);
    add_button_row(page, command_row, {undo_button(), try_button()});

    const Vec2 court = workshop_.preview().court().world.size;
    const bool is_above = Page::is_narrow(room);
    const double height =
        std::clamp(room.size().x * court.y / court.x + 2 * spacing, 0.3 * room.size().y, 0.5 * room.size().y);
    const Box box = is_above ? cut_top(room, height) : cut_left(room, room.size().x - least_panel_width);
    is_above ? cut_top(room, spacing / 2) : cut_left(room, 1.5 * spacing);
    board_.show(page, box, app_.settings);
    if (!workshop_.verdict().court && !board_.show_mistake(page.canvas, box)) {
        const Fill mistake = [&](Column& column) {
            column.text(describe_mistake(workshop_.verdict()), Style::small, page.canvas.palette.bad);
        };
        page.column(cut_top(room, std::min(page.height_of(mistake, room.size().x), room.size().y / 2)),
                    mistake);
    }

    page.column(room, [&](Column& column) {
        column.buttons(court_buttons());
        column.space(spacing / 2);
        column.buttons(tool_buttons());
        column.text(advice(), Style::small);
        show_settings(column);
        show_trial(column);
    });
}

void EditorScreen::show_heading(Page& page, Box bar) {
    add_icon_button(page, cut_left(bar, least_target), Icon::back, {tr("Back"), go_back(), Action::back});
    if (bar.size().x > 160)
        draw_text(page.canvas, one_line(workshop_.file()["name"].text), grown(bar, {-spacing, 0}),
                  styled(page.canvas, Style::heading));
}

/// Z and Y undo and redo as in other programs, with or without Ctrl, unless they are being typed.
bool EditorScreen::obey(const Command& command) {
    if (command.action == Action::interrupt) keep();  // a hidden page may never be woken again
    if (board_.obey(command)) return true;
    if (command.key == Key::none || command.action != Action::none || !command.text.empty()) return false;
    const std::string& letter = app_.key_labels[command.key];
    if (letter != "Z" && letter != "Y") return false;
    board_.let_go();
    letter == "Z" ? workshop_.undo() : workshop_.redo();
    return true;
}

Button EditorScreen::undo_button() {
    return {tr("Undo"), workshop_.can_undo() ? Act([this] { workshop_.undo(); }) : Act{}, Action::rewind};
}

Button EditorScreen::try_button() {
    return {tr("Try it"), [this] { cover_with(screen_for_trying); }, Action::pause, Emphasis::primary};
}

std::vector<Button> EditorScreen::court_buttons() {
    return {{tr("Redo"), workshop_.can_redo() ? Act([this] { workshop_.redo(); }) : Act{}, Action::step},
            {tr("Mirror"), [this] { workshop_.toggle_mirror(); }, Action::none,
             workshop_.is_mirrored() ? Emphasis::chosen : Emphasis::plain},
            {tr("Save"), [this] { save(); }, Action::save},
            {tr("Share"), [this] { cover_with(screen_for_sharing_as_saved); }}};
}

void EditorScreen::cover_with(std::shared_ptr<Screen> (*screen_for)(const Court&, AppState&)) {
    const Verdict& verdict = workshop_.verdict();
    if (!verdict.court) {
        app_.notice = tr("Mend this first: {mistake}", {{"mistake", describe_mistake(verdict)}});
        return;
    }
    keep();
    is_covered_ = true;
    app_.go(screen_for(*verdict.court, app_));
}

bool EditorScreen::runs_in_real_time() const {
    return !is_covered_ && (!workshop_.is_kept || (workshop_.trial && !workshop_.trial->is_over()));
}

void EditorScreen::keep_up(double seconds) {
    seconds_unkept_ = workshop_.is_kept ? 0 : seconds_unkept_ + seconds;
    if (board_.is_holding() && !board_.has_keys()) return;  // a drag gets the whole frame
    if (seconds_unkept_ >= seconds_before_keeping) keep();
    const auto end = std::chrono::steady_clock::now() + trial_time_in_a_frame;
    std::optional<Trial>& trial = workshop_.trial;
    while (trial && !trial->is_over() && std::chrono::steady_clock::now() < end) trial->advance();
}

void EditorScreen::keep() {
    if (workshop_.is_kept) return;
    seconds_unkept_ = 0;  // if this fails, it is tried again
    or_explain(to_tr("This draft cannot be kept: {reason}"), app_, [this] {
        keep_draft(workshop_.draft, app_.profile.folder("drafts"));
        workshop_.is_kept = true;
    });
}

void EditorScreen::save() {
    or_explain(to_tr("Not saved: {reason}"), app_, [this] {
        app_.notice = hand_over(app_, save_draft(workshop_.draft, app_.profile.folder("courts")));
        workshop_.is_kept = true;
    });
}

}  // namespace pong::editor
