#include "ui/picture/hud.hpp"

#include <fmt/format.h>

#include "game/discs/plain_ball.hpp"
#include "storage/text.hpp"
#include "ui/effects/stakes.hpp"
#include "ui/goals/goal_picture.hpp"

namespace pong {
namespace {

constexpr double middle = canvas_size.x / 2;

std::string_view words_for(Call call) {
    switch (call) {
        case Call::goal: return "";
        case Call::stuck: return "Going nowhere: the ball is turned";
        case Call::dead_ball: return "Dead ball";
        case Call::let: return "Let: the serve touched the net";
        case Call::bad_serve: return "Bad serve";
        case Call::out: return "Out";
        case Call::not_over: return "Not over the net";
        case Call::missed: return "Missed";
        case Call::double_bounce: return "Second bounce";
        case Call::double_hit: return "Hit twice";
        case Call::volley: return "Volley: let it bounce first";
    }
    return "";
}

std::string status(const Court& court, const Match& match, int best) {
    const bool has_goal = std::ranges::count(court.world.edges, Edge::goal) > 0;
    if (!has_goal && scoring(court) == Scoring::points) return "NOBODY CAN SCORE: no edge is a \"goal\"";
    if (court.serve.count > 1 || court.serve.limit > 0)
        return fmt::format("BALLS {}", match.world.balls.size());
    if (scoring(court) == Scoring::returns)
        return upper_case(shortened(court.name, 40)) + (best > 0 ? fmt::format(" · BEST {}", best) : "");
    return fmt::format("RALLY {} · BEST {}", match.rally, std::max(match.longest_rally, best));
}

/// A badge in the top bar, for as long as the point lasts.
void draw_stakes_badge(Canvas& canvas, const Stakes& stakes, Vec2 centre) {
    const Palette& palette = canvas.palette;
    canvas.rect(box_around(centre, {190, 28}),
                stakes.holder ? palette.players[*stakes.holder] : palette.quiet, 14);
    canvas.text(stakes.words(), centre, {18, palette.background, Align::centre, Weight::bold});
}

/// A mark for each game that wins a longer match, filled once it is won. Each is `step` on from the last.
void draw_games_won(Canvas& canvas, const Standing& standing, Player player, Vec2 first, Vec2 step) {
    if (standing.games_to_win == 1) return;
    for (int game = 0; game < standing.games_to_win; ++game) {
        canvas.ring(first + step * game, 7, 2, canvas.palette.players[player]);
        if (game < standing.games[player])
            canvas.disc(first + step * game, 7, canvas.palette.players[player]);
    }
}

/// The umpire's words. They turn faint and lose their panel while a ball is near.
void draw_ruling(Canvas& canvas, const Scene& scene, std::string_view words) {
    const Box box = box_around({middle, 246}, {text_width(words, 22) + 32, 40});
    const CourtView view = CourtView::fit(scene.court);
    const bool is_in_the_way = std::ranges::any_of(scene.match.world.balls, [&](const Ball& ball) {
        return contains(grown(box, 40), view.point(ball.position));
    });
    if (!is_in_the_way) canvas.rect(box, canvas.palette.panel, 8);
    canvas.text(words, box.centre(),
                {22, faded(canvas.palette.bright, is_in_the_way ? 0.5 : 1), Align::centre});
}

bool is_only_person(const Court& court, const PerPlayer<PlayerKind>& players, Player player) {
    return players[player] == PlayerKind::human &&
           (players[other(player)] != PlayerKind::human || !court.world.paddles[other(player)]);
}

}  // namespace

std::string player_name(const Court& court, const PerPlayer<PlayerKind>& players, Player player) {
    const std::string label = upper_case(player_labels[players[player]]);
    if (players[player] == PlayerKind::pipe) return upper_case(player_labels[PlayerKind::pipe]);
    if (players[player] != PlayerKind::human) return "CPU · " + label;
    if (is_only_person(court, players, player)) return "YOU";
    return player == Player::one ? "PLAYER 1" : "PLAYER 2";
}

void draw_hud(Canvas& canvas, const Scene& scene, const PerPlayer<PlayerKind>& players,
              const RecordToBeat& record) {
    PerPlayer<std::string> names;
    for (const Player player : both_players) names[player] = player_name(scene.court, players, player);
    draw_hud(canvas, scene, names, record);
}

void draw_hud(Canvas& canvas, const Scene& scene, const PerPlayer<std::string>& names,
              const RecordToBeat& record) {
    const Palette& palette = canvas.palette;
    for (const Player player : both_players) {
        if (!scene.match.world.paddles[player]) continue;
        const bool is_left = player == left_player(scene.match.world);
        const std::string& name = names[player];
        const Vec2 corner{is_left ? play_area.low.x : play_area.high.x, 30};
        const Vec2 inwards{is_left ? 1.0 : -1.0, 0};
        canvas.text(name, corner,
                    {20, palette.players[player], is_left ? Align::left : Align::right, Weight::bold});
        const Vec2 first_mark = corner + inwards * (text_width(name, 20) + 22);
        draw_games_won(canvas, scene.presenter.standing, player, first_mark, inwards * 22);
        if (scene.court.goal && player == Player::one)
            draw_lives(canvas, *scene.court.goal, scene.match, first_mark, inwards * 20);
    }
    const double y = record.note.empty() ? 30 : 18;
    const std::optional<Stakes> stakes = scene.court.look == Look::arcade ? std::nullopt : scene.stakes();
    if (scene.court.goal) {
        draw_goal_status(canvas, scene.court, scene.match, {middle - 60, y}, 36);
    } else {
        if (stakes) draw_stakes_badge(canvas, *stakes, {middle, y});
        // To the left of the badge, since a replay shows its speed on the right.
        canvas.text(status(scene.court, scene.match, record.best), {stakes ? middle - 120 : middle, y},
                    {18, palette.quiet, stakes ? Align::right : Align::centre});
    }
    canvas.text(record.note, {middle, 42}, {14, palette.bad, Align::centre});

    const std::string_view words = scene.presenter.ruling ? words_for(scene.presenter.ruling->call) : "";
    const bool is_playing_out = !scene.presenter.points.is_still();
    if (!words.empty() && (scene.match.phase != Phase::over || is_playing_out))
        draw_ruling(canvas, scene, words);
}

void draw_banner(Canvas& canvas, const World& world, std::string_view heading, std::string_view line) {
    const bool is_ball_low = !world.balls.empty() && main_ball(world).position.y < world.size.y * 0.45;
    const Vec2 centre{middle, is_ball_low ? 280.0 : 510.0};
    draw_panel(canvas, box_around(centre, {std::max(text_width(line, 18) + 64, 320.0), 112}));
    canvas.text(heading, centre - Vec2{0, 16}, {40, canvas.palette.bright, Align::centre, Weight::bold});
    canvas.text(line, centre + Vec2{0, 28}, {18, canvas.palette.quiet, Align::centre});
}

void draw_panel(Canvas& canvas, const Box& box) {
    canvas.rect(box, canvas.palette.lines, 12);
    canvas.rect(grown(box, -2), canvas.palette.panel, 10);
}

}  // namespace pong
