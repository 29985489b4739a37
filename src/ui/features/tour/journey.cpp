#include "ui/features/tour/journey.hpp"

#include "ui/features/places/scenery.hpp"

namespace pong {
namespace {

constexpr double journey_padding = 14;
constexpr double least_stop_width = 170;  // to stand side by side

struct StopLayout {
    Box box;  // the control
    Box picture;
    Box label;
    Box line;
};

struct JourneyLayout {
    Box heading;
    std::vector<StopLayout> stops;
    Align align = Align::left;
    double height = 0;
};

/// Sets a stop's label and line downward from a point, and gives their height.
double lay_out_words(StopLayout& layout, const Canvas& canvas, const Button& button, Vec2 from,
                     double width) {
    const double label = text_height(canvas, button.label, width, styled(canvas, Style::strong));
    const double line = text_height(canvas, button.line, width, styled(canvas, Style::small));
    layout.line = {from, from + Vec2{width, label + line}};
    layout.label = cut_top(layout.line, label);
    return label + line;
}

/// The pictures rise and fall with the path, and the words keep to one line under them.
void lay_out_across(JourneyLayout& layout, const Canvas& canvas, std::span<const Stop> stops) {
    const double top = layout.heading.high.y + spacing / 2;
    const double ground = top + 118;
    double words = 0;
    for (std::size_t index = 0; index < stops.size(); ++index) {
        StopLayout& stop = layout.stops.emplace_back();
        stop.box =
            cell_of({{layout.heading.low.x, top}, {layout.heading.high.x, ground}}, index, stops.size());
        const double middle = stop.box.centre().x;
        stop.picture = stops[index].is_tall
                           ? box_around({middle, top + 62}, {132, 112})
                           : box_around({middle, top + (index % 2 == 0 ? 72 : 48)}, {132, 80});
        words = std::max(words, lay_out_words(stop, canvas, stops[index].card.button,
                                              {stop.box.low.x + 8, ground + 4}, stop.box.size().x - 16));
    }
    for (StopLayout& stop : layout.stops) stop.box.high.y = ground + words + spacing;
    layout.align = Align::centre;
    layout.height = ground + words + spacing + journey_padding;
}

/// The pictures step from side to side, with the words beside them.
void lay_out_down(JourneyLayout& layout, const Canvas& canvas, std::span<const Stop> stops) {
    const double left = layout.heading.low.x;
    const double words_width = layout.heading.size().x - 144;
    double top = layout.heading.high.y + spacing / 2;
    for (std::size_t index = 0; index < stops.size(); ++index) {
        StopLayout& stop = layout.stops.emplace_back();
        const Button& button = stops[index].card.button;
        const Vec2 picture{100, stops[index].is_tall ? 104.0 : 62.0};
        const double words = lay_out_words(stop, canvas, button, {}, words_width);
        const double height = std::max(picture.y + 20, words + spacing);
        stop.box = {{left, top}, {layout.heading.high.x, top + height}};
        stop.picture = box_around({left + (index % 2 == 0 ? 54 : 74), top + height / 2}, picture);
        lay_out_words(stop, canvas, button, {left + 136, top + (height - words) / 2}, words_width);
        top += height;
    }
    layout.height = top + journey_padding;
}

/// They have a shade behind them, so that they can be read against a setting sun.
void draw_stop_words(Canvas& canvas, const Stop& stop, const Box& label, const Box& line, Align align) {
    const Palette& palette = canvas.palette;
    const Button& button = stop.card.button;
    const TextStyle label_style =
        styled(canvas, Style::strong, stop.is_reached ? palette.bright : palette.quiet, align);
    const TextStyle line_style = styled(canvas, Style::small, align);
    const double width = std::min(
        std::max(canvas.width_of(button.label, label_style), canvas.width_of(button.line, line_style)),
        label.size().x);
    Box shade{label.low, line.high};
    shade = align == Align::centre ? at_most(shade, {width, shade.size().y}) : cut_left(shade, width);
    canvas.rect(grown(shade, {7, 2}), faded(palette.background, 0.62), spacing);
    draw_text(canvas, button.label, label, label_style);
    draw_text(canvas, button.line, line, line_style);
}

/// Dots along an S from one picture to the next. None is under a picture.
void draw_path(Canvas& canvas, const Box& from, const Box& to, Axis axis, Colour colour) {
    const Vec2 span = to.centre() - from.centre();
    const int dots = static_cast<int>(span[axis] / 9);
    for (int dot = 1; dot < dots; ++dot) {
        const double share = static_cast<double>(dot) / dots;
        const Vec2 at = from.centre() + on_axis(axis, span[axis] * share) +
                        on_axis(other(axis), span[other(axis)] * share * share * (3 - 2 * share));
        if (!contains(from, at) && !contains(to, at)) canvas.disc(at, 2.2, colour);
    }
}

}  // namespace

void show_journey(Column& column, const std::string& heading, std::optional<Place> place,
                  std::span<const Stop> stops) {
    Canvas& canvas = column.canvas;
    const Palette& palette = canvas.palette;
    const Colour light = place && !palette.is_high_contrast ? light_of(*place) : palette.accent;
    const TextStyle heading_style = styled(canvas, Style::heading, light);
    const double width = column.width - 2 * journey_padding;
    const bool is_across = width >= least_stop_width * static_cast<double>(stops.size());

    JourneyLayout layout;
    layout.heading = {
        {journey_padding, spacing},
        {journey_padding + width, spacing + text_height(canvas, heading, width, heading_style)}};
    is_across ? lay_out_across(layout, canvas, stops) : lay_out_down(layout, canvas, stops);
    const Box whole = column.take(layout.height);
    const auto placed = [&](const Box& box) { return Box{box.low + whole.low, box.high + whole.low}; };
    for (std::size_t index = 0; index < stops.size(); ++index) {
        const Button& button = stops[index].card.button;
        if (!button.press) continue;
        column.page.add({.box = placed(layout.stops[index].box),
                         .label = button.label,
                         .value = button.line,
                         .press = button.press,
                         .is_first = button.is_first});
    }
    if (!column.page.shows(whole)) return;

    if (place) draw_place(canvas, whole, *place, rounding + 4);
    canvas.outline(whole, faded(light, 0.25), rounding + 4, 1);
    draw_text(canvas, heading, placed(layout.heading), heading_style);
    for (std::size_t index = 0; index < stops.size(); ++index) {
        const auto& [box, picture, label, line] = layout.stops[index];
        const auto& [card, is_reached, is_tall] = stops[index];
        if (index > 0)
            draw_path(canvas, placed(layout.stops[index - 1].picture), placed(picture),
                      is_across ? Axis::x : Axis::y, faded(light, is_reached ? 1 : 0.3));
        if (!column.page.shows(placed(box))) continue;
        if (!is_tall)
            canvas.rect(grown(placed(picture), -1), faded(light, is_reached ? 0.8 : 0.25), rounding - 1);
        card.picture(canvas, placed(picture));
        draw_stop_words(canvas, stops[index], placed(label), placed(line), layout.align);
    }
}

}  // namespace pong
