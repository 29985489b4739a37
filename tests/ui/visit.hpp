#pragma once

#include "game/games.hpp"
#include "storage/scratch.hpp"
#include "ui/lab/lab_screen.hpp"
#include "ui/screen_stack.hpp"
#include "ui/screens/play_screen.hpp"
#include "ui/screens/title_screen.hpp"

namespace pong {

inline constexpr double stride = 7.5;  // a classic paddle's move in one tick

/// Someone at the game, with no window: presses things, lets time pass and reads the screen.
struct Visit {
    Visit() : screens(AppState{.profile = Profile(home.folder)}) {
        for (std::size_t code = 0; code < key_count; ++code)
            app().key_labels.values[code] = "#" + std::to_string(code);
    }

    explicit Visit(const Court& court, PlayerKind first = PlayerKind::human,
                   PlayerKind second = PlayerKind::still)
        : Visit() {
        play({court, {{first, second}}, 1});
    }

    void play(const Setup& setup) { screens.go(std::make_shared<PlayScreen>(setup, app())); }

    /// Long work that the event starts is seen to its end.
    void send(const DeviceEvent& event) {
        screens.handle(event);
        while (screens.work()) {
        }
    }
    void hold(Key key) { send(KeyEvent{key, Press::down}); }
    void let_go(Key key) { send(KeyEvent{key, Press::up}); }
    void tap(Key key, int times = 1) {
        for (; times > 0; --times) {
            hold(key);
            let_go(key);
        }
    }
    void tap(PadButton button, int times = 1) {
        for (; times > 0; --times) {
            send(PadButtonEvent{0, button, Press::down});
            send(PadButtonEvent{0, button, Press::up});
        }
    }
    void point(Vec2 at) {
        send(PointerEvent{Gesture::move, at + Vec2{20, 0}});
        send(PointerEvent{Gesture::move, at - Vec2{20, 0}});
        send(PointerEvent{Gesture::move, at});
    }
    void click(Vec2 at) {
        send(PointerEvent{Gesture::press, at});
        send(PointerEvent{Gesture::release, at});
    }
    void click(std::string_view words) { click(find(words).value().at + Vec2{2, 0}); }

    void wait(int ticks) {
        for (; ticks > 0; --ticks) screens.tick();
    }
    void wait_until_still() {
        for (int left = 3600 * ticks_per_second; left > 0 && screens.pace() > 0; --left) screens.tick();
    }

    /// Both of two people press a key, and the count of three runs out.
    void get_ready() {
        tap(Key::w);
        tap(Key::up);
        wait(3 * ticks_per_second / 2);
    }

    /// The frontmost text that has these words in it.
    std::optional<Text> find(std::string_view words) {
        std::optional<Text> found;
        for (const Shape& shape : screens.draw(1).shapes) {
            const Text* text = std::get_if<Text>(&shape);
            if (text != nullptr && mentions(text->text, words)) found = *text;
        }
        return found;
    }
    bool sees(std::string_view words) { return find(words).has_value(); }

    template <class Kind>
    int count() {
        return static_cast<int>(std::ranges::count_if(
            screens.draw(1).shapes, [](const Shape& shape) { return std::holds_alternative<Kind>(shape); }));
    }
    int heard(Cue cue) { return static_cast<int>(std::ranges::count(app().sounds, cue, &Sound::cue)); }

    template <class Kind>
    bool is_on() const {
        return dynamic_cast<const Kind*>(&screens.top()) != nullptr;
    }

    AppState& app() { return screens.app(); }
    const RecordedGame& game() const {
        if (is_on<LabScreen>()) return dynamic_cast<const LabScreen&>(screens.top()).game();
        return dynamic_cast<const PlayScreen&>(screens.top()).game();
    }
    const Match& match() const { return game().match(); }
    Vec2 paddle(Player player = Player::one) const { return match().world.paddles[player].value().position; }

    Scratch home;
    ScreenStack screens;
};

}  // namespace pong
