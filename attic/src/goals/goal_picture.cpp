#include "ui/features/goals/goal_picture.hpp"

#include <fmt/format.h>

#include <set>

#include "game/goals/goal.hpp"
#include "storage/text.hpp"
#include "ui/features/goals/goal_words.hpp"
#include "ui/features/bricks/brick_picture.hpp"
#include "ui/play/hud.hpp"
#include "ui/widgets/card.hpp"

namespace pong {
namespace {

constexpr int most_life_dots = 7;

void draw_prize_key(Canvas& canvas, const World& world, const Box& row) {
    std::set<Prize> prizes;
    for (const Barrier& barrier : world.barriers) {
        if (barrier.gives) prizes.insert(*barrier.gives);
    }
    std::size_t place = 0;
    for (const Prize prize : prizes) {
        const Vec2 centre = card_box(row, place++, prizes.size()).centre();
        draw_prize_badge(canvas, prize, centre - Vec2{text_width(prize_labels[prize], 17) / 2 + 5, 0});
        canvas.text(prize_labels[prize], centre + Vec2{18, 0}, {17, canvas.palette.quiet, Align::centre});
    }
}

}  // namespace

void draw_medal(Canvas& canvas, Medal medal, const Record& record, Vec2 centre, double radius) {
    const Colour colour = medal_colours[medal];
    if (record.unaided.medal >= medal) return canvas.disc(centre, radius, colour);
    const bool is_won = record.assisted.medal >= medal;
    const double width = is_won ? radius * 0.62 : 1.5;
    canvas.ring(centre, radius - width / 2, width, is_won ? colour : mix(colour, canvas.palette.lines, 0.55));
}

void draw_medal_row(Canvas& canvas, const Record& record, Vec2 centre, double radius) {
    const Vec2 step{2.8 * radius, 0};
    for (const Medal medal : all_medals)
        draw_medal(canvas, medal, record, centre + step * (static_cast<int>(medal) - 2), radius);
}

void draw_medal_cards(Canvas& canvas, const Court& court, const Record& record, const Box& box) {
    for (std::size_t place = 0; place < all_medals.size(); ++place) {
        const Medal medal = all_medals.at(place);
        const Vec2 centre = card_box(box, place, all_medals.size()).centre();
        draw_medal(canvas, medal, record, centre - Vec2{0, 26}, 22);
        canvas.text(medal_labels[medal], centre + Vec2{0, 14},
                    {18, medal_colours[medal], Align::centre, Face::bold});
        canvas.text(describe_limit(court, medal), centre + Vec2{0, 38},
                    {15, canvas.palette.quiet, Align::centre});
    }
}

void draw_briefing(Canvas& canvas, const Court& court, const Record& record, std::string_view prompt) {
    const Palette& palette = canvas.palette;
    const auto line = [&](std::string_view words, double y, double size, Colour colour, Weight weight) {
        canvas.text(words, {canvas_size.x / 2, y}, {size, colour, Align::centre, weight});
    };
    draw_panel(canvas, {{320, 120}, {960, 600}});
    line(shortened(court.name, 40), 156, 22, palette.players[Player::one], Face::bold);
    line(describe_task(court), 204, 36, palette.bright, Face::bold);
    line(describe_terms(court), 244, 18, palette.bright, Face::regular);
    canvas.paragraph(court.description, {canvas_size.x / 2, 280}, 590, {17, palette.quiet, Align::centre}, 3);
    draw_medal_cards(canvas, court, record, {{340, 356}, {940, 460}});
    line(describe_best(court, record), 480, 17, palette.good, Face::regular);
    draw_prize_key(canvas, court.world, {{340, 505}, {940, 531}});
    line(prompt, 568, 20, palette.bright, Face::bold);
}

void draw_goal_status(Canvas& canvas, const Court& court, const Match& match, Vec2 centre, double gap) {
    const Goal& goal = court.goal.value();
    const int figure = measure_of(court, match);
    const Medal in_reach = medal_for(goal, figure);
    canvas.text(describe_progress(court, match), centre - Vec2{gap / 2, 0},
                {18, canvas.palette.bright, Align::right, Face::bold});
    std::string words = describe_figure(court, figure);
    if (const std::optional<int> limit = limit_of(goal, in_reach); limit && in_reach != Medal::none)
        words += fmt::format(" · {} {} {}", medal_names[in_reach], *limit == 0 ? "at" : "up to", *limit);
    canvas.text(words, centre + Vec2{gap / 2, 0}, {18, medal_colours[in_reach]});
}

void draw_lives(Canvas& canvas, const Goal& goal, const Match& match, Vec2 first, Vec2 step) {
    const int lives = goal.lives.value_or(0);
    const int left = std::max(lives - match.progress.conceded, 0);
    const Colour colour = canvas.palette.players[Player::one];
    if (lives > most_life_dots)
        return canvas.text(counted(left, "life", "lives"), first,
                           {18, colour, step.x > 0 ? Align::left : Align::right});
    for (int life = 0; life < lives; ++life) {
        if (life < left) {
            canvas.disc(first + step * life, 7, colour);
        } else {
            canvas.ring(first + step * life, 6, 2, canvas.palette.lines);
        }
    }
}

}  // namespace pong
