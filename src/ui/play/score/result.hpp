#pragma once

#include "ui/kit/page.hpp"
#include "ui/play/game_on_screen.hpp"
#include "ui/play/score/story.hpp"
#include "ui/screen.hpp"

namespace pong {

/// A number and what it counts.
struct ResultFigure {
    std::string value;
    std::string label;
};

/// All that is said and offered when a game is over.
struct Result {
    std::string heading;
    std::optional<Player> winner;          ///< whose colour the heading has
    std::optional<Colour> heading_colour;  ///< in place of that
    std::string score;
    std::string good_news;
    std::vector<std::string> notes;
    Fill emblem;   ///< over the heading; it may be empty
    Fill remark;   ///< what someone says of it, under the notes; it may be empty
    Fill details;  ///< under that; it may be empty
    std::vector<ResultFigure> figures;
    std::vector<Button> choices;   ///< the first has the focus
    std::string leaving_question;  ///< if leaving would throw something away
    bool has_confetti = false;
};

/// The heading, the score and the figures of a game that has ended.
Result outcome_of(const GameOnScreen& game);

/// A person who plays alone, and otherwise whoever is on the left.
Player first_in_score(const Setup& setup);

/// "2 – 1", in that order.
std::string score_text(const PerPlayer<int>& counts, const Setup& setup);

/// Shows a result over the court. It knows no rules.
class ResultView {
public:
    explicit ResultView(Result told) : result(std::move(told)) {}

    void tick() { ++age_; }
    double pace(const Settings& settings) const;

    /// `extras` go between the result's choices and Leave. Those that there is no room for wait behind More.
    void show(Page& page, const std::vector<Button>& extras, AppState& app, double blend);

    Result result;

private:
    bool is_throwing_confetti(const Settings& settings) const;
    void show_choices(Column& column, const std::vector<Button>& extras, const Act& leave);

    int age_ = 0;  // ticks
    bool shows_more_ = false;
};

/// How the lead went: the line rises with each point of `upper`, and has the colour of whoever scored.
Fill lead_chart(const Story& story, Player upper);

/// A run's returns as a bar, beside the best before it if there was one.
Fill run_chart(int returns, int best_before);

}  // namespace pong
