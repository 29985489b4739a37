#pragma once

#include "game/games.hpp"
#include "sdl/glyphs.hpp"
#include "storage/languages/language.hpp"
#include "storage/scratch.hpp"
#include "testing.hpp"
#include "ui/menus/title_screen.hpp"
#include "ui/play/play_screen.hpp"
#include "ui/screen_stack.hpp"

namespace pong {

inline constexpr double stride = 7.5;  // a classic paddle's move in one tick

/// Someone at the game, with no window: presses things, lets time pass and reads the screen.
struct Visit {
    Visit() : screens(AppState{.profile = Profile(home.folder), .font = std::make_shared<Glyphs>()}) {
        for (std::size_t code = 0; code < key_count; ++code)
            app().key_labels.values[code] = "#" + std::to_string(code);
        app().key_labels[Key::enter] = "Enter";
        app().key_labels[Key::escape] = "Esc";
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
    void finger(Gesture gesture, Vec2 at, std::int64_t which = 1) {
        send(PointerEvent{gesture, at, false, which});
    }
    void touch(Vec2 at, std::int64_t which = 1) {
        finger(Gesture::press, at, which);
        finger(Gesture::release, at, which);
    }
    void swipe(Vec2 from, Vec2 to) {
        finger(Gesture::press, from);
        finger(Gesture::move, (from + to) / 2);
        finger(Gesture::release, to);
    }

    /// Each character comes with a key that says nothing of it, as on a keyboard of another layout.
    void type(std::string_view text) {
        for (const std::string_view character : characters(text)) {
            send(KeyEvent{Key::one, Press::down, false, std::string(character)});
            let_go(Key::one);
        }
    }

    // These work a control by its label, and scroll to it first.
    void click(std::string_view label) { click(bring_into_sight(label).centre()); }
    void touch(std::string_view label) { touch(bring_into_sight(label).centre()); }
    void focus_on(std::string_view label) {
        const std::string wanted = control(label).label;
        for (int tries = 0; tries < 500 && focused() != wanted; ++tries) {
            const Item& goal = *find_control(label);  // first, since it draws, and that replaces every item
            const Item* now = screens.panel().focused();
            const bool is_passed = now->scroll == goal.scroll && now->box.centre().y == goal.box.centre().y;
            tap(now->adjust || screens.panel().is_typing() ? Key::down
                : is_passed && now > &goal                 ? Key::left
                                                           : Key::right);
        }
        REQUIRE(focused() == wanted);
    }
    void choose(std::string_view label) {
        focus_on(label);
        tap(Key::enter);
    }

    /// The same for one that a result may keep behind More.
    void click_on_result(std::string_view label) {
        if (!offers(label)) click("More");
        click(label);
    }

    /// The control with just this label, or else the first that has these words in its label or value.
    const Item* find_control(std::string_view label) {
        screens.draw(1);
        const std::vector<Item>& items = screens.panel().declared().items;
        auto found = std::ranges::find(items, label, &Item::label);
        if (found == items.end())
            found = std::ranges::find_if(
                items, [&](const Item& item) { return mentions(item.label + " " + item.value, label); });
        return found == items.end() ? nullptr : &*found;
    }
    /// A copy, since the next drawing replaces every item.
    Item control(std::string_view label) {
        INFO("Looking for " << label << " in: " << words());
        const Item* found = find_control(label);
        REQUIRE(found != nullptr);
        return *found;
    }
    bool offers(std::string_view label) { return find_control(label) != nullptr; }
    std::string focused() {
        screens.draw(1);
        return screens.panel().focused() != nullptr ? screens.panel().focused()->label : "";
    }
    Box bring_into_sight(std::string_view label) {
        for (int turns = 0; turns < 500; ++turns) {
            const Item item = control(label);
            if (screens.panel().visible_part(item).size().y >= least_target - 0.5 || !item.scroll) break;
            const Box window = screens.panel().declared().scrolls[*item.scroll].window;
            send(PointerEvent{
                item.box.centre().y < window.centre().y ? Gesture::wheel_up : Gesture::wheel_down,
                window.centre()});
        }
        return screens.panel().visible_part(control(label));
    }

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

    /// All the text that is drawn, in order, so that a sentence that has wrapped is whole.
    std::string words() {
        std::string all;
        for (const Shape& shape : screens.draw(1).shapes) {
            if (const Text* text = std::get_if<Text>(&shape)) all += text->text + " ";
        }
        return all;
    }
    bool sees(std::string_view phrase) { return mentions(words(), phrase); }

    int heard(Cue cue) { return static_cast<int>(std::ranges::count(app().sounds, cue, &Sound::cue)); }

    template <class Kind>
    bool is_on() const {
        return dynamic_cast<const Kind*>(&screens.top()) != nullptr;
    }

    AppState& app() { return screens.app(); }
    const RecordedGame& game() const { return *screens.top().game(); }
    const Match& match() const { return game().match(); }
    Vec2 paddle(Player player = Player::one) const { return match().world.paddles[player].value().position; }

    Speaking speaking{spoken_language()};  // whatever is chosen on a visit ends with it
    Scratch home;
    ScreenStack screens;
};

}  // namespace pong
