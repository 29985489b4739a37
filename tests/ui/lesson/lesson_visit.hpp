#pragma once

#include <string>

#include "ui/features/lesson/lessons.hpp"
#include "ui/visit.hpp"

namespace pong {

/// A lesson, opened by a link such as "bounce/2".
struct LessonVisit : Visit {
    explicit LessonVisit(const std::string& link) { open(link); }
    LessonVisit(const std::string& name, int page) : LessonVisit(name + "/" + std::to_string(page)) {}

    void open(const std::string& link) {
        screens.open([&](AppState& state) { return screen_for_lesson(link, state); });
    }
    void turn() { click(offers("Skip") ? "Skip" : "Next"); }

    void check() {
        tap(Key::enter);
        wait_until_still();
    }

    /// Moves the focused dial by this many places, and checks it.
    void answer(int places) {
        tap(places < 0 ? Key::left : Key::right, places < 0 ? -places : places);
        check();
    }

    /// 0 keeps, 1 flips and 2 makes zero.
    void mend(int vx, int vy) {
        tap(Key::right, vx);
        tap(Key::down);
        answer(vy);
    }
};

}  // namespace pong
