// What the two lessons have in common.

#include <cstddef>
#include <string>
#include <vector>

#include "storage/lesson.hpp"
#include "ui/fit.hpp"
#include "ui/lesson/lesson_visit.hpp"

namespace pong {
namespace {

TEST_CASE("Every page of a lesson fits, before and after it is answered") {
    const std::string name = GENERATE("bounce", "momentum");
    for (int page = 1; page <= 9; ++page) {
        INFO(name << ", page " << page);
        LessonVisit visit(name, page);
        check_fit(visit);
        if (!visit.offers("Check")) continue;
        visit.click("Check");
        visit.wait_until_still();
        check_fit(visit);
    }
}

/// On a phone the buttons are in sight. On a projector nothing scrolls, and what is to be read is 20 pixels
/// high.
void check_lesson_text(LessonVisit& visit) {
    for (const Vec2 shape : {Vec2{360, 640}, Vec2{640, 360}, Vec2{1280, 720}}) {
        visit.screens.resize(shape);
        check_text(visit.screens.draw(1));
        for (const Item& item : visit.screens.panel().declared().items) {
            if (item.press && visit.screens.panel().visible_part(item).size().y < item.box.size().y - 0.5)
                FAIL_CHECK("Out of sight: " << item.label);
        }
    }
    const Canvas& canvas = visit.screens.draw(1);
    const Declared& declared = visit.screens.panel().declared();
    for (const ScrollArea& area : declared.scrolls) CHECK(area.most == 0);
    for (const auto& [text, box] : text_in_sight(canvas)) {
        const bool is_on_control = std::ranges::any_of(
            declared.items, [at = box.centre()](const Item& item) { return contains(item.box, at); });
        if (text.size < 20 && !is_on_control) FAIL_CHECK("Too small: " << text.text);
    }
}

TEST_CASE("With any answer on any page, a lesson's text is large and has room") {
    const LessonTopic topic = GENERATE(LessonTopic::bounce, LessonTopic::momentum);
    int number = 0;
    for (const LessonPage& page : load_lesson(topic).pages) {
        LessonVisit visit(topic == LessonTopic::bounce ? "bounce" : "momentum", ++number);
        std::size_t answers = 1;
        for (const LessonDial& dial : page.dials) answers *= dial.values.size();
        if (page.dials.size() == 1) visit.tap(Key::left, static_cast<int>(answers));
        for (std::size_t answer = 0; answer < answers; ++answer) {
            INFO(page.title << ", answer " << answer);
            if (!page.dials.empty()) visit.tap(Key::enter);
            visit.wait(2 * ticks_per_second - 10);
            check_lesson_text(visit);
            visit.tap(Key::right);
            if (page.dials.size() < 2 || answer % 3 != 2) continue;
            for (const Key key : {Key::down, Key::right, Key::up}) visit.tap(key);
        }
    }
}

TEST_CASE("Leaving a lesson keeps its page and its answers, until it is finished") {
    LessonVisit visit("momentum/2");
    visit.answer(3);
    visit.turn();
    visit.answer(1);
    visit.tap(Key::escape);
    visit.open("bounce");
    CHECK(visit.sees("1 of 9"));

    visit.open("momentum");
    CHECK(
        (visit.sees("3 of 9") && visit.control("Both after").value == "1 m/s" && visit.sees("Try a higher")));
    visit.click("Previous");
    CHECK((visit.control("B after").value == "3 m/s" && visit.offers("Next")));
    for (int page = 2; page < 9; ++page) visit.turn();
    visit.click("Finish");
    visit.open("momentum");
    visit.turn();
    CHECK((visit.sees("2 of 9") && visit.control("B after").value == "0 m/s"));
}

TEST_CASE("A lesson's link opens its page again") {
    LessonVisit visit("Momentum/3");
    visit.turn();
    CHECK(visit.screens.top().link() == "lesson=momentum/4");
    CHECK(LessonVisit("momentum/4").sees("What stays the same?"));

    for (const std::string page : {"0", "10", "-1", "x", "", "2/3", "99999999999999999999"}) {
        visit.open("momentum/" + page);
        CHECK(visit.sees("has no page “" + page + "”. Its pages are 1 to 9."));
        CHECK(visit.screens.top().link() == "lesson=momentum/4");
    }
    visit.open("optics/2");
    CHECK(visit.sees("No lesson is named “optics”"));
}

TEST_CASE("A lesson's question can be answered with a pad, the mouse, a finger or one button") {
    LessonVisit visit("momentum/3");
    SECTION("pad") {
        visit.tap(PadButton::right, 2);
        visit.tap(PadButton::a);
    }
    SECTION("mouse") {
        visit.click(visit.control("Both after").entry.value().box.centre());
        visit.type("2");
        visit.click("Check");
    }
    SECTION("finger") {
        visit.screens.resize({360, 640});
        const Box slider = visit.control("Both after").box;
        Vec2 at{slider.low.x + 1, slider.centre().y};
        visit.finger(Gesture::press, at);
        for (; at.x < slider.high.x && visit.control("Both after").value != "2 m/s"; at.x += 5)
            visit.finger(Gesture::move, at);
        visit.finger(Gesture::release, at);
        visit.touch("Check");
    }
    SECTION("one button") {
        visit.app().settings.one_button = true;
        const auto hold_down = [&] {
            visit.hold(Key::down);
            visit.screens.keep_up(0.6);
            visit.let_go(Key::down);
        };
        hold_down();
        hold_down();
        visit.tap(Key::down, 2);
        hold_down();
    }
    visit.wait_until_still();
    CHECK(visit.sees("Yes, 2 m/s"));
}

TEST_CASE("A typed answer is taken and checked on Enter, and Enter again goes on") {
    const auto [link, typed, words] = GENERATE(table<std::string, std::string, std::string>({
        {"bounce/5", "-5", "Yes:"},
        {"bounce/3", "-4", "That is a real bounce"},
        {"bounce/6", "0,71", "0.71² is 50%"},
        {"momentum/6", "−1,0", "Yes. The total"},
    }));
    LessonVisit visit(link);
    visit.type(typed);
    visit.tap(Key::enter);
    visit.wait(3 * ticks_per_second);
    CHECK(visit.sees(words));
    CHECK(visit.screens.top().link() == "lesson=" + link);
    visit.tap(Key::enter);
    CHECK(visit.screens.top().link() != "lesson=" + link);
}

TEST_CASE("A number between a slider's steps is kept on leaving its field") {
    LessonVisit visit("momentum/5");
    visit.type("2,5");
    visit.tap(Key::down);
    visit.choose("Check");
    visit.wait_until_still();
    CHECK(visit.sees("fell from 6 to 5.5"));
    visit.focus_on("B after");
    visit.tap(Key::right);
    visit.choose("Check");
    visit.wait_until_still();
    CHECK(visit.focused() == "Next");
}

TEST_CASE("What cannot be an answer is refused with a reason, and not marked") {
    const auto [link, typed, words] = GENERATE(table<std::string, std::string, std::string>({
        {"momentum/8", "9", "The answer is from 0 to 1."},
        {"bounce/2", "7", "one of these: 4, -4, 0."},
        {"bounce/5", "5-", "is not a number"},
    }));
    LessonVisit visit(link);
    visit.type(typed);
    visit.tap(Key::enter);
    CHECK(visit.sees(words));
    CHECK(visit.screens.pace() == 0);
}

TEST_CASE("A lesson's picture can be paused and run again") {
    LessonVisit visit("momentum/2");
    visit.touch("Check");
    visit.tap(Key::space);
    CHECK(visit.screens.pace() == 0);
    visit.touch("Run");
    visit.wait_until_still();
    CHECK(visit.sees("Try a higher"));
    visit.touch("Run");
    CHECK((visit.screens.pace() > 0 && !visit.sees("Try a higher")));
}

TEST_CASE("With reduced motion a lesson's demonstration runs once, and otherwise over and over") {
    const bool is_reduced = GENERATE(true, false);
    LessonVisit visit(GENERATE("bounce", "momentum"));
    visit.app().settings.reduced_motion = is_reduced;
    visit.wait(7 * ticks_per_second);
    CHECK((visit.screens.pace() == 0) == is_reduced);
}

}  // namespace
}  // namespace pong
