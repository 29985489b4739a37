#include "storage/languages/court_words.hpp"
#include "ui/features/goals/goals.hpp"
#include "ui/features/places/scenery.hpp"
#include "ui/features/rivals/rivals.hpp"
#include "ui/features/rivals/speech.hpp"
#include "ui/features/tour/tour.hpp"
#include "ui/play/score/series.hpp"

namespace pong {
namespace {

/// "Chapter 2 · The Orchard", or the court's name if it is no stage and the rival's is another.
std::string billing_of(const Series& series, AppState& app) {
    const Tour& tour = tour_of(app);
    int number = 0;
    for (const Tour::Row& row : tour.rows) {
        ++number;
        if (std::ranges::count(std::span(tour.record_keys).subspan(row.first, row.count), series.record_key) >
            0)
            return listed({tr("Chapter {number}", {{"number", number}}), tr(row.name)});
    }
    const Court& court = series.setup.court;
    return court.name == court.staging.rival.value().name ? "" : tr_court(court, court.name);
}

/// Darkens the side of a slanting line on which the words go: the left, or the foot of an upright window.
void draw_curtain(Canvas& canvas, Vec2 from, Vec2 to, Colour edge) {
    const Vec2 beyond = from + (to - from) * 12;
    const Vec2 inside = is_upright(canvas) ? Vec2{0, 12 * canvas.size.y} : Vec2{-12 * canvas.size.x, 0};
    canvas.triangle(from, beyond, from + inside, faded(canvas.palette.background, 0.9));
    canvas.line(from, to, 4, edge);
}

struct Billing {
    Court court;
    Record record;
    std::string chapter;
};

void show_billing(Column& column, const Billing& billing, Colour colour) {
    const Court& court = billing.court;
    Canvas& canvas = column.canvas;
    const Rival& rival = court.staging.rival.value();
    const std::string name = tr_rival(rival, rival.name);
    TextStyle lettering = styled(canvas, Style::title, colour);
    if (!is_compact(canvas) && canvas.width_of(name, lettering) * 1.35 < column.width) lettering.size *= 1.35;
    column.text(billing.chapter, is_compact(canvas) ? Style::small : Style::body, canvas.palette.quiet);
    column.space(-spacing);
    draw_text(canvas, name, column.take(text_height(canvas, name, column.width, lettering)), lettering);
    column.text(tr_court(court, court.description), Style::body);
    if (!is_compact(canvas)) column.space(2 * spacing);
    if (court.goal) show_medal_terms(column, court, billing.record);
}

void show_entrance(Page& page, const Billing& billing, const Fill& controls) {
    Canvas& canvas = page.canvas;
    const Staging& staging = billing.court.staging;
    const Rival& rival = staging.rival.value();
    const Character character = character_of(billing.court, canvas.palette);
    page.start_view("entrance");
    draw_backdrop(canvas);

    Box words = page.area;
    const Vec2 size = words.size();
    const double margin = is_compact(canvas) ? 14 : 56;
    const Fill body = [&](Column& column) { show_billing(column, billing, character.colour); };
    const auto height_of_words = [&](double width) {
        return page.height_of(body, width) + margin + page.height_of(controls, width);
    };
    const double spare = size.y - height_of_words(size.x - 2 * margin) - 1.5 * margin;
    const Box stage = is_upright(canvas) ? cut_top(words, std::clamp(spare, 0.27 * size.y, 0.5 * size.y))
                                         : cut_right(words, 0.46 * size.x);
    const double slant = is_upright(canvas) ? 0.03 * size.x : 0.045 * size.x;
    if (staging.place)
        draw_place(canvas, is_upright(canvas) ? Box{{}, stage.high + Vec2{0, slant}} : canvas.whole(),
                   *staging.place);
    if (is_upright(canvas)) {
        // It stands behind the curtain's edge.
        draw_speaker(canvas, {stage.low + Vec2{margin, margin}, stage.high + Vec2{-margin, slant}}, character,
                     tr_rival(rival, rival.entering));
        draw_curtain(canvas, {-4, stage.high.y + slant}, stage.high + Vec2{4, -slant}, character.colour);
        cut_top(words, slant / 2);
    } else {
        draw_curtain(canvas, {stage.low.x + slant, -4}, {stage.low.x - slant, canvas.size.y + 4},
                     character.colour);
        draw_speaker(canvas, grown({stage.low + Vec2{slant, 0}, stage.high}, {-margin / 2, -margin}),
                     character, tr_rival(rival, rival.entering));
        cut_right(words, slant - margin / 2);
    }

    words = grown(words, {-margin, -0.7 * margin});
    const double foot = std::min(page.height_of(controls, words.size().x), 0.6 * words.size().y);
    words = at_most(words, {words.size().x, height_of_words(words.size().x)});
    const Box last = cut_bottom(words, foot);
    page.column(words, body);
    page.column(last, controls);
    page.announce(listed({tr_rival(rival, rival.name), tr_rival(rival, rival.entering),
                          tr_court(billing.court, billing.court.description)}));
}

}  // namespace

Entrance rival_entrance(const Series& series, AppState& app) {
    const Setup& setup = series.setup;
    if (!setup.court.staging.rival || setup.is_person(Player::two)) return {};
    const Billing billing{setup.court, app.profile.record(series.record_key), billing_of(series, app)};
    return [billing](Page& page, const Fill& controls) { show_entrance(page, billing, controls); };
}

}  // namespace pong
