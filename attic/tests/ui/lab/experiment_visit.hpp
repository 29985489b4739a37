#pragma once

#include "ui/features/lab/lab_picture.hpp"
#include "ui/visit.hpp"

namespace pong {

/// An experiment, opened from the title screen.
struct ExperimentVisit : Visit {
    explicit ExperimentVisit(std::string_view name) {
        click("Physics");
        click(name);
    }
    void undo_every_change() {
        while (sees("more ↓")) click("more ↓");
        click("Undo every change");
    }
    void run() {
        tap(Key::space);
        wait_until_still();
    }
    void type(std::string_view number) {
        for (const char each : number) {
            tap(each == '.'   ? Key::period
                : each == '-' ? Key::minus
                              : static_cast<Key>(static_cast<int>(Key::one) + (each - '0' + 9) % 10));
        }
        tap(Key::enter);
    }
    void choose(std::string_view dial) {
        for (int page = 0; page < 3 && find(dial).value_or(Text{}).at.y < 476; ++page) click(Vec2{1200, 650});
        click(dial);
    }
    void set(std::string_view dial, std::string_view number) {
        choose(dial);
        type(number);
    }
    void switch_off(std::string_view dial) {
        choose(dial);
        tap(Key::left);
    }

    /// All that the panel says on the line with this label.
    std::string line(std::string_view label) {
        std::string words;
        double y = -1;
        for (const Shape& shape : screens.draw(1).shapes) {
            const Text* text = std::get_if<Text>(&shape);
            if (text == nullptr || text->at.x < panel_left) continue;
            if (y < 0 && text->text == label)
                y = text->at.y;
            else if (text->at.y == y && !text->text.empty())
                words += (words.empty() ? "" : " ") + text->text;
        }
        return words;
    }
    void check_text_is_large_and_on_screen() {
        for (const Shape& shape : screens.draw(1).shapes) {
            const Text* text = std::get_if<Text>(&shape);
            if (text == nullptr) continue;
            INFO(text->text);
            CHECK(text->size >= 20);
            CHECK((text->at.x >= 0 && text->at.x + text_width(text->text, text->size) <= canvas_size.x));
        }
    }
    const Ball& body(std::size_t place) const { return match().world.balls.at(place); }
    Vec2 on_screen(Vec2 position) const { return CourtView::fit(game().court(), lab_area).point(position); }
    void drag(Vec2 from, Vec2 to) {
        send(PointerEvent{Gesture::press, from});
        send(PointerEvent{Gesture::move, to});
        send(PointerEvent{Gesture::release, to});
    }
};

}  // namespace pong
