#include "ui/screen_stack.hpp"

#include <algorithm>
#include <utility>

#include "storage/output.hpp"
#include "ui/picture/hud.hpp"
#include "ui/screens/opening.hpp"
#include "ui/screens/title_screen.hpp"

namespace pong {
namespace {

void draw_notice(Canvas& canvas, const std::string& notice) {
    // Narrow enough to stay clear of the lab's panel.
    const double width = std::min(text_width(notice, 20) + 1, 656.0);
    constexpr double left = 64;
    Canvas words;
    const double bottom = words.paragraph(notice, {left, 96}, width, {20, canvas.palette.bright}, 14);
    draw_panel(canvas, {{left - 20, 72}, {left + width + 20, bottom}});
    canvas.shapes.insert(canvas.shapes.end(), words.shapes.begin(), words.shapes.end());
}

void draw_progress(Canvas& canvas, std::string_view label, double share) {
    const Box bar{{480, 604}, {800, 612}};
    draw_panel(canvas, {{450, 556}, {830, 636}});
    canvas.text(label, {640, 582}, {20, canvas.palette.bright, Align::centre});
    canvas.rect(bar, canvas.palette.lines, 4);
    canvas.rect({bar.low, {bar.low.x + std::max(bar.size().x * share, 8.0), bar.high.y}}, canvas.palette.good,
                4);
}

}  // namespace

ScreenStack::ScreenStack(AppState app) : app_(std::move(app)), saved_(app_.settings) {
    stack_.push_back(std::make_shared<TitleScreen>(app_));
    show_warnings();
}

void ScreenStack::handle(const DeviceEvent& event) {
    if (std::holds_alternative<QuitRequest>(event)) go(Quit{});
    if (const auto* file = std::get_if<FileDropped>(&event))
        open([&](AppState& app) { return screen_for_file(file->path, app); });
    if (const auto* visibility = std::get_if<Visibility>(&event)) {
        is_visible_ = visibility->is_visible;
        if (!is_visible_) handle(Interruption{});
        app_.profile.save_unsaved();  // a hidden page may never be woken again
        app_.profile.refresh();
    }
    // The second half of a double click was meant for the screen that the first half closed.
    const auto* pointer = std::get_if<PointerEvent>(&event);
    if (pointer != nullptr && pointer->gesture == Gesture::press && std::exchange(is_new_screen_, false) &&
        pointer->is_double_click)
        return;

    Command command = app_.controls.handle(event, app_.settings.keys);
    if (const auto* key = std::get_if<KeyEvent>(&event)) {
        if (app_.input_mode == InputMode::typing) command = command_while_typing(*key);
        if (is_one_button_menu()) command = one_button_.translate(*key, command);
    }
    if (command.action != Action::none || command.key != Key::none) obey(command);
    if (pace() == 0) app_.controls.end_tick();  // or a tap made now would wait for the next tick
    if (command.action != Action::point) save_settings();
}

void ScreenStack::save_settings() {
    if (app_.settings == saved_) return;
    app_.profile.save_settings(saved_, app_.settings);
    saved_ = app_.settings;
    show_warnings();
}

void ScreenStack::save_on_leaving() {
    save_settings();
    app_.profile.save_unsaved();
    show_warnings();
    if (is_open_ && app_.profile.has_unsaved())
        print_warning("The latest settings or records could not be saved, and are lost.");
}

void ScreenStack::show_warnings() {
    for (const std::string& warning : app_.profile.take_warnings()) {
        print_warning(warning);
        app_.notice += (app_.notice.empty() ? "" : " ") + warning;
    }
}

void ScreenStack::obey(Command command) {
    if (const Action hinted = command.action == Action::press ? hint_at(hints(), command.at) : Action::none;
        hinted != Action::none) {
        command.action = hinted;
        app_.controls.spend_press();
    }
    if (app_.job) return obey_during_job(command);
    const Action action = command.action;
    // A notice outlasts a hand that is still on the paddle.
    const bool is_steering = is_move(action) && app_.input_mode != InputMode::menu;
    if (action != Action::point && action != Action::release && action != Action::interrupt && !is_steering)
        app_.notice.clear();

    if (app_.input_mode != InputMode::capture) {
        if (action == Action::mute) app_.settings.muted = !app_.settings.muted;
        if (action == Action::fullscreen) app_.settings.fullscreen = !app_.settings.fullscreen;
    }
    go(stack_.back()->handle(command, app_));
    if (app_.job) work();  // most are over at once
}

/// Of the other commands only the latest of a drag is kept, so that a held key cannot queue up work.
void ScreenStack::obey_during_job(const Command& command) {
    const Action action = command.action;
    if (action == Action::back) app_.job.reset();
    if (action != Action::point && action != Action::release && action != Action::interrupt) return;
    std::erase_if(held_back_, [&](const Command& earlier) { return earlier.action == action; });
    held_back_.push_back(command);
}

bool ScreenStack::work() {
    if (const std::shared_ptr<LongJob> job = app_.job) {
        const std::optional<double> share = job->advance(app_);
        job_progress_ = share.value_or(0);
        if (!share && app_.job == job) app_.job.reset();
    }
    if (!app_.job) {
        for (const Command& command : std::exchange(held_back_, {})) obey(command);
    }
    return app_.job != nullptr;
}

void ScreenStack::go(const Navigation& navigation) {
    if (!std::holds_alternative<Stay>(navigation)) app_.profile.refresh();  // another copy may have saved
    if (std::holds_alternative<Quit>(navigation)) {
        while (stack_.size() > 1) go(GoBack{});
        save_on_leaving();
        is_open_ = false;
    } else if (std::holds_alternative<GoBack>(navigation)) {
        app_.job.reset();
        const std::shared_ptr<Screen> closed = stack_.back();
        stack_.pop_back();
        closed->leave(app_);
        stack_.back()->uncover(app_);
    } else if (const auto* next = std::get_if<SwitchTo>(&navigation)) {
        go(GoBack{});
        go(next->screen);
    } else if (const auto* screen = std::get_if<std::shared_ptr<Screen>>(&navigation)) {
        stack_.push_back(*screen);
        go(stack_.back()->enter(app_));
    }
    app_.input_mode = top().input_mode();
    if (std::holds_alternative<Stay>(navigation)) return;
    app_.controls.spend_press();
    one_button_ = {};
    is_new_screen_ = true;
}

void ScreenStack::open(const std::function<std::shared_ptr<Screen>(AppState&)>& make_screen) {
    try {
        const std::shared_ptr<Screen> screen = make_screen(app_);
        while (stack_.size() > 1) go(GoBack{});
        app_.notice.clear();
        go(screen);
    } catch (const BadInput& error) {
        obey({Action::interrupt});
        app_.notice = error.what();
    }
}

void ScreenStack::tick() {
    if (pace() == 0) return;  // an earlier tick of this frame has stopped the game
    app_.tone.reset();
    stack_.back()->tick(app_);
    app_.input_mode = top().input_mode();
    show_warnings();
    if (!top().runs_in_real_time()) app_.controls.end_tick();
}

void ScreenStack::keep_up(double seconds) {
    for (const std::shared_ptr<Screen>& screen : stack_) {
        if (screen->runs_in_real_time()) screen->keep_up(seconds, app_);
    }
    app_.input_mode = top().input_mode();
    if (!is_being_played()) app_.profile.save_unsaved_now_and_then();  // a slow disk would cost a frame
}

bool ScreenStack::is_idle() const {
    return pace() == 0 && !app_.job && held_back_.empty() &&
           std::ranges::none_of(stack_, &Screen::runs_in_real_time);
}

double ScreenStack::pace() const {
    return is_visible_ && !app_.job ? top().pace(app_) : 0;
}

const Canvas& ScreenStack::draw(double blend) {
    canvas_.palette = app_.settings.high_contrast ? high_contrast_palette : Palette{};
    canvas_.shapes.clear();
    top().draw(canvas_, app_, blend);
    draw_hints(canvas_, hints());
    if (app_.job) draw_progress(canvas_, app_.job->label(), job_progress_);
    if (!app_.notice.empty()) draw_notice(canvas_, app_.notice);
    return canvas_;
}

std::vector<Hint> ScreenStack::hints() const {
    if (app_.job) return {hint(app_, Action::back, "cancel")};
    std::vector<Hint> row = top().hints(app_);
    if (is_one_button_menu()) row.push_back({"Hold a move key", "for Enter"});
    return row;
}

}  // namespace pong
