#include "ui/screen_stack.hpp"

#include <algorithm>
#include <utility>

#include "storage/links/link.hpp"
#include "storage/output.hpp"
#include "ui/hooks.hpp"
#include "ui/menus/title_screen.hpp"
#include "ui/play/sound/soundtrack.hpp"

namespace pong {

ScreenStack::ScreenStack(AppState app) : app_(std::move(app)), saved_(app_.settings) {
    canvas_.font = app_.font.get();
    stack_.push_back({std::make_shared<TitleScreen>(app_)});
    show_warnings();
}

void ScreenStack::handle(const DeviceEvent& event) {
    if (std::holds_alternative<QuitRequest>(event)) go(Quit{});
    if (const auto* file = std::get_if<FileDropped>(&event))
        open([&](AppState& app) { return screen_for_file(file->path, app); });
    if (const auto* key = std::get_if<ClipboardKey>(&event);
        key != nullptr && *key == ClipboardKey::paste && !panel().is_typing()) {
        if (const std::string text = app_.clipboard->read(); has_link(text))
            return open([&](AppState& app) { return screen_for_pasted_link(text, app); });
    }
    if (const auto* visibility = std::get_if<Visibility>(&event)) {
        is_visible_ = visibility->is_visible;
        if (!is_visible_) handle(Interruption{});
        app_.profile.save_unsaved();  // a hidden page may never be woken again
        app_.profile.refresh();
    }
    if (is_stale_) draw(1);

    // The second half of a double click was meant for what the first half closed.
    if (const auto* pointer = std::get_if<PointerEvent>(&event);
        pointer != nullptr && pointer->gesture == Gesture::press) {
        const std::string view = std::to_string(stack_.size()) + panel().declared().view;
        if (std::exchange(view_at_press_, view) != view && pointer->is_double_click) return;
    }

    Command command = app_.controls.handle(event, app_.settings.keys);
    const bool is_text = panel().is_typing() && !command.text.empty();
    if (const std::optional<OneButton::Place> place = one_button_place(); place && !is_text)
        command = one_button_.translate(event, command, *place);
    if (is_move(command.action) && keys() == Keys::choose && app_.controls.is_pad_held(command.action))
        pad_repeat_ = PadRepeat{command.action};
    if (command.action != Action::none || command.key != Key::none) obey_unless_doubtful(command);
    if (pace() == 0) app_.controls.end_tick();  // or a tap made now would wait for the next tick
    if (command.action != Action::point) save_settings();
}

/// Nothing if one-button play is off. While a key is being chosen, a long hold goes back as it does in a
/// game.
std::optional<OneButton::Place> ScreenStack::one_button_place() const {
    if (!app_.settings.one_button) return std::nullopt;
    return app_.input_mode == InputMode::menu ? OneButton::Place::menu : OneButton::Place::game;
}

void ScreenStack::resize(Vec2 size) {
    is_stale_ |= std::exchange(canvas_.size, size) != size;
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
    for (const Message& warning : app_.profile.take_warnings()) {
        print_warning(warning.english);
        app_.notice += (app_.notice.empty() ? "" : " ") + warning.translated();
    }
}

/// A point that waits is text if a digit comes next, and its shortcut if anything else does.
void ScreenStack::obey_unless_doubtful(const Command& command) {
    const bool decides =
        !command.text.empty() || (command.action != Action::none && command.action != Action::point);
    if (waiting_point_ && decides) {
        Command point = std::exchange(waiting_point_, std::nullopt)->command;
        if (typed_number(command.text)) point.action = Action::type;
        obey(point);
    }
    if (keys() == Keys::choose && panel().is_doubtful_point(command)) {
        waiting_point_ = WaitingPoint{command};
    } else {
        obey(command);
    }
}

void ScreenStack::wait_on_point(double seconds) {
    if (!waiting_point_) return;
    waiting_point_->seconds_left -= seconds;
    if (waiting_point_->seconds_left <= 0) obey(std::exchange(waiting_point_, std::nullopt)->command);
}

void ScreenStack::obey(const Command& command) {
    if (is_stale_) draw(1);
    if (app_.job) return obey_during_job(command);
    if (use_folder_offer(command)) return;
    clear_notice(command);
    const bool is_used = work_panel(command);
    if (is_used && command.action == Action::press) app_.controls.spend_press_of(command.finger);
    if (!is_used && command.action == Action::mute) app_.settings.muted = !app_.settings.muted;
    if (!is_used && command.action == Action::fullscreen)
        app_.settings.fullscreen = !app_.settings.fullscreen;
    if (const std::optional<std::string> typed = stack_.back().panel.take_mistyped())
        app_.notice = tr("“{text}” is not a number.", {{"text", *typed}});
    if (command.action == Action::point && !is_used) return;
    settle();
    if (app_.job) work();  // most are over at once
}

/// Says whether the command was used. A menu then ticks, unless its control has a sound of its own.
bool ScreenStack::work_panel(const Command& command) {
    const Action action = command.action;
    const bool is_choice =
        is_move(action) || action == Action::confirm || action == Action::back || action == Action::release;
    const bool ticks = is_choice && keys() == Keys::choose && !panel().is_typing();
    const std::size_t sounds_before = app_.sounds.size();
    const bool is_used = active_panel().handle(command, keys(), *app_.clipboard);
    if (is_used && ticks && app_.sounds.size() == sounds_before)
        app_.sounds.push_back({.cue = Cue::menu,
                               .semitones = is_move(action)          ? 0.0
                                            : action == Action::back ? -5.0
                                                                     : 7.0});
    return is_used;
}

bool ScreenStack::offers_folder() const {
    return is_notice_shown() && app_.folder_offer &&
           app_.notice.find(app_.folder_offer->words) != std::string::npos;
}

/// Its key is the one that saves, since all is saved for as long as the notice lasts.
bool ScreenStack::use_folder_offer(const Command& command) {
    const bool is_text = takes_text() && !command.text.empty();
    if (!offers_folder() || is_text || !notice_panel_.handle(command, Keys::steer, *app_.clipboard))
        return false;
    if (command.action == Action::press) app_.controls.spend_press_of(command.finger);
    is_stale_ = true;
    return true;
}

/// A press does not clear it until it is let go, or the controls would move from under it.
void ScreenStack::clear_notice(const Command& command) {
    const Action action = command.action;
    if (action == Action::press) notice_at_press_ = app_.notice;
    const bool is_read = action == Action::release ? app_.notice == notice_at_press_
                                                   : !is_pointing(action) && action != Action::interrupt;
    if (is_read && is_notice_shown() && !command.is_repeat) app_.notice.clear();
}

/// While a person is steering it waits, since the court would have to shrink for it. It does not wait
/// over a screen that talks to another machine, where somebody else may be waiting.
bool ScreenStack::is_notice_shown() const {
    const bool is_urgent = std::any_of(stack_.begin(), stack_.end() - 1,
                                       [](const Level& level) { return level.screen->runs_in_real_time(); });
    return !app_.notice.empty() && (app_.input_mode == InputMode::menu || pace() == 0 || is_urgent);
}

/// Call after a screen has had its say.
void ScreenStack::settle() {
    is_stale_ = true;
    if (const std::optional<Navigation> next = std::exchange(app_.navigation, std::nullopt)) go(*next);
    app_.input_mode = question_ ? InputMode::menu : top().input_mode();
}

/// Of the other commands only the latest of a drag is kept, so that a held key cannot queue up work.
void ScreenStack::obey_during_job(const Command& command) {
    const Action action = command.action;
    const bool is_used = overlay_.handle(command, Keys::steer, *app_.clipboard);
    if (action == Action::back) app_.job.reset();
    is_stale_ |= !app_.job;
    if (is_used) return;
    if (action != Action::point && action != Action::release && action != Action::interrupt) return;
    std::erase_if(held_back_, [&](const Command& earlier) { return earlier.action == action; });
    held_back_.push_back(command);
}

bool ScreenStack::work() {
    if (const std::shared_ptr<LongJob> job = app_.job) {
        const std::optional<double> share = job->advance(app_);
        job_progress_ = share.value_or(0);
        if (!share && app_.job == job) app_.job.reset();
        settle();
    }
    if (!app_.job) {
        for (const Command& command : std::exchange(held_back_, {})) obey(command);
    }
    return app_.job != nullptr;
}

void ScreenStack::go(const Navigation& navigation) {
    app_.profile.refresh();  // another copy may have saved
    question_.reset();
    if (std::holds_alternative<Quit>(navigation)) {
        while (stack_.size() > 1) go(GoBack{});
        save_on_leaving();
        is_open_ = false;
    } else if (std::holds_alternative<GoBack>(navigation) && stack_.size() > 1) {
        app_.job.reset();
        const std::shared_ptr<Screen> closed = stack_.back().screen;
        stack_.pop_back();
        closed->leave();
        stack_.back().screen->uncover();
    } else if (const auto* next = std::get_if<SwitchTo>(&navigation)) {
        go(GoBack{});
        go(next->screen);
    } else if (const auto* question = std::get_if<Question>(&navigation)) {
        question_ = *question;
        overlay_ = {};
    } else if (const auto* screen = std::get_if<std::shared_ptr<Screen>>(&navigation)) {
        stack_.push_back({*screen});
        stack_.back().screen->enter();
    }
    app_.controls.spend_press();
    one_button_ = {};
    pad_repeat_.reset();
    waiting_point_.reset();
    settle();
}

void ScreenStack::open(const std::function<std::shared_ptr<Screen>(AppState&)>& make_screen) {
    try {
        const auto open_it = [this, screen = make_screen(app_)] {
            while (stack_.size() > 1) go(GoBack{});
            app_.notice.clear();
            go(screen);
            save_settings();  // a link to a game may have drawn the player's name
        };
        if (std::ranges::none_of(stack_, [](const Level& level) { return level.screen->has_play_to_lose(); }))
            return open_it();
        obey({Action::interrupt});
        go(Question{tr("Open it? The game that you are playing will be lost."), tr("Open"), open_it});
    } catch (const BadInput& error) {
        obey({Action::interrupt});
        app_.notice = error.what();
    }
}

void ScreenStack::tick() {
    if (pace() == 0) return;  // an earlier tick of this frame has stopped the game
    app_.tone.reset();
    stack_.back().screen->tick();
    settle();
    show_warnings();
    if (!top().runs_in_real_time()) app_.controls.end_tick();
}

void ScreenStack::keep_up(double seconds) {
    for (const Level& level : stack_) {
        if (level.screen->runs_in_real_time()) level.screen->keep_up(seconds);
    }
    settle();
    if (const std::optional<OneButton::Place> place = one_button_place()) {
        if (const std::optional<Command> hold = one_button_.wait(seconds, *place)) obey(*hold);
        save_settings();
    }
    repeat_pad(seconds);
    wait_on_point(seconds);
    if (!is_being_played()) app_.profile.save_unsaved_now_and_then();  // a slow disk would cost a frame
}

void ScreenStack::repeat_pad(double seconds) {
    constexpr double seconds_between_repeats = 0.07;
    if (pad_repeat_ && (keys() != Keys::choose || !app_.controls.is_pad_held(pad_repeat_->way)))
        pad_repeat_.reset();
    if (!pad_repeat_) return;
    pad_repeat_->seconds_left -= seconds;
    if (pad_repeat_->seconds_left > 0) return;
    pad_repeat_->seconds_left = seconds_between_repeats;
    obey({.action = pad_repeat_->way, .is_repeat = true});
    save_settings();
}

bool ScreenStack::has_online_play_to_lose() const {
    return std::ranges::any_of(stack_, [](const Level& level) {
        return level.screen->runs_in_real_time() && level.screen->has_play_to_lose();
    });
}

bool ScreenStack::is_idle() const {
    return pace() == 0 && !app_.job && held_back_.empty() && !one_button_.is_held() && !pad_repeat_ &&
           !waiting_point_ &&
           std::ranges::none_of(stack_, [](const Level& level) { return level.screen->runs_in_real_time(); });
}

double ScreenStack::pace() const {
    return is_visible_ && !app_.job && !question_ ? top().pace() : 0;
}

music::Mood ScreenStack::mood() const {
    if (!is_open_) return {};  // quitting uncovers the title
    std::optional<music::Mood> mood;
    for (auto level = stack_.rbegin(); !mood; ++level) {  // the title has one
        const Screen& screen = *level->screen;
        mood = screen.mood();
        if (!mood && screen.game() != nullptr) mood = mood_of(*screen.game());
    }
    mood->has_ball_tone = tone().has_value();
    return *mood;
}

bool ScreenStack::takes_text() const {
    const Item* focused = panel().focused();
    return keys() == Keys::choose && focused != nullptr && focused->entry;
}

}  // namespace pong
