#include "ui/kit/page.hpp"

#include <utility>

#include "ui/kit/column.hpp"

namespace pong {
namespace {

constexpr double ring_room = 4;  // above and below a column, for the focus's outline

}  // namespace

void Page::add(Item item) {
    if (is_measuring_) return;
    item.scroll = scroll_;
    item.home = item.box.low + Vec2{0, scroll_ ? declared_.scrolls[*scroll_].offset : 0};
    declared_.items.push_back(std::move(item));
}

Box Page::frame(const std::string& heading, Act back, double backdrop_opacity) {
    draw_backdrop(canvas, backdrop_opacity);
    const double margin = margin_of(canvas);
    Box room = at_most(grown(area, {-margin, -margin * 0.6}), {1216, 1100});
    Box bar = cut_top(room, least_target);
    add_icon_button(*this, cut_left(bar, least_target), Icon::back,
                    {tr("Back"), std::move(back), Action::back});
    cut_left(bar, 1.5 * spacing);
    draw_text(canvas, heading, bar, styled(canvas, Style::heading));
    announce(heading);
    cut_top(room, margin / 2);
    return room;
}

double Page::height_of(const Fill& fill, double width) {
    const std::size_t shapes = canvas.shapes.size();
    const bool was_measuring = std::exchange(is_measuring_, true);
    Column column(*this, {}, width);
    if (fill) fill(column);
    is_measuring_ = was_measuring;
    canvas.shapes.resize(shapes);
    return column.height() > 0 ? column.height() + 2 * ring_room : 0;
}

void Page::column(const Box& box, const Fill& fill, Anchor anchor) {
    const double spare = box.size().y - height_of(fill, box.size().x);
    const double most = spare < -0.5 ? -spare : 0;
    scroll_ = declared_.scrolls.size();
    const ScrollArea scroll{box, std::min(panel_.offset_of(declared_.view, *scroll_), most), most};
    declared_.scrolls.push_back(scroll);

    const std::size_t items_before = declared_.items.size();
    const double drop = anchor == Anchor::middle ? std::max(spare, 0.0) / 2 : 0;
    clip_ = grown(box, {spacing, 0});
    if (most > 0) canvas.shapes.emplace_back(Clip{clip_});
    Column column(*this, box.low + Vec2{0, std::round(drop + ring_room - scroll.offset)}, box.size().x);
    if (fill) fill(column);
    if (most > 0) {
        canvas.shapes.emplace_back(Clip{canvas.whole()});
        canvas.rect(scroll.thumb(), faded(canvas.palette.quiet, 0.6), 2);
        // Keys can scroll only where the focus is.
        if (declared_.items.size() == items_before)
            add({.box = grown(box, {0, -ring_room}), .label = tr("Text")});
    }
    clip_ = area;
    scroll_.reset();
}

void Page::split(const Box& box, const Fill& first, const Fill& second, double first_share) {
    if (is_narrow(box)) {
        return column(box, [&](Column& both) {
            first(both);
            both.space();
            second(both);
        });
    }
    Box rest = box;
    column(cut_left(rest, first_share * (box.size().x - 3 * spacing)), first);
    cut_left(rest, 3 * spacing);
    column(rest, second);
}

void Page::with_controls(Box box, const Fill& body, const Fill& controls) {
    if (!is_narrow(box)) return split(box, body, controls, std::max(0.5, 1 - 380 / box.size().x));
    const Box foot = cut_bottom(box, std::min(height_of(controls, box.size().x), 0.62 * box.size().y));
    cut_bottom(box, spacing / 2);
    column(box, body);
    column(foot, controls);
}

void Page::dialog(std::string view, const Fill& body, const Fill& controls, std::optional<Vec2> centre) {
    start_view(std::move(view));
    const double padding = is_compact(canvas) ? 14 : 28;
    const Box limit = grown(area, -spacing);
    const Vec2 room = limit.size() - Vec2{2 * padding, 2 * padding};
    Vec2 size{std::min(room.x, is_compact(canvas) ? 380.0 : 460.0), 0};
    const double controls_height = height_of(controls, size.x);
    size.y = height_of(body, size.x) + spacing + controls_height;

    // In a low window the controls go beside the body.
    const bool is_beside = size.y > room.y && !is_narrow({{}, room});
    if (is_beside) {
        size.x = std::min(room.x, 900.0);
        const double half = (size.x - 3 * spacing) / 2;
        size.y = std::max(height_of(body, half), height_of(controls, half));
    }
    size.y = std::min(size.y, room.y);
    const Box box = kept_inside(grown(box_around(centre.value_or(area.centre()), size), padding), limit);
    draw_panel(canvas, box);

    Box inside = grown(box, -padding);
    const Box end =
        is_beside ? cut_right(inside, (size.x - 3 * spacing) / 2)
                  : cut_bottom(inside,
                               std::min(controls_height,
                                        std::max(0.62 * size.y, size.y - spacing - height_of(body, size.x))));
    is_beside ? cut_right(inside, 3 * spacing) : cut_bottom(inside, spacing);
    column(inside, body, Anchor::middle);
    column(end, controls, Anchor::middle);
}

}  // namespace pong
