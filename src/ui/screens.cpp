#include "ui/screens.hpp"

#include "ui/hud.hpp"

namespace pong {
namespace {

void draw_notice(Canvas& canvas, const std::string& notice) {
    const double width = std::min(text_width(notice, 17) + 1, 1100.0);
    Canvas words;
    const double bottom =
        words.paragraph(notice, {640, 96}, width, {17, canvas.palette.bright, Align::centre}, 5);
    draw_panel(canvas, {{616 - width / 2, 72}, {664 + width / 2, bottom}});
    canvas.shapes.insert(canvas.shapes.end(), words.shapes.begin(), words.shapes.end());
}

}  // namespace

Screens::Screens(Shell shell) : shell_(std::move(shell)) {
    stack_.emplace_back(TitleScreen(shell_));
}

void Screens::handle(const DeviceEvent& event) {
    if (std::holds_alternative<QuitRequest>(event)) go(Quit{});
    if (const auto* file = std::get_if<FileDropped>(&event)) open_file(file->path);
    const Command command = shell_.controls.handle(event, shell_.settings.keys);
    if (command.action != Action::none || command.key != Key::none) obey(command);
}

void Screens::obey(Command command) {
    if (const Action hinted = command.action == Action::press ? hint_at(hints(), command.at) : Action::none;
        hinted != Action::none) {
        command.action = hinted;
        shell_.controls.spend_press();
    }
    const Action action = command.action;
    if (action != Action::point && action != Action::release && action != Action::interrupt)
        shell_.notice.clear();

    if (action == Action::mute) shell_.settings.muted = !shell_.settings.muted;
    if (action == Action::fullscreen) shell_.settings.fullscreen = !shell_.settings.fullscreen;
    go(std::visit([&](auto& screen) { return screen.handle(command, shell_); }, stack_.back()));
}

void Screens::go(const Next& next) {
    if (std::holds_alternative<Stay>(next)) return;
    if (std::holds_alternative<Quit>(next)) is_open_ = false;
    if (std::holds_alternative<GoBack>(next)) stack_.pop_back();
    if (const auto* game = std::get_if<OpenGame>(&next)) stack_.emplace_back(PlayScreen(game->setup));
    shell_.controls.spend_press();
}

void Screens::open_file(const std::string& path) {
    try {
        const Court court = load_court(path);
        const Who second = court.world.paddles[Player::one] ? shell_.settings.opponent : Who::human;
        while (stack_.size() > 1) go(GoBack{});
        shell_.notice.clear();
        go(OpenGame{{court, {{Who::human, second}}, shell_.new_seed()}});
    } catch (const BadInput& error) {
        obey({Action::interrupt});
        shell_.notice = error.what();
    }
}

void Screens::tick() {
    if (pace() == 0) return;  // an earlier tick of this frame has stopped the game
    std::visit([&](auto& screen) { screen.tick(shell_); }, stack_.back());
    shell_.controls.end_tick();
}

double Screens::pace() const {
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
