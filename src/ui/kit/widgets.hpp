#pragma once

#include <string>
#include <vector>

#include "ui/kit/page.hpp"

// The controls. Each draws itself in a box and declares itself to the page. A `Column` finds the boxes.
namespace pong {

/// A quiet button is only its words. A chosen one is the present one of several.
enum class Emphasis { plain, primary, quiet, good, chosen };

/// Without `press` it is shown dimmed, and is no control.
struct Button {
    std::string label;
    Act press;
    Action shortcut = Action::none;  ///< whose key is shown on it, where there is room
    Emphasis emphasis = Emphasis::plain;
    std::string line;  ///< smaller, under the label
    bool is_first = false;
    std::string name;  ///< for the focus and a screen reader, where several have the same label
};

/// "Label  ‹ value ›". Pressing it adjusts it upward, so `adjust` must go round. Without that it is dimmed.
struct Choice {
    std::string label;
    std::string value;
    Adjust adjust;
    std::string help;                         ///< smaller, under the label
    std::optional<bool> is_on;                ///< with this it is drawn as a switch
    std::function<void(double number)> type;  ///< without it no number can be typed
    Act submit;                               ///< what Enter does, if not to adjust it
};

/// A track with a knob, and its value.
struct Slider {
    std::string label;
    std::string value;
    double share = 0;                         ///< where the knob is, from 0 to 1
    std::function<void(double share)> slide;  ///< without it the slider is dimmed, and only shows its value
    Adjust adjust;                            ///< by a step; the one button steps up and then round
    std::function<void(double number)> type;  ///< without it no number can be typed
    Act submit;                               ///< what Enter does, if not to adjust it
};

/// A line to type in. `commit` is called on Enter and on leaving it, and `submit` after that on Enter.
struct TextField {
    std::string label;  ///< shown while it is empty
    std::string text;
    std::function<void(const std::string&)> commit;
    Act submit;
};

using Picture = std::function<void(Canvas&, const Box&)>;

/// A picture over a heading and a line.
struct Card {
    Button button;
    Picture picture;
};

enum class Icon { back, on, pause, play, to_start, rewind, wind_on, less, more };

void add_button(Page& page, const Box& box, const Button& button);
void add_button_row(Page& page, const Box& row, const std::vector<Button>& buttons);  ///< equally wide
void add_icon_button(Page& page, const Box& box, Icon icon, const Button& button);
void add_choice(Page& page, const Box& box, const Choice& choice);
void add_slider(Page& page, const Box& box, const Slider& slider);
void add_field(Page& page, const Box& box, const TextField& field);
void add_card(Page& page, const Box& box, const Card& card);

/// The room that each needs.
double width_of(const Page& page, const Button& button);
double height_of(const Page& page, const Button& button, double width);
double height_of(const Page& page, const Choice& choice, double width);
double height_of(const Page& page, const Slider& slider, double width);

/// The height of a control with one line on it.
inline double row_height(const Canvas& canvas) {
    return is_compact(canvas) ? least_target : 48;
}

/// A key's name on a cap, starting at `left`.
void draw_key_cap(Canvas& canvas, const std::string& key, Vec2 left, Colour colour);
double key_cap_width(const Canvas& canvas, const std::string& key);

}  // namespace pong
