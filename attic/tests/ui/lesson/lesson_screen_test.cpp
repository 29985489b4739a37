// What the two lessons have in common.

#include <cstddef>
#include <variant>
#include <vector>

#include "ui/lesson/lesson_visit.hpp"

namespace pong {
namespace {

/// Checks the lesson's own text: it is large, on the canvas, and in the panel no line runs into another.
void check_lesson_text(LessonVisit& visit) {
    Canvas canvas;
    visit.screens.top().draw(canvas, visit.app(), 1);
    std::vector<Box> in_panel;
    for (const Shape& shape : canvas.shapes) {
        const Text* text = std::get_if<Text>(&shape);
        if (text == nullptr || text->text.empty()) continue;
        const Box box{text->at - Vec2{0, text->size / 2},
                      text->at + Vec2{text_width(text->text, text->size), text->size / 2}};
        if (text->size < 20) FAIL("too small: " << text->text);
        if (box.low.x < 0 || box.high.x > canvas_size.x || (box.low.x < 676 && box.high.x > 676))
            FAIL("out of place: " << text->text);
        if (box.low.x < 676) continue;
        for (const Box& earlier : in_panel) {
            if (box.low.x < earlier.high.x && earlier.low.x < box.high.x && box.low.y < earlier.high.y &&
                earlier.low.y < box.high.y)
                FAIL("overlaps: " << text->text);
        }
        in_panel.push_back(box);
    }
    CHECK(in_panel.size() > 3);
}

TEST_CASE("With any answer on any page, a lesson's text is 20 pixels or more and has room") {
    const LessonTopic topic = GENERATE(LessonTopic::bounce, LessonTopic::momentum);
    const Lesson lesson = load_lesson(topic);
    LessonVisit visit(1, topic);
    for (std::size_t page = 0; page < lesson.pages.size(); ++page) {
        std::size_t answers = 1;
        for (const LessonDial& dial : lesson.pages[page].dials) answers *= dial.options.size();
        for (std::size_t answer = 0; answer < answers; ++answer) {
            INFO(lesson.pages[page].title << ", answer " << answer);
            visit.tap(Key::escape);
            LessonPlace& place = visit.app().lesson_places[topic];
            place.page = page;
            place.answers[page] = {.is_tried = true};
            for (std::size_t rest = answer; const LessonDial& dial : lesson.pages[page].dials) {
                place.answers[page].options.push_back(rest % dial.options.size());
                rest /= dial.options.size();
            }
            visit.open(topic);
            visit.wait(2 * ticks_per_second - 10);
            check_lesson_text(visit);
        }
    }
}

TEST_CASE("Leaving a lesson keeps its page and its answers, until it is finished") {
    LessonVisit visit(2, LessonTopic::momentum);
    visit.answer(3);
    visit.turn();
    visit.answer(1);
    visit.tap(Key::escape);
    visit.open(LessonTopic::bounce);
    CHECK(visit.sees("1 of 9"));
    visit.tap(Key::escape);

    visit.open(LessonTopic::momentum);
    CHECK((visit.sees("3 of 9") && visit.sees("‹ 1 m/s ›") && visit.reads("Try a higher")));
    visit.click("Previous");
    CHECK((visit.sees("‹ 3 m/s ›") && visit.sees("Next")));
    for (int page = 2; page < 9; ++page) visit.turn();
    visit.click("Finish");
    visit.open(LessonTopic::momentum);
    visit.turn();
    CHECK((visit.sees("2 of 9") && visit.sees("‹ 0 m/s ›")));
}

TEST_CASE("A lesson's question can be answered with a pad, with the mouse or with one button") {
    LessonVisit visit(3, LessonTopic::momentum);
    SECTION("pad") {
        visit.tap(PadButton::right, 2);
        visit.tap(PadButton::a);
    }
    SECTION("mouse") {
        visit.click("Both after");
        visit.click("Both after");
        visit.click("Try it");
    }
    SECTION("one button") {
        visit.app().settings.one_button = true;
        const auto hold_down = [&] {
            for (const Press press : {Press::down, Press::repeat, Press::up})
                visit.send(KeyEvent{Key::down, press});
        };
        hold_down();
        hold_down();
        visit.tap(Key::down);
        hold_down();
    }
    visit.wait_until_still();
    CHECK(visit.reads("Yes, 2 m/s"));
}

TEST_CASE("With reduced motion a lesson's demonstration runs once, and otherwise over and over") {
    const bool is_reduced = GENERATE(true, false);
    LessonVisit visit(1, GENERATE(LessonTopic::bounce, LessonTopic::momentum));
    visit.app().settings.reduced_motion = is_reduced;
    visit.wait(7 * ticks_per_second);
    CHECK((visit.screens.pace() == 0) == is_reduced);
}

}  // namespace
}  // namespace pong
