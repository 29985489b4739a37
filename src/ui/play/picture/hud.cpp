#include "ui/play/picture/hud.hpp"

#include <utility>

#include "ui/kit/column.hpp"

namespace pong {
namespace {

constexpr int least_shown_rally = 4;
constexpr double name_line = 44;
constexpr double foot_line = 26;
constexpr double crest_room = 12;  // between the status and a rival at the top
constexpr double pip_pitch = 17;

bool has_two_lines(const Canvas& canvas) {
    return canvas.size.x < 900;
}

std::string status_of(const Court& court, const Match& match, int best) {
    if (std::ranges::count(court.world.edges, Edge::goal) == 0 && scoring(court) == Scoring::points)
        return tr("Nobody can score: no edge is a “goal”");
    if (court.serve.count > 1 || court.serve.limit > 0)
        return tr_count("{count} ball", "{count} balls", std::ssize(match.world.balls));
    if (scoring(court) == Scoring::returns) return best > 0 ? tr("Best {best}", {{"best", best}}) : "";
    if (match.rally < least_shown_rally) return "";
    return tr("Rally {rally} · best {best}",
              {{"rally", match.rally}, {"best", std::max(match.longest_rally, best)}});
}

/// A name against the outer end of its room, and its pips after it.
void draw_name(Canvas& canvas, Box room, Align end, const std::string& name, const Pips& pips,
               Colour colour) {
    const TextStyle style = styled(canvas, Style::strong, colour, end);
    const auto cut = end == Align::left ? cut_left : cut_right;
    const double width =
        std::min(canvas.width_of(name, style), room.size().x - spacing - pip_pitch * pips.count);
    draw_text(canvas, name, cut(room, std::max(width, 0.0)), style);
    cut(room, spacing);
    for (int pip = 0; pip < pips.count; ++pip) {
        const Vec2 centre = cut(room, pip_pitch).centre();
        pip < pips.filled ? canvas.disc(centre, 6, colour) : canvas.ring(centre, 5, 2, faded(colour, 0.45));
    }
}

/// The two together are centred. If they are too wide, each has a line.
void draw_status(Canvas& canvas, Box room, const Hud& hud) {
    const Palette& palette = canvas.palette;
    TextStyle status = styled(canvas, has_two_lines(canvas) ? Style::small : Style::body,
                              hud.status.colour.value_or(palette.quiet));
    if (hud.status.colour) status.face = Face::bold;
    TextStyle aside = styled(canvas, Style::small, hud.aside.colour.value_or(palette.quiet));
    const double first = canvas.width_of(hud.status.words, status);
    const double second = canvas.width_of(hud.aside.words, aside);
    const double between = first > 0 && second > 0 ? 2 * spacing : 0;
    if (first + between + second > room.size().x) {
        status.align = aside.align = Align::centre;
        if (second > 0)
            draw_text(canvas, hud.aside.words,
                      cut_bottom(room, first > 0 ? room.size().y / 2 : room.size().y), aside);
        return draw_text(canvas, hud.status.words, room, status);
    }
    const Vec2 start = room.centre() - Vec2{(first + between + second) / 2, 0};
    canvas.text(hud.status.words, start, status);
    canvas.text(hud.aside.words, start + Vec2{first + between, 0}, aside);
}

/// It turns faint and loses its panel while a ball is near.
void draw_ruling(Canvas& canvas, const Scene& scene, const CourtView& view, const std::string& words) {
    TextStyle style = styled(canvas, Style::body, Align::centre);
    const double width = std::min(canvas.width_of(words, style), canvas.size.x - 6 * spacing);
    const Box box = box_around(view.frame.centre() - Vec2{0, 0.17 * view.frame.size().y},
                               {width, text_height(canvas, words, width, style)});
    const bool is_in_the_way = std::ranges::any_of(scene.match.world.balls, [&](const Ball& ball) {
        return contains(grown(box, 50), view.point(ball.position));
    });
    if (!is_in_the_way) canvas.rect(grown(box, {2 * spacing, 6}), canvas.palette.panel, rounding);
    style.colour = faded(style.colour, is_in_the_way ? 0.5 : 1);
    draw_text(canvas, words, box, style);
}

}  // namespace

Hud hud_of(const Scene& scene, const Setup& setup, int best) {
    constexpr Colour gold{0xFF, 0xD1, 0x5C};
    const Standing& standing = scene.presenter.standing;
    Hud hud{.status = {status_of(scene.court, scene.match, best)}};
    for (const Player player : both_players) {
        if (!scene.match.world.paddles[player]) continue;
        hud.names[player] = player_name(setup, player);
        if (standing.games_to_win > 1) hud.pips[player] = {standing.games[player], standing.games_to_win};
    }
    if (const std::optional<Stakes> stakes = scene.stakes(); stakes && scene.court.look == Look::modern)
        hud.aside = std::exchange(hud.status, {stakes->words(), gold});
    if (const std::optional<Ruling>& ruling = scene.presenter.ruling) {
        if (ruling->call == Call::stuck) hud.ruling = tr("Going nowhere: the ball is turned");
        if (ruling->call == Call::dead_ball) hud.ruling = tr("Dead ball");
    }
    for (const auto& layer : scene.presenter.layers) layer->edit_hud(scene, hud);
    return hud;
}

double hud_height(const Canvas& canvas) {
    return has_two_lines(canvas) && is_upright(canvas) ? name_line + 26
           : is_compact(canvas)                        ? name_line + 4
                                                       : 64;
}

std::optional<Box> cut_hud_foot(Box& area, const Court& court, const CourtView& view) {
    const World& world = court.world;
    if (!view.is_turned() || !world.paddles[Player::one] || !world.paddles[Player::two]) return std::nullopt;
    if (court.staging.rival) cut_top(area, crest_room);
    return cut_bottom(area, foot_line);
}

void draw_hud(Canvas& canvas, const Box& bar, const std::optional<Box>& foot, double names_end,
              const Hud& hud, const Scene& scene, const CourtView& view) {
    Box row = bar;
    const bool is_stacked = has_two_lines(canvas) && is_upright(canvas);
    Box middle = is_stacked ? cut_bottom(row, 34) : at_most(row, {0.42 * row.size().x, name_line});
    if (is_stacked) row = {row.low, {row.high.x, row.low.y + name_line}};
    row = at_most(row, {row.size().x, styled(canvas, Style::strong).size * line_spacing});
    cut_right(row, names_end);
    const Box left = cut_left(row, is_stacked ? row.size().x / (foot ? 1 : 2) : middle.low.x - row.low.x);
    const Box right = cut_right(row, is_stacked ? row.size().x : row.high.x - middle.high.x);
    for (const Player player : both_players) {
        if (hud.names[player].empty()) continue;
        // On a court that has turned, the one at the top comes first.
        const bool is_swapped = view.way({1, 0}).y < 0;
        const bool is_left = (player == left_player(scene.match.world)) != is_swapped;
        draw_name(canvas, is_left ? left : foot.value_or(right), is_left || foot ? Align::left : Align::right,
                  hud.names[player], hud.pips[player], canvas.palette.players[player]);
    }
    draw_status(canvas, middle, hud);

    const bool is_playing_out = !scene.presenter.points.is_still();
    if (!hud.ruling.empty() && (scene.match.phase != Phase::over || is_playing_out))
        draw_ruling(canvas, scene, view, hud.ruling);
}

Vec2 away_from_ball(const World& world, const CourtView& view) {
    const Vec2 centre = view.frame.centre();
    if (world.balls.empty()) return centre;
    const Axis along = view.frame.size().x > view.frame.size().y ? Axis::x : Axis::y;
    const double way = view.point(world.balls.back().position)[along] > centre[along] ? -1 : 1;
    return centre + on_axis(along, way * view.frame.size()[along] / 4);
}

void draw_banner(Page& page, const World& world, const CourtView& view, std::string_view heading,
                 std::string_view line) {
    const auto fill = [&](Column& column) {
        column.text(heading, Style::title, Align::centre);
        column.text(line, Style::small, Align::centre);
    };
    const double width = std::clamp(page.canvas.width_of(heading, styled(page.canvas, Style::title)), 160.0,
                                    page.area.size().x - 64);
    const Vec2 size{width, page.height_of(fill, width)};
    const Box box =
        kept_inside(box_around(away_from_ball(world, view), size), grown(page.area, -3 * spacing));
    draw_panel(page.canvas, grown(box, {2 * spacing, spacing}));
    page.column(box, fill);
}

}  // namespace pong
