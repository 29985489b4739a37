#pragma once

#include "ui/play/game_on_screen.hpp"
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
    Fill details;  ///< under the notes; it may be empty
    std::vector<ResultFigure> figures;
    std::vector<Button> choices;   ///< the first has the focus
    std::string leaving_question;  ///< if leaving would throw something away
    bool has_confetti = false;
};

/// The heading, the score and the figures of a game that has ended.
Result outcome_of(const GameOnScreen& game);

/// "2 – 1", in the order in which the players stand on the screen.
std::string left_to_right(const PerPlayer<int>& counts, const Match& match);

/// Shows a result over the court. It knows no rules.
class ResultView {
public:
    explicit ResultView(Result told) : result(std::move(told)) {}

    void tick() { ++age_; }
    double pace(const Settings& settings) const;

    /// `extras` go between the result's choices and Leave.
    void show(Page& page, const std::vector<Button>& extras, AppState& app, double blend) const;

    Result result;

private:
    bool is_throwing_confetti(const Settings& settings) const;

    int age_ = 0;  // ticks
};

}  // namespace pong
