#include "ui/screens.hpp"

#include <fmt/format.h>

#include <utility>

#include "ui/hud.hpp"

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

Screens::Screens(Shell shell) : shell_(std::move(shell)), saved_(shell_.settings) {
    stack_.emplace_back(TitleScreen(shell_));
    show_warnings();
}

void Screens::handle(const DeviceEvent& event) {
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

    const Command command = shell_.controls.handle(event, shell_.settings.keys);
    if (command.action != Action::none || command.key != Key::none) obey(command);
    if (command.action != Action::point) save_settings();
}

void Screens::save_settings() {
    if (shell_.settings == saved_) return;
    shell_.profile.save_settings(saved_, shell_.settings);
    saved_ = shell_.settings;
    show_warnings();
}

void Screens::show_warnings() {
    for (const std::string& warning : shell_.profile.take_warnings()) {
        fmt::print(stderr, "pong: warning: {}\n", warning);
        shell_.notice += (shell_.notice.empty() ? "" : " ") + warning;
    }
}

void Screens::obey(Command command) {
    if (const Action hinted = command.action == Action::press ? hint_at(hints(), command.at) : Action::none;
        hinted != Action::none) {
        command.action = hinted;
        shell_.controls.spend_press();
    }
    const Action action = command.action;
    // A notice outlasts a hand that is still on the paddle.
    const bool is_steering =
        action >= Action::up && action <= Action::right && std::holds_alternative<PlayScreen>(top());
    if (action != Action::point && action != Action::release && action != Action::interrupt && !is_steering)
        shell_.notice.clear();

    const auto* keys = std::get_if<KeysScreen>(&top());
    if (keys == nullptr || !keys->is_listening()) {
        if (action == Action::mute) shell_.settings.muted = !shell_.settings.muted;
        if (action == Action::fullscreen) shell_.settings.fullscreen = !shell_.settings.fullscreen;
    }
    go(std::visit([&](auto& screen) { return screen.handle(command, shell_); }, stack_.back()));
}

void Screens::go(const Next& next) {
    if (std::holds_alternative<Stay>(next)) return;
    if (std::holds_alternative<Quit>(next)) {
        while (stack_.size() > 1) go(GoBack{});
        is_open_ = false;
    }
    if (std::holds_alternative<GoBack>(next)) {
        if (const auto* play = std::get_if<PlayScreen>(&top())) play->leave(shell_);
        stack_.pop_back();
    }
    if (std::holds_alternative<OpenReplayList>(next)) stack_.emplace_back(ReplayList(shell_));
    if (std::holds_alternative<OpenLesson>(next)) stack_.emplace_back(LessonScreen());
    if (const auto* viewing = std::get_if<OpenReplay>(&next))
        stack_.emplace_back(ReplayScreen(viewing->replay, shell_));
    if (std::holds_alternative<OpenSettings>(next)) stack_.emplace_back(SettingsScreen(shell_));
    if (std::holds_alternative<OpenKeys>(next)) stack_.emplace_back(KeysScreen());
    if (const auto* game = std::get_if<OpenGame>(&next)) stack_.emplace_back(PlayScreen(*game, shell_));
    shell_.controls.spend_press();
    is_new_screen_ = true;
}

void Screens::open_file(const std::string& path) {
    try {
        const Court court = load_court(path);
        while (stack_.size() > 1) go(GoBack{});
        shell_.notice.clear();
        go(OpenGame{person_against(shell_.settings.opponent, court, shell_.new_seed())});
    } catch (const BadInput& error) {
        obey({Action::interrupt});
        shell_.notice = error.what();
    }
}

void Screens::tick() {
    if (pace() == 0) return;  // an earlier tick of this frame has stopped the game
    shell_.tone.reset();
    std::visit([&](auto& screen) { screen.tick(shell_); }, stack_.back());
    show_warnings();
    shell_.controls.end_tick();
}

double Screens::pace() const {
    if (!is_visible_) return 0;
    return std::visit([&](const auto& screen) { return screen.pace(shell_); }, top());
}

const Canvas& Screens::draw(double blend) {
    canvas_.palette = shell_.settings.high_contrast ? high_contrast_palette : Palette{};
    canvas_.shapes.clear();
    std::visit([&](const auto& screen) { screen.draw(canvas_, shell_, blend); }, top());
    draw_hints(canvas_, hints());
    if (!shell_.notice.empty()) draw_notice(canvas_, shell_.notice);
    return canvas_;
}

std::vector<Hint> Screens::hints() const {
    return std::visit([&](const auto& screen) { return screen.hints(shell_); }, top());
}

}  // namespace pong
