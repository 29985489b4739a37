#pragma once

#include <set>
#include <span>
#include <utility>

#include "storage/languages/language.hpp"
#include "ui/visit.hpp"

// What every screen must meet, in any window and language.
namespace pong {

#ifdef PONG_SANITIZED
/// Drawing is ten times slower here, and these two take both ways through each layout.
inline constexpr std::array window_shapes{Vec2{360, 640}, Vec2{1280, 720}};
#else
/// In CSS pixels: a phone either way up, a tablet, a laptop and a 4K page.
inline constexpr std::array window_shapes{Vec2{360, 640}, Vec2{640, 360}, Vec2{768, 1024}, Vec2{1280, 720},
                                          Vec2{3840, 2160}};
#endif

/// The text that shows: not scrolled away, and not under a panel or a backdrop. Each box is the part in
/// sight.
inline std::vector<std::pair<Text, Box>> text_in_sight(const Canvas& canvas) {
    std::vector<std::pair<Text, Box>> seen;
    Box clip = canvas.whole();
    for (const Shape& shape : canvas.shapes) {
        if (const auto* next = std::get_if<Clip>(&shape)) clip = next->box;
        const auto* gradient = std::get_if<Gradient>(&shape);
        const Rect* cover = gradient != nullptr ? &gradient->rect : std::get_if<Rect>(&shape);
        if (cover != nullptr && (cover->box == canvas.whole() || cover->colour == canvas.palette.panel))
            std::erase_if(seen,
                          [&](const auto& each) { return overlaps(each.second, within(cover->box, clip)); });
        const auto* text = std::get_if<Text>(&shape);
        if (text == nullptr) continue;
        const Box box = text->box();
        INFO(text->text);
        CHECK((box.low.x >= clip.low.x - 0.5 && box.high.x <= clip.high.x + 0.5));
        if (clip == canvas.whole()) CHECK((box.low.y >= -0.5 && box.high.y <= clip.high.y + 0.5));
        if (overlaps(box, clip)) seen.emplace_back(*text, grown(within(box, clip), -0.5));
    }
    return seen;
}

/// Whether a line with no space in it runs on into the next, as one word of the translation.
inline bool splits_a_word(const Text& line, const Text& next) {
    if (line.text.size() < 4 || line.text.find(' ') != std::string::npos) return false;
    const std::string word = line.text + next.text.substr(0, next.text.find(' '));
    return word != line.text && spoken_language().catalogue.bytes.find(word) != std::string_view::npos;
}

inline void check_text(const Canvas& canvas) {
    const auto seen = text_in_sight(canvas);
    for (std::size_t place = 0; place < seen.size(); ++place) {
        const auto& [text, box] = seen[place];
        if (text.is_cut || text.size < least_text_size) FAIL_CHECK("Cut short or too small: " << text.text);
        if (place > 0 && splits_a_word(seen[place - 1].first, text))
            FAIL_CHECK("Split: " << seen[place - 1].first.text << "-" << text.text);
        for (const auto& [earlier, its_box] : std::span(seen).first(place)) {
            if (overlaps(box, its_box)) FAIL_CHECK(text.text << " overlaps " << earlier.text);
        }
    }
}

/// Each control is large enough, and a swipe brings it to where a finger hits nothing else that takes the
/// focus.
inline void check_by_finger(Visit& visit) {
    const Box window_box = visit.screens.draw(1).whole();
    const auto declared = [&]() -> const Declared& { return visit.screens.panel().declared(); };
    for (std::size_t place = 0; place < declared().items.size(); ++place) {
        const auto in_sight = [&] { return visit.screens.panel().visible_part(declared().items.at(place)); };
        for (int swipes = 0;
             swipes < 100 && declared().items.at(place).scroll && in_sight().size().y < least_target - 0.5;
             ++swipes) {
            const Item& item = declared().items[place];
            const Box window = declared().scrolls[*item.scroll].window;
            const Vec2 from{window.high.x + 6, window.centre().y};
            visit.swipe(from, from + Vec2{0, (item.box.centre().y < from.y ? 0.3 : -0.3) * window.size().y});
            check_text(visit.screens.draw(1));
        }
        const Box box = within(in_sight(), window_box);
        INFO(declared().items.at(place).label);
        CHECK(std::min(box.size().x, box.size().y) >= least_target - 0.5);
        for (const Item& other : std::span(declared().items).subspan(place + 1)) {
            if (other.takes_focus && overlaps(grown(visit.screens.panel().visible_part(other), -0.5), box))
                FAIL_CHECK("It is under " << other.label);
        }
    }
}

/// Calls `move_on` until the focus has been seen on every control. `to_go` is how far along its row a missed
/// one is.
inline void check_reach(Visit& visit,
                        const std::function<void(const Item& focused, std::ptrdiff_t to_go)>& move_on) {
    std::set<std::ptrdiff_t> reached;
    for (int moves = 0; moves < 2000; ++moves) {
        visit.screens.draw(1);
        const Panel& panel = visit.screens.panel();
        const std::vector<Item>& items = panel.declared().items;
        if (panel.focused() == nullptr) return;
        const std::ptrdiff_t place = panel.focused() - items.data();
        if (panel.visible_part(*panel.focused()).size().y > 0) reached.insert(place);
        std::ptrdiff_t missed = 0;
        while (missed < std::ssize(items) &&
               (reached.contains(missed) || !items[static_cast<std::size_t>(missed)].takes_focus))
            ++missed;
        if (missed == std::ssize(items)) return;
        const Item& wanted = items[static_cast<std::size_t>(missed)];
        const bool is_in_row = wanted.scroll == panel.focused()->scroll &&
                               wanted.box.centre().y == panel.focused()->box.centre().y;
        move_on(Item(*panel.focused()), is_in_row ? missed - place : 0);
    }
    FAIL_CHECK("Some control is out of reach");
}

template <class Button>
void check_by_arrows(Visit& visit) {
    check_reach(visit, [&](const Item& focused, std::ptrdiff_t to_go) {
        visit.tap(focused.adjust ? Button::down : to_go < 0 ? Button::left : Button::right);
    });
}

inline void check_by_keys(Visit& visit) {
    if (visit.app().input_mode != InputMode::menu) return;
    check_by_arrows<Key>(visit);
    check_text(visit.screens.draw(1));
    check_by_arrows<PadButton>(visit);
    const bool had_one_button = std::exchange(visit.app().settings.one_button, true);
    check_reach(visit, [&](const Item&, std::ptrdiff_t) { visit.tap(Key::down); });
    visit.app().settings.one_button = had_one_button;
}

/// Checks the screen as it is now in every shape. It presses nothing, but the focus ends up anywhere.
/// Each shape is worked in English and read in one other language. The smallest is read in them all.
inline void check_fit(Visit& visit) {
    const Vec2 size_before = visit.screens.draw(1).size;
    const std::string notice = visit.app().notice;
    const std::vector<Language> languages = all_languages();
    for (std::size_t shape = 0; shape < window_shapes.size(); ++shape) {
        const Vec2 size = window_shapes.at(shape);
        visit.screens.resize(canvas_size_for(size, Growth::slowly));
        for (std::size_t place = 0; place < languages.size(); ++place) {
            if (shape > 0 && place > 0 && place != shape) continue;
            INFO(size.x << " x " << size.y << " in " << languages[place].code);
            const Speaking speaking(languages[place]);
            check_text(visit.screens.draw(1));
            check_by_finger(visit);
            if (place == 0) check_by_keys(visit);
            visit.app().notice = notice;
        }
    }
    visit.screens.resize(size_before);
}

}  // namespace pong
