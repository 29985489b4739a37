#pragma once

#include "ui/features/lab/lab_picture.hpp"
#include "ui/visit.hpp"

namespace pong {

/// Someone in the lab.
struct ExperimentVisit : Visit {
    ExperimentVisit() = default;

    /// An experiment, opened from the title screen.
    explicit ExperimentVisit(std::string_view name) {
        click("Physics");
        click(name);
    }
    void run() {
        tap(Key::space);
        wait_until_still();
    }
    void start_typing(std::string_view dial) {
        bring_into_sight(dial);
        click(control(dial).entry.value().box.centre());
    }
    void set(std::string_view dial, std::string_view number) {
        start_typing(dial);
        type(number);
        tap(Key::enter);
    }
    void turn_down(std::string_view dial) {
        focus_on(dial);
        tap(Key::left);
    }

    /// All that the table says on the line with this label.
    std::string line(std::string_view label) {
        std::vector<Text> texts;
        for (const Shape& shape : screens.draw(1).shapes) {
            if (const Text* text = std::get_if<Text>(&shape)) texts.push_back(*text);
        }
        for (const Text& name : texts) {
            std::string unit;
            std::string cells;
            for (const Text& text : texts) {
                if (name.text == label && text.at.y == name.at.y && text.at.x > name.at.x)
                    (text.face == Face::fixed ? cells : unit) += " " + text.text;
            }
            if (!cells.empty() && !contains(control("Court").box, name.at)) return (unit + cells).substr(1);
        }
        return "";
    }
    const Ball& body(std::size_t place = 0) const { return match().world.balls.at(place); }
    LabView view() { return LabView::in(control("Court").box, game().court(), screens.draw(1)); }
    Vec2 on_screen(Vec2 position) { return view().point(position); }

    /// Where the arrow of a body at this place would end, at this velocity.
    Vec2 tip_for(Vec2 position, Vec2 velocity) {
        return on_screen(position) + view().arrow_of({.velocity = velocity});
    }
    void drag(Vec2 from, Vec2 to) {
        send(PointerEvent{Gesture::press, from});
        send(PointerEvent{Gesture::move, to});
        send(PointerEvent{Gesture::release, to});
    }
};

}  // namespace pong
