#include "ui/screen_stack.hpp"

#include <fmt/format.h>

#include <utility>

#include "ui/picture/hud.hpp"

namespace pong {
namespace {

void draw_notice(Canvas& canvas, const std::string& notice) {
    // Narrow enough to stay clear of the lab's panel.
    const double width = std::min(text_width(notice, 17) + 1, 800.0);
    constexpr double left = 64;
    Canvas words;
    const double bottom = words.paragraph(notice, {left, 96}, width, {17, canvas.palette.bright}, 8);
    draw_panel(canvas, {{left - 20, 72}, {left + width + 20, bottom}});
    canvas.shapes.insert(canvas.shapes.end(), words.shapes.begin(), words.shapes.end());
}

}  // namespace

ScreenStack::ScreenStack(AppState app) : app_(std::move(app)), saved_(app_.settings) {
    stack_.emplace_back(TitleScreen(app_));
    show_warnings();
}

void ScreenStack::handle(const DeviceEvent& event) {
    if (std::holds_alternative<QuitRequest>(event)) go(Quit{});
    if (const auto* file = std::get_if<FileDropped>(&event)) open_file(file->path);
    if (const auto* visibility = std::get_if<Visibility>(&event)) {
        is_visible_ = visibility->is_visible;
        if (!is_visible_) handle(Interruption{});
    }
    // The second half of a double click was meant for the screen that the first half closed.
    const auto* pointer = std::get_if<PointerEvent>(&event);
    if (pointer != nullptr && pointer->gesture == Gesture::press && std::exchange(is_new_screen_, false) &&
        pointer->is_double_click)
        return;

    const Command command = app_.controls.handle(event, app_.settings.keys);
    if (command.action != Action::none || command.key != Key::none) obey(command);
    if (command.action != Action::point) save_settings();
}

void ScreenStack::save_settings() {
    if (app_.settings == saved_) return;
    app_.profile.save_settings(saved_, app_.settings);
    saved_ = app_.settings;
    show_warnings();
}

void ScreenStack::show_warnings() {
    for (const std::string& warning : app_.profile.take_warnings()) {
        fmt::print(stderr, "pong: warning: {}\n", warning);
        app_.notice += (app_.notice.empty() ? "" : " ") + warning;
    }
}

void ScreenStack::obey(Command command) {
    if (const Action hinted = command.action == Action::press ? hint_at(hints(), command.at) : Action::none;
        hinted != Action::none) {
        command.action = hinted;
        app_.controls.spend_press();
    }
    const Action action = command.action;
    // A notice outlasts a hand that is still on the paddle.
    const bool is_steering =
        action >= Action::up && action <= Action::right && std::holds_alternative<PlayScreen>(top());
    if (action != Action::point && action != Action::release && action != Action::interrupt && !is_steering)
        app_.notice.clear();

    const auto* keys = std::get_if<KeysScreen>(&top());
    if (keys == nullptr || !keys->is_listening()) {
        if (action == Action::mute) app_.settings.muted = !app_.settings.muted;
        if (action == Action::fullscreen) app_.settings.fullscreen = !app_.settings.fullscreen;
    }
    go(std::visit([&](auto& screen) { return screen.handle(command, app_); }, stack_.back()));
}

void ScreenStack::go(const Navigation& next) {
    if (std::holds_alternative<Stay>(next)) return;
    if (std::holds_alternative<Quit>(next)) {
        while (stack_.size() > 1) go(GoBack{});
        is_open_ = false;
    }
    if (std::holds_alternative<GoBack>(next)) {
        if (const auto* play = std::get_if<PlayScreen>(&top())) play->leave(app_);
        stack_.pop_back();
    }
    if (std::holds_alternative<OpenReplayList>(next)) stack_.emplace_back(ReplayList(app_));
    if (std::holds_alternative<OpenLesson>(next)) stack_.emplace_back(LessonScreen());
    if (const auto* viewing = std::get_if<OpenReplay>(&next))
        stack_.emplace_back(ReplayScreen(viewing->replay, app_));
    if (std::holds_alternative<OpenSettings>(next)) stack_.emplace_back(SettingsScreen(app_));
    if (std::holds_alternative<OpenKeys>(next)) stack_.emplace_back(KeysScreen());
    if (const auto* game = std::get_if<OpenGame>(&next)) stack_.emplace_back(PlayScreen(*game, app_));
    app_.controls.spend_press();
    is_new_screen_ = true;
}

void ScreenStack::open_file(const std::string& path) {
    try {
        const Court court = load_court(path);
        while (stack_.size() > 1) go(GoBack{});
        app_.notice.clear();
        go(OpenGame{person_against(app_.settings.opponent, court, app_.new_seed())});
    } catch (const BadInput& error) {
        obey({Action::interrupt});
        app_.notice = error.what();
    }
}

void ScreenStack::tick() {
    if (pace() == 0) return;  // an earlier tick of this frame has stopped the game
    app_.tone.reset();
    std::visit([&](auto& screen) { screen.tick(app_); }, stack_.back());
    show_warnings();
    app_.controls.end_tick();
}

double ScreenStack::pace() const {
    if (!is_visible_) return 0;
    return std::visit([&](const auto& screen) { return screen.pace(app_); }, top());
}

const Canvas& ScreenStack::draw(double blend) {
    canvas_.palette = app_.settings.high_contrast ? high_contrast_palette : Palette{};
    canvas_.shapes.clear();
    std::visit([&](const auto& screen) { screen.draw(canvas_, app_, blend); }, top());
    draw_hints(canvas_, hints());
    if (!app_.notice.empty()) draw_notice(canvas_, app_.notice);
    return canvas_;
}

std::vector<Hint> ScreenStack::hints() const {
    return std::visit([&](const auto& screen) { return screen.hints(app_); }, top());
}

}  // namespace pong
