#pragma once

#include <memory>
#include <string>
#include <variant>
#include <vector>

#include "ui/features/lesson/lesson_screen.hpp"
#include "ui/visit.hpp"

namespace pong {

/// A lesson, turned to a page.
struct LessonVisit : Visit {
    explicit LessonVisit(int page, LessonTopic topic = LessonTopic::bounce) {
        open(topic);
        for (; page > 1; --page) turn();
    }

    void open(LessonTopic topic) { screens.go(std::make_shared<LessonScreen>(topic)); }
    void turn() { click(sees("Skip") ? "Skip" : "Next"); }

    /// Turns the selected dial by this many places, and tries it.
    void answer(int places) {
        tap(places < 0 ? Key::left : Key::right, places < 0 ? -places : places);
        tap(Key::enter);
        wait_until_still();
    }

    /// 0 keeps, 1 flips and 2 makes zero.
    void choose(int vx, int vy) {
        tap(Key::right, vx);
        tap(Key::down);
        answer(vy);
    }

    /// Whether the words are on the screen, though they may run from one text to the next.
    bool reads(const std::string& words) {
        std::string all;
        for (const Shape& shape : screens.draw(1).shapes) {
            if (const Text* text = std::get_if<Text>(&shape)) all += text->text + " ";
        }
        return all.find(words) != std::string::npos;
    }
};

}  // namespace pong
