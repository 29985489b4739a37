#include "ui/kit/widgets.hpp"

namespace pong {
namespace {

constexpr double inset = 12;  // from a control's side to its words

TextStyle label_style(const Canvas& canvas, const Button& button) {
    const Palette& palette = canvas.palette;
    const Emphasis emphasis = button.emphasis;
    if (emphasis == Emphasis::quiet) return styled(canvas, Style::body, palette.quiet, Align::centre);
    const Colour ink = !button.press                   ? palette.quiet
                       : emphasis == Emphasis::primary ? palette.background
                       : emphasis == Emphasis::good    ? palette.good
                                                       : palette.bright;
    return styled(canvas, Style::strong, ink, Align::centre);
}

void draw_ground(Canvas& canvas, const Box& box, const Button& button) {
    const Palette& palette = canvas.palette;
    if (button.emphasis == Emphasis::quiet) return;
    const Colour colour = !button.press                          ? mix(palette.panel, palette.lines, 0.3)
                          : button.emphasis == Emphasis::primary ? palette.accent
                          : button.emphasis == Emphasis::good    ? mix(palette.panel, palette.good, 0.2)
                                                                 : palette.button;
    canvas.rect(box, colour, rounding);
    if (button.emphasis == Emphasis::chosen) canvas.outline(box, palette.accent, rounding, 2.5);
}

void declare(Page& page, const Box& box, const Button& button) {
    if (!button.press) return;
    page.add({.box = box,
              .label = button.name.empty() ? button.label : button.name,
              .value = button.line,
              .press = button.press,
              .shortcut = button.shortcut,
              .is_first = button.is_first});
}

/// A label over a smaller line, together halfway up the box.
void draw_two_lines(Canvas& canvas, Box box, const std::string& label, const TextStyle& style,
                    const std::string& line, const TextStyle& line_style) {
    const double width = box.size().x;
    const double below = std::min(text_height(canvas, line, width, line_style), box.size().y - style.size);
    if (below > 0) box = at_most(box, {width, text_height(canvas, label, width, style) + below});
    const Box foot = cut_bottom(box, below);
    draw_text(canvas, label, box, style);
    draw_text(canvas, line, foot, line_style);
}

void draw_icon(Canvas& canvas, Icon icon, Vec2 centre, Colour ink) {
    const double way = icon == Icon::back || icon == Icon::rewind || icon == Icon::to_start ? -1 : 1;
    const auto wedge = [&](double base, double tip, double half_height) {
        const Vec2 foot = centre + Vec2{way * base, 0};
        canvas.triangle(foot - Vec2{0, half_height}, foot + Vec2{0, half_height}, centre + Vec2{way * tip, 0},
                        ink);
    };
    const auto bar = [&](double offset, Vec2 size) {
        canvas.rect(box_around(centre + Vec2{way * offset, 0}, size), ink, 1);
    };
    switch (icon) {
        case Icon::play: return wedge(-5, 9, 8);
        case Icon::pause: bar(-4, {4, 14}); return bar(4, {4, 14});
        case Icon::to_start: wedge(-6, 5, 7); return bar(6, {3, 14});
        case Icon::rewind:
        case Icon::wind_on: wedge(-8, 1, 6); return wedge(1, 10, 6);
        case Icon::more: bar(0, {3, 14}); [[fallthrough]];
        case Icon::less: return bar(0, {14, 3});
        case Icon::back:
        case Icon::on: break;
    }
    for (const double side : {-1.0, 1.0})
        canvas.line(centre + Vec2{4 * way, 0}, centre + Vec2{-3 * way, 7 * side}, 2.4, ink);
}

void draw_switch(Canvas& canvas, Vec2 centre, bool is_on) {
    const Palette& palette = canvas.palette;
    canvas.rect(box_around(centre, {48, 28}), is_on ? palette.accent : palette.background, 14);
    canvas.disc(centre + Vec2{is_on ? 10.0 : -10.0, 0}, 10, is_on ? palette.background : palette.quiet);
}

/// The ground of a row, which lets a little of what is behind show through.
void draw_row(Canvas& canvas, const Box& box) {
    canvas.rect(box, faded(mix(canvas.palette.panel, canvas.palette.button, 0.35), 0.85), rounding);
}

/// The arrows and the value of a choice take this much, and its words the rest.
double picker_width(const Canvas& canvas, const Choice& choice, double width) {
    if (choice.is_on) return 2 * least_target;
    const double value = canvas.width_of(choice.value, styled(canvas, Style::body));
    return 2 * least_target +
           std::clamp(value, std::min(0.2 * width, 120.0), std::max(0.62 * width - 2 * least_target, 120.0));
}

double value_width(const Canvas& canvas, const Slider& slider, double width) {
    return std::clamp(canvas.width_of(slider.value, styled(canvas, Style::body)) + 2 * spacing, 104.0,
                      std::max(width / 2, 104.0));
}

std::optional<Entry> number_entry(const Box& box, std::string text, const std::function<void(double)>& type) {
    if (!type) return std::nullopt;
    return Entry{EntryKind::number, box, std::move(text),
                 [type](const std::string& typed) { type(typed_number(typed).value()); }};
}

constexpr double track_room = 14;  // under a slider's label

}  // namespace

double key_cap_width(const Canvas& canvas, const std::string& key) {
    return std::max(canvas.width_of(key, {least_text_size}) + 12, 24.0);
}

void draw_key_cap(Canvas& canvas, const std::string& key, Vec2 left, Colour colour) {
    const Box cap = grown({left, left + Vec2{key_cap_width(canvas, key), 0}}, {0, 12});
    canvas.outline(cap, faded(colour, 0.45), 6, 1);
    canvas.text(key, cap.centre(), {least_text_size, colour, Align::centre});
}

double width_of(const Page& page, const Button& button) {
    const Canvas& canvas = page.canvas;
    return std::max({canvas.width_of(button.label, label_style(canvas, button)),
                     canvas.width_of(button.line, styled(canvas, Style::small)), least_target - 2 * inset}) +
           2 * inset;
}

double height_of(const Page& page, const Button& button, double width) {
    const Canvas& canvas = page.canvas;
    return std::max(row_height(canvas),
                    text_height(canvas, button.label, width - spacing, label_style(canvas, button)) +
                        text_height(canvas, button.line, width - spacing, styled(canvas, Style::small)) +
                        spacing);
}

void add_button(Page& page, const Box& box, const Button& button) {
    declare(page, box, button);
    if (!page.shows(box)) return;
    Canvas& canvas = page.canvas;
    const TextStyle style = label_style(canvas, button);
    const Colour faint =
        button.emphasis == Emphasis::primary && button.press ? style.colour : canvas.palette.quiet;
    const TextStyle line_style = styled(canvas, Style::small, faint, Align::centre);
    draw_ground(canvas, box, button);

    // A key's cap is shown where the words still fit beside it, in the middle if they can stay there.
    Box room = grown(box, {-spacing / 2, -2});
    const std::string key = button.press ? page.key_for(button.shortcut) : "";
    const double cap = key_cap_width(canvas, key) + spacing;
    const double spare = box.size().x - width_of(page, button) + spacing;
    if (!key.empty() && spare > cap) {
        draw_key_cap(canvas, key, {box.high.x - cap, box.centre().y}, faint);
        if (spare < 2 * cap) cut_right(room, cap - spacing / 2);
    }
    draw_two_lines(canvas, room, button.label, style, button.line, line_style);
}

void add_button_row(Page& page, const Box& row, const std::vector<Button>& buttons) {
    for (std::size_t place = 0; place < buttons.size(); ++place)
        add_button(page, cell_of(row, place, buttons.size()), buttons[place]);
}

void add_icon_button(Page& page, const Box& box, Icon icon, const Button& button) {
    declare(page, box, button);
    Canvas& canvas = page.canvas;
    canvas.disc(box.centre(), 18, mix(canvas.palette.panel, canvas.palette.lines, 0.7));
    draw_icon(canvas, icon, box.centre(), canvas.palette.bright);
}

double height_of(const Page& page, const Choice& choice, double width) {
    const Canvas& canvas = page.canvas;
    const double picker = picker_width(canvas, choice, width);
    const TextStyle style = styled(canvas, Style::body);
    return std::max({row_height(canvas),
                     text_height(canvas, choice.label, width - picker - inset, style) + spacing / 2,
                     text_height(canvas, choice.is_on ? "" : choice.value, picker - 2 * least_target, style) +
                         spacing / 2}) +
           text_height(canvas, choice.help, width - 2 * inset, styled(canvas, Style::small));
}

void add_choice(Page& page, const Box& box, const Choice& choice) {
    Canvas& canvas = page.canvas;
    const Palette& palette = canvas.palette;
    Box row = box;
    const double help =
        text_height(canvas, choice.help, box.size().x - 2 * inset, styled(canvas, Style::small));
    const Box foot = grown(cut_bottom(row, help), {-inset, 0});
    Box picker = cut_right(row, picker_width(canvas, choice, box.size().x));
    const Box less = cut_left(picker, least_target);
    const Box more = cut_right(picker, least_target);
    if (const Adjust& adjust = choice.adjust) {
        page.add({.box = box,
                  .label = choice.label,
                  .value = choice.value,
                  .press = [adjust] { adjust(1); },
                  .adjust = adjust,
                  .submit = choice.submit,
                  .entry = number_entry(picker, "", choice.type)});
        if (!choice.is_on)
            page.add({.box = less,
                      .label = tr("Previous: {label}", {{"label", choice.label}}),
                      .press = [adjust] { adjust(-1); },
                      .takes_focus = false});
    }
    if (!page.shows(box)) return;
    const Colour ink = choice.adjust ? palette.bright : palette.quiet;
    draw_row(canvas, box);
    cut_left(row, inset);
    draw_text(canvas, choice.label, row, styled(canvas, Style::body, ink));
    draw_text(canvas, choice.help, {foot.low - Vec2{0, 6}, foot.high - Vec2{0, 6}},
              styled(canvas, Style::small));
    if (choice.is_on) return draw_switch(canvas, {box.high.x - inset - 24, more.centre().y}, *choice.is_on);
    draw_text(canvas, choice.value, picker, styled(canvas, Style::body, ink, Align::centre));
    if (!choice.adjust) return;
    draw_icon(canvas, Icon::back, less.centre(), palette.accent);
    draw_icon(canvas, Icon::on, more.centre(), palette.accent);
}

double height_of(const Page& page, const Slider& slider, double width) {
    const Canvas& canvas = page.canvas;
    const double room = width - value_width(canvas, slider, width) - 2 * inset;
    return std::max(
        row_height(canvas),
        text_height(canvas, slider.label, room, styled(canvas, Style::small)) + track_room + spacing);
}

void add_slider(Page& page, const Box& box, const Slider& slider) {
    Canvas& canvas = page.canvas;
    const Palette& palette = canvas.palette;
    Box words = box;
    const Box value = cut_right(words, value_width(canvas, slider, box.size().x));
    words = grown(words, {-inset, -2});
    const Box track = box_around(cut_bottom(words, track_room).centre() - Vec2{0, 2}, {words.size().x, 4});
    if (slider.slide) {
        Item item{.box = box, .label = slider.label, .value = slider.value, .adjust = slider.adjust};
        item.press = [slider] { slider.share < 1 - 1e-9 ? slider.adjust(1) : slider.slide(0); };
        item.drag = [track, slide = slider.slide](DragStage stage, Vec2 at) {
            if (stage != DragStage::end) slide(std::clamp((at.x - track.low.x) / track.size().x, 0.0, 1.0));
        };
        item.submit = slider.submit;
        item.entry = number_entry(value, slider.value.substr(0, slider.value.find(' ')), slider.type);
        page.add(std::move(item));
    }
    if (!page.shows(box)) return;
    const Colour ink = slider.slide ? palette.bright : palette.quiet;
    const Vec2 knob{track.low.x + std::clamp(slider.share, 0.0, 1.0) * track.size().x, track.centre().y};
    draw_row(canvas, box);
    if (slider.slide && slider.type) canvas.rect(grown(value, -3), palette.background, rounding - 3);
    draw_text(canvas, slider.label, words, styled(canvas, Style::small, ink));
    draw_text(canvas, slider.value, grown(value, {-spacing, 0}),
              styled(canvas, Style::body, ink, Align::centre));
    canvas.rect(track, palette.lines, 2);
    canvas.disc(knob, 6.5, slider.slide ? palette.accent : palette.quiet);
}

void add_field(Page& page, const Box& box, const TextField& field) {
    page.add({.box = box,
              .label = field.label,
              .value = field.text,
              .press = field.submit,
              .entry = Entry{EntryKind::text, box, field.text, field.commit}});
    Canvas& canvas = page.canvas;
    const Palette& palette = canvas.palette;
    canvas.rect(box, palette.background, rounding);
    canvas.outline(box, palette.lines, rounding, 2);
    draw_text(canvas, field.text.empty() ? field.label : field.text, grown(box, {-inset, -2}),
              styled(canvas, Style::body, field.text.empty() ? palette.quiet : palette.bright));
}

void add_card(Page& page, const Box& box, const Card& card) {
    const Button& button = card.button;
    declare(page, box, button);
    if (!page.shows(box)) return;
    Canvas& canvas = page.canvas;
    const Palette& palette = canvas.palette;
    const TextStyle heading = styled(canvas, Style::strong, button.press ? palette.bright : palette.quiet);
    const TextStyle line = styled(canvas, Style::small);
    const double width = box.size().x - 2 * inset;
    Box picture = box;
    Box words = cut_bottom(picture, text_height(canvas, button.label, width, heading) +
                                        text_height(canvas, button.line, width, line) + 1.5 * spacing);
    canvas.rect(box, mix(palette.panel, palette.lines, 0.3), rounding);
    if (picture.size().y < 28) words = box;
    if (card.picture && words != box) card.picture(canvas, picture);
    draw_two_lines(canvas, grown(words, {-inset, -2}), button.label, heading, button.line, line);
    if (button.emphasis == Emphasis::chosen) canvas.outline(box, palette.accent, rounding, 3);
}

}  // namespace pong
