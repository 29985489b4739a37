#include "ui/features/goals/goals.hpp"

#include <set>

#include "game/goals/goal.hpp"
#include "storage/languages/court_words.hpp"
#include "ui/features/bricks/brick_picture.hpp"
#include "ui/features/goals/goal_words.hpp"
#include "ui/features/layers.hpp"
#include "ui/features/tour/tour.hpp"
#include "ui/play/picture/hud.hpp"
#include "ui/play/play_screen.hpp"
#include "ui/play/score/players.hpp"

namespace pong {
namespace {

constexpr double mark_room = 34;  // for a medal or a prize, before its words

/// A line of a list. Gives the place for its mark.
Vec2 show_marked_line(Column& column, const std::string& words, const TextStyle& style) {
    Box row = column.take(std::max(text_height(column.canvas, words, column.width - mark_room, style), 22.0));
    const Box mark = cut_left(row, mark_room);
    draw_text(column.canvas, words, row, style);
    return {mark.low.x + 11, mark.centre().y};
}

void show_goal(Column& column, const Court& court, const Record& record) {
    Canvas& canvas = column.canvas;
    column.text(tr_court(court, court.name), Style::heading, canvas.palette.accent);
    column.text(tr_court(court, court.description), Style::small, canvas.palette.bright);
    show_medal_terms(column, court, record);
}

/// Why no medal from this game will be saved, or nothing if it will.
std::string medal_refusal(const LiveGame& game) {
    const Setup& setup = game.setup();
    if (!setup.is_person(Player::one)) return tr("No medal is saved unless you are player 1.");
    if (setup.has_two_people()) return tr("No medal is saved with two people.");
    if (const std::optional<PlayerKind> rival = computer_rival(setup);
        rival && (!is_level(*rival) || opponent_on(setup.court, *rival) != *rival))
        return tr("No medal is saved against this opponent.");
    if (game.record_key().empty())
        return tr("No medal is saved on a changed court, or on one that is not among your courts.");
    return game.has_had_help ? tr("No medal is saved after help from the lab or added balls.") : "";
}

/// This game alone, as a record.
Record medal_won_in(const LiveGame& game) {
    const Feat feat{medal_of(game.court(), game.match()), measure_of(game.court(), game.match())};
    return game.has_had_assist ? Record{.assisted = feat} : Record{.unaided = feat};
}

bool is_first_medal_in_tour(const LiveGame& game, AppState& app) {
    const RecordNews& news = game.record_news();
    return news.is_milestone && news.before.best_feat().medal == Medal::none &&
           std::ranges::count(tour_of(app).record_keys, game.record_key()) > 0;
}

class GoalContest : public Contest {
public:
    bool sets_a_task() const override { return true; }
    std::string describe_task(const Court& court) const override { return pong::describe_task(court); }

    std::string describe_record(const Court& court, const Record& record) const override {
        return describe_best(court, record);
    }

    Fill briefing(const Court& court, const Record& record) const override {
        return [court, record](Column& column) { show_goal(column, court, record); };
    }

    /// With no rival only player 1 scores, and while clearing bricks that does not matter.
    Scoreboard scoreboard(const Court& court) const override {
        if (scoring(court) == Scoring::points && court.world.paddles[Player::two])
            return Scoreboard::both_scores;
        return court.goal.value().task == Task::clear ? Scoreboard::none : Scoreboard::first_score;
    }

    bool ends_with_point(const Court& court, const Match& match, Player player,
                         bool by_the_rules) const override {
        const Goal& goal = court.goal.value();
        const int points = match.score[player] + 1;
        if (player == Player::one)
            return goal.task == Task::score ? points >= goal.score : by_the_rules && goal.task == Task::win;
        const bool is_past_bronze = goal.measure == Measure::conceded && goal.bronze && points > *goal.bronze;
        return by_the_rules || is_past_bronze || (goal.lives && points >= *goal.lives);
    }

    std::string no_record_reason(const LiveGame& game) const override {
        return game.setup().has_person() && !game.has_ended() ? medal_refusal(game) : "";
    }

    RecordNews keep(const LiveGame& game, Profile& profile) const override {
        const Record won = medal_won_in(game);
        if (medal_of(game.court(), game.match()) == Medal::none) return {};
        if (std::string refusal = medal_refusal(game); !refusal.empty()) return {std::move(refusal)};

        profile.refresh();  // another copy of the game may have done better meanwhile
        const Record before = profile.record(game.record_key());
        const Feat to_beat = game.has_had_assist ? before.best_feat() : before.unaided;
        profile.add_game(game.record_key(), won);
        return {.words = game.has_had_assist ? tr("Won with an assist, so the medal has a hole.") : "",
                .is_new_record = better_of(to_beat, won.best_feat()) != to_beat,
                .is_milestone = won.best_feat().medal > to_beat.medal,
                .before = before};
    }

