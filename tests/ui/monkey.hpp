#pragma once

#include "ui/fit.hpp"

// Random keys, clicks, fingers, typing, pads, resizes and focus changes.
namespace pong {

template <class Value>
Value any_of(Random& random, std::initializer_list<Value> values) {
    return values.begin()[random.next() % values.size()];
}

/// Half of the time it is on a control, and otherwise anywhere in the window or just outside.
inline Vec2 any_place(Visit& visit, Random& random) {
    Box box = grown(visit.screens.draw(1).whole(), 50);
    const std::vector<Item>& items = visit.screens.panel().declared().items;
    if (!items.empty() && random.next() % 2 == 0) box = items[random.next() % items.size()].box;
    const double x = random.between(box.low.x, box.high.x);
    return {x, random.between(box.low.y, box.high.y)};
}

inline void point_at_random(Visit& visit, Random& random) {
    const Vec2 at = any_place(visit, random);
    const auto finger = static_cast<std::int64_t>(random.next() % 3);
    const bool is_double_click = random.next() % 8 == 0;
    switch (random.next() % 8) {
        case 0:
            return visit.send(
                PointerEvent{static_cast<Gesture>(random.next() % count_of<Gesture>), at, is_double_click});
        case 1: return visit.point(at);
        case 2:
        case 3:
            return visit.finger(any_of(random, {Gesture::press, Gesture::move, Gesture::release}), at,
                                finger);
        case 4: return visit.swipe(at, any_place(visit, random));
        case 5: return visit.touch(at, finger);
        default: return visit.click(at);
    }
}

inline void type_at_random(Visit& visit, Random& random) {
    const auto text = any_of<std::string>(random, {"-2", "0", "1,5", "1e308", "-", "99999999", "10.0.0.1",
                                                   "[", "é", "\xFF", " ", "{0}", "K7M2-QX9P"});
    switch (random.next() % 5) {
        case 0: return visit.send(TextEvent{text});
        case 1: return visit.send(any_of(random, {ClipboardKey::copy, ClipboardKey::paste}));
        case 2: return visit.tap(any_of(random, {Key::backspace, Key::forward_delete}));
        default: return visit.type(text);
    }
}

inline void disturb_window(Visit& visit, Random& random) {
    if (random.next() % 2 == 0)
        return visit.send(any_of<DeviceEvent>(random, {Interruption{}, Visibility{false}, WindowShifted{}}));
    const Vec2 shape = random.next() % 4 == 0
                           ? any_of<Vec2>(random, {{1, 1}, {3000, 40}, {40, 3000}, {360, 280}})
                           : window_shapes.at(random.next() % window_shapes.size());
    visit.screens.resize(canvas_size_for(shape, Growth::slowly));
}

inline void do_something(Visit& visit, Random& random) {
    using enum Key;
    const Key key = any_of(random, {up, down, left, right, right, enter, enter, escape, space, tab, w, b, e,
                                    r, m, p, comma, period, f11});
    const Press press = any_of(random, {Press::down, Press::repeat, Press::up});
    const auto pad = static_cast<int>(random.next() % most_pads);
    const bool is_rare = random.next() % 4 == 0;
    switch (random.next() % 16) {
        case 0: return visit.send(KeyEvent{static_cast<Key>(random.next() % key_count), press, is_rare});
        case 1: return visit.send(KeyEvent{key, press});
        case 2:
            return visit.send(
                PadButtonEvent{pad, static_cast<PadButton>(random.next() % count_of<PadButton>), press});
        case 3: return visit.send(PadStickEvent{pad, is_rare ? Axis::x : Axis::y, random.between(-1, 1)});
        case 4: return disturb_window(visit, random);
        case 5: return visit.send(Visibility{true});
        case 6: return visit.wait(static_cast<int>(random.next() % 200));
        case 7: return type_at_random(visit, random);
        case 8:
        case 9:
        case 10:
        case 11: return point_at_random(visit, random);
        default: return visit.tap(key);
    }
}

/// Whatever has happened, the screen has something to press, or is a game's last moment.
inline void check_way_on(Visit& visit) {
    visit.screens.draw(1);
    if (visit.screens.panel().declared().items.empty() && visit.screens.top().pace() == 0)
        FAIL("Nothing can be pressed, and nothing moves: " << visit.words());
}

/// In sight, of the usual size, and with nothing held down.
inline void restore_window(Visit& visit) {
    visit.send(Visibility{true});
    visit.send(Interruption{});
    visit.screens.resize(Canvas{}.size);
}

/// Esc leads out of everything, but for a pause or a question, which has a button for it.
inline void step_towards_title(Visit& visit) {
    restore_window(visit);
    speak(Language{});  // it may have chosen another
    const Item* leave = visit.find_control("Leave");
    if (leave != nullptr && leave->label.starts_with("Leave")) return visit.click("Leave");
    visit.tap(Key::escape);
}

}  // namespace pong
