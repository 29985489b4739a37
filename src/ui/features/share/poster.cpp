#include "ui/features/share/poster.hpp"

#include <cmath>

namespace pong {

void show_poster(Page& page, const Box& room, const Poster& poster) {
    const auto show_picture = [&](Column& column, double most_height) {
        const Box box = column.take(std::floor(std::min(column.width / poster.aspect, most_height)));
        if (page.shows(box)) poster.picture(column.canvas, box);
    };
    if (Page::is_narrow(room)) {
        const double spare = room.size().y - page.height_of(poster.words, room.size().x) -
                             page.height_of(poster.controls, room.size().x) - 2 * spacing;
        const auto body = [&](Column& column) {
            show_picture(column, std::max(spare, 200 / poster.aspect));
            poster.words(column);
        };
        return page.with_controls(room, body, poster.controls);
    }
    const double gap = is_compact(page.canvas) ? 0 : 2 * spacing;
    Box beside = room;
    const Box left = cut_left(beside, std::min(0.48 * room.size().x, room.size().y * poster.aspect));
    cut_left(beside, 3 * spacing + 2 * gap);
    page.column(
        left, [&](Column& column) { show_picture(column, room.size().y - 2 * spacing); }, Anchor::middle);

    // The controls stay in sight, however long the words are.
    const double controls_height =
        std::min(page.height_of(poster.controls, beside.size().x), 0.7 * room.size().y);
    beside = at_most(
        beside, {beside.size().x, page.height_of(poster.words, beside.size().x) + gap + controls_height});
    const Box foot = cut_bottom(beside, controls_height);
    cut_bottom(beside, gap);
    page.column(beside, poster.words);
    page.column(foot, poster.controls);
}

}  // namespace pong