    Result outcome(const GameOnScreen& game) const override {
        const Court& court = game.court();
        const Match& match = game.match();
        const Medal medal = medal_of(court, match);
        Result result = Contest::outcome(game);
        result.heading = medal_label(medal);
        result.heading_colour = medal_colours[medal];
        result.score = match.progress.is_done ? describe_figure(court, measure_of(court, match))
                                              : describe_progress(court, match);
        if (scoring(court) != Scoring::points && court.goal.value().measure == Measure::seconds) {
            const int returns = match.progress.returns;  // in place of the time, which is the score
            result.figures = {{std::to_string(returns), tr_count("return", "returns", returns)}};
        }
        return result;
    }

    void tell(Result& result, const LiveGame& game, const Series& before, AppState& app) const override {
        const Court& court = game.court();
        const RecordNews& news = game.record_news();
        const bool has_medal = medal_of(court, game.match()) != Medal::none;
        if (has_medal)
            result.emblem = [won = medal_won_in(game)](Column& column) { show_large_medal(column, won); };
        result.good_news = news.is_milestone ? tr("A new medal") : news.is_new_record ? tr("A new best") : "";
        result.notes = {describe_shortfall(court, game.match()), news.words};
        if (!news.is_new_record)
            result.notes.push_back(describe_best(court, app.profile.record(game.record_key())));
        if (const std::optional<Rival>& rival = court.staging.rival;
            rival && is_first_medal_in_tour(game, app))
            result.notes.push_back(tr("{name} is now an opponent for other courts, and a look in Settings.",
                                      {{"name", tr_rival(*rival, rival->name)}}));
        result.has_confetti = news.is_milestone;

        result.choices = {{tr("Try again"), play_next(next_game(before), app),
                           game.setup().has_person() ? Action::again : Action::none}};
        if (const std::optional<Button> next = way_on_in_tour(game, app))
            result.choices.insert(has_medal ? result.choices.begin() : result.choices.end(), *next);
    }
};

class GoalLayer : public CourtLayer {
public:
    void edit_hud(const Scene& scene, Hud& hud) const override {
        constexpr int most_pips = 5;  // that fit beside a name on a phone
        const Court& court = scene.court;
        const Match& match = scene.match;
        const Goal& goal = court.goal.value();
        const bool is_over = match.phase == Phase::over;
        hud.status = {describe_progress(court, match), Palette{}.bright};
        hud.aside = {is_over ? "" : describe_reach(court, match),
                     medal_colours[medal_for(goal, measure_of(court, match))]};

        const int lives = goal.lives.value_or(0);
        const int left = std::max(lives - match.progress.conceded, 0);
        if (lives > most_pips) {
            hud.names[Player::one] = describe_lives(left);
        } else {
            hud.pips[Player::one] = {left, lives};
        }
    }
};

}  // namespace

void show_medal_terms(Column& column, const Court& court, const Record& record) {
    Canvas& canvas = column.canvas;
    if (court.goal.value().bronze) column.text(describe_task(court), Style::strong);
    for (const Medal medal : all_medals) {
        const Vec2 mark =
            show_marked_line(column, describe_limit(court, medal), styled(canvas, Style::strong));
        draw_medal(canvas, medal, record, mark, 11);
    }
    column.text(describe_terms(court), Style::small);
    column.text(describe_best(court, record), Style::small, canvas.palette.good);

    std::set<Prize> prizes;
    for (const Barrier& barrier : court.world.barriers) {
        if (barrier.gives) prizes.insert(*barrier.gives);
    }
    for (const Prize prize : prizes)
        draw_prize_badge(canvas, prize,
                         show_marked_line(column, tr(prize_labels[prize]), styled(canvas, Style::small)));
}

const Contest& goal_contest() {
    static const GoalContest contest;
    return contest;
}

std::unique_ptr<CourtLayer> goal_layer() {
    return std::make_unique<GoalLayer>();
}

void draw_medal(Canvas& canvas, Medal medal, const Record& record, Vec2 centre, double radius) {
    const Colour colour = medal_colours[medal];
    if (record.unaided.medal >= medal) return canvas.disc(centre, radius, colour);
    const bool is_won = record.assisted.medal >= medal;
    const double width = is_won ? radius * 0.62 : 2;
    canvas.ring(centre, radius - width / 2, width, faded(colour, is_won ? 1 : 0.6));
}

void show_large_medal(Column& column, const Record& record) {
    Canvas& canvas = column.canvas;
    const Medal medal = record.best_feat().medal;
    const Colour colour = medal_colours[medal];
    const double radius = canvas.size.y < 480 ? 28 : 46;
    const Vec2 centre = column.take(2 * radius + spacing).centre();
    canvas.shapes.emplace_back(Glow{centre, 2.3 * radius, faded(colour, 0.7)});
    draw_medal(canvas, medal, record, centre, radius);
    canvas.ring(centre, 0.74 * radius, 0.06 * radius, mix(colour, Colour{}, 0.25));
}

}  // namespace pong
