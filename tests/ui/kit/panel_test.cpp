#include "ui/visit.hpp"

namespace pong {
namespace {

/// A long list, with one of each control at its top.
class Sampler : public Screen {
public:
    using Screen::Screen;

    void show(Page& page, double /*blend*/) override {
        page.column(page.frame("Sampler", go_back()), [&](Column& column) {
            column.slider({.label = "Speed",
                           .value = "1 m/s",
                           .share = 0.5,
                           .slide = [this](double to) { share = to; },
                           .adjust = [this](int step) { speed += step; },
                           .type = [this](double typed) { speed = typed; }});
            column.field({"Name", name, [this](const std::string& typed) { name = typed; },
                          [this] { pressed = "name"; }});
            for (int row = 1; row <= 30; ++row) {
                const std::string label = "Row " + std::to_string(row);
                column.button({label, [this, label] { pressed = label; }});
            }
        });
        page.on(Action::step, [this] { ++steps; });
    }

    double speed = 1;
    double share = 0.5;
    int steps = 0;
    std::string name;
    std::string pressed;
};

struct SamplerVisit : Visit {
    SamplerVisit() {
        screens.resize({390, 844});
        screens.go(sampler);
    }

    Vec2 place_of(std::string_view label) { return control(label).box.centre(); }
    void press_key(Key key, const std::string& text) {
        send(KeyEvent{key, Press::down, false, text});
        let_go(key);
    }

    std::shared_ptr<Sampler> sampler = std::make_shared<Sampler>(app());
};

}  // namespace

TEST_CASE("A control acts when it is let go, and not if the pointer has left it") {
    SamplerVisit visit;
    const Vec2 at = visit.place_of("Row 2");
    visit.send(PointerEvent{Gesture::press, at});
    CHECK(visit.sampler->pressed.empty());
    visit.send(PointerEvent{Gesture::release, at + Vec2{400, 0}});
    CHECK(visit.sampler->pressed.empty());
    visit.click(at);
    CHECK(visit.sampler->pressed == "Row 2");
}

TEST_CASE("Moving the mouse over a control does not change what Enter does") {
    SamplerVisit visit;
    visit.focus_on("Row 1");
    visit.point(visit.place_of("Row 5"));
    visit.tap(Key::enter);
    CHECK(visit.sampler->pressed == "Row 1");
}

TEST_CASE("A swipe moves a list as far as the finger, and presses nothing") {
    SamplerVisit visit;
    const Vec2 before = visit.place_of("Row 8");
    visit.swipe(before, before - Vec2{0, 200});
    CHECK(visit.place_of("Row 8").y == Approx(before.y - 200));
    CHECK(visit.sampler->pressed.empty());
}

TEST_CASE("A finger that swipes from a slider scrolls, and one that goes along it slides") {
    SamplerVisit visit;
    const Vec2 at = visit.place_of("Speed") - Vec2{60, 0};
    visit.swipe(at, at - Vec2{0, 20});
    CHECK(visit.sampler->share == 0.5);
    visit.swipe(at - Vec2{0, 10}, {0, at.y - 10});
    CHECK(visit.sampler->share == 0);
}

TEST_CASE("A number is read from the text that keys type, wherever the keys are") {
    SamplerVisit visit;
    const auto [typed, number] = GENERATE(table<std::string, double>(
        {{"-2", -2}, {"1,5", 1.5}, {"1.5", 1.5}, {"+3", 3}, {"-,25", -0.25}, {"2e3", 2000}}));
    visit.type(typed);
    visit.tap(Key::enter);
    CHECK(visit.sampler->speed == number);
}

TEST_CASE("A number is taken on leaving its field, however it is left") {
    SamplerVisit visit;
    visit.type("42");
    CHECK(visit.sampler->speed == 1);
    SECTION("by a key") {
        visit.tap(Key::down);
    }
    SECTION("by a tap elsewhere") {
        visit.touch("Row 1");
    }
    SECTION("for another window") {
        visit.send(Interruption{});
    }
    CHECK(visit.sampler->speed == 42);
}

TEST_CASE("Esc gives up what was being typed, and stays on the screen") {
    SamplerVisit visit;
    visit.type("42");
    visit.tap(Key::escape);
    CHECK(visit.sampler->speed == 1);
    CHECK(visit.is_on<Sampler>());
}

TEST_CASE("What is not a number changes nothing, and says so") {
    SamplerVisit visit;
    visit.type("1.2.3");
    visit.tap(Key::enter);
    CHECK(visit.sampler->speed == 1);
    CHECK(visit.sees("“1.2.3” is not a number"));
}

TEST_CASE("A point that is also a shortcut still starts a number") {
    SamplerVisit visit;
    visit.press_key(Key::period, ".");
    CHECK_FALSE(visit.screens.is_idle());
    visit.screens.keep_up(0.3);
    visit.type("5");
    visit.press_key(Key::enter, "");
    CHECK(visit.sampler->speed == 0.5);
    CHECK(visit.sampler->steps == 0);
}

TEST_CASE("A point that has been taken as its shortcut is no part of the next number") {
    SamplerVisit visit;
    const auto [typed, speed] = GENERATE(table<std::string, double>({{"5", 5}, {".5", 0.5}}));
    visit.press_key(Key::period, ".");
    visit.screens.keep_up(3);
    if (typed.starts_with('.')) visit.press_key(Key::period, ".");
    visit.type("5");
    visit.press_key(Key::enter, "");
    CHECK(visit.sampler->speed == speed);
    CHECK(visit.sampler->steps == 1);
}

TEST_CASE("Points that no digit follows are each the shortcut") {
    SamplerVisit visit;
    const int points = GENERATE(1, 3);
    for (int each = 0; each < points; ++each) visit.press_key(Key::period, ".");
    visit.tap(Key::down);
    CHECK(visit.sampler->steps == points);
    CHECK(visit.sampler->speed == 1);
}

TEST_CASE("Letters typed in a field are text, whatever their keys are bound to") {
    SamplerVisit visit;
    visit.touch("Name");
    REQUIRE(visit.screens.panel().is_typing());
    visit.press_key(Key::m, "m");
    visit.press_key(Key::space, " ");
    visit.type("Josée");
    visit.tap(Key::backspace);
    visit.tap(Key::enter);
    CHECK(visit.sampler->name == "m José");
    CHECK(visit.sampler->pressed == "name");
    CHECK_FALSE(visit.app().settings.muted);
}

TEST_CASE("With one button, a tap goes to the next control and a hold presses it") {
    SamplerVisit visit;
    visit.app().settings.one_button = true;
    const bool is_pad = GENERATE(false, true);
    for (int taps = 0; taps < 3; ++taps) is_pad ? visit.tap(PadButton::a) : visit.tap(Key::right);
    CHECK(visit.sampler->speed == 1);
    is_pad ? visit.send(PadButtonEvent{0, PadButton::a, Press::down}) : visit.hold(Key::right);
    visit.screens.keep_up(0.3);
    CHECK(visit.sampler->pressed.empty());
    visit.screens.keep_up(0.3);
    CHECK(visit.sampler->pressed == "Row 2");
}

TEST_CASE("The scroll bar follows the mouse, and is long enough to take hold of") {
    SamplerVisit visit;
    const auto list = [&] {
        visit.screens.draw(1);
        return visit.screens.panel().declared().scrolls.at(0);
    };
    const Vec2 from = list().thumb().centre();
    visit.send(PointerEvent{Gesture::press, from});
    visit.send(PointerEvent{Gesture::release, from + Vec2{0, 100}});
    CHECK(list().thumb().centre().y == Approx(from.y + 100));
    visit.click(Vec2{from.x, list().window.high.y - 1});
    CHECK(list().offset == list().most);
    CHECK(ScrollArea{{{}, {300, 400}}, 0, 50000}.thumb().size().y >= 32);
}

TEST_CASE("The focus stays in sight when the phone is turned") {
    SamplerVisit visit;
    visit.focus_on("Row 11");
    visit.screens.resize({844, 390});
    CHECK(visit.screens.panel().visible_part(visit.control("Row 11")).size().y >= least_target);
}

TEST_CASE("A held D-pad or stick goes on down a list, until it is let go") {
    const bool is_stick = GENERATE(false, true);
    SamplerVisit visit;
    visit.focus_on("Row 1");
    is_stick ? visit.send(PadStickEvent{0, Axis::y, -1})
             : visit.send(PadButtonEvent{0, PadButton::down, Press::down});
    visit.screens.keep_up(0.3);
    CHECK(visit.focused() == "Row 2");
    CHECK_FALSE(visit.screens.is_idle());
    for (int frame = 0; frame < 3; ++frame) visit.screens.keep_up(0.2);
    CHECK(visit.focused() == "Row 5");
    is_stick ? visit.send(PadStickEvent{0, Axis::y, -0.3})
             : visit.send(PadButtonEvent{0, PadButton::down, Press::up});
    visit.screens.keep_up(1);
    CHECK(visit.focused() == "Row 5");
    CHECK(visit.screens.is_idle());
}

}  // namespace pong
