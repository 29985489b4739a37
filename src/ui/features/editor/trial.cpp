#include "ui/features/editor/trial.hpp"

#include "game/computer/opponent.hpp"
#include "game/goals/goal.hpp"
#include "game/slam/slam_tactics.hpp"
#include "pong/physics/bounce.hpp"
#include "ui/kit/words.hpp"

namespace pong::editor {
namespace {

constexpr int longest_minutes = 10;  // of one game

/// Seconds until a shot meets a brick, as far ahead as a person sees: straight, or off one wall.
double seconds_to_brick(const World& world, const Ball& shot, double delay) {
    Flight flight{shot, delay};
    for (int leg = 0; leg < 2; ++leg) {
        const std::optional<Contact> contact = next_contact(world, flight, delay + 5);
        if (!contact || contact->touch == Touch::out) break;
        if (contact->barrier && world.barriers[*contact->barrier].hits > 0) return flight.time - delay;
    }
    return never;
}

/// The computer's usual play, but it aims at bricks as a person who must clear them does.
class BrickHunter : public SlamTactics {
public:
    Plan plan(const Court& court, const World& world, Player player, const Arrival& arrival,
              const Skill& skill, Random& random) const override {
        constexpr int notches = 8;
        constexpr double furthest = 0.33;  // of the reach
        Plan plan = SlamTactics::plan(court, world, player, arrival, skill, random);
        plan.swing = {};  // a curve would spoil the aim
        plan.offset = random.between(-furthest, furthest) * reach(world, world.paddles[player].value());
        Paddle paddle = world.paddles[player].value();
        const Axis along = slide_axis(paddle.side);
        double soonest = never;
        for (int notch = -notches; notch <= notches; ++notch) {
            const double offset = furthest * reach(world, paddle) * notch / notches;
            paddle.position[along] = arrival.ball.position[along] - offset;
            const double seconds =
                seconds_to_brick(world, strike(paddle, arrival.ball, world.ball_radius), arrival.seconds);
            if (seconds >= soonest) continue;
            soonest = seconds;
            plan.offset = offset;
        }
        return plan;
    }
};

std::string describe_length(int seconds) {
    if (seconds < 120)
        return tr_count("It takes about {count} second.", "It takes about {count} seconds.", seconds);
    return tr_count("It takes about {count} minute.", "It takes about {count} minutes.", (seconds + 30) / 60);
}

}  // namespace

Trial::Trial(const Court& court) : court_(court) {
    if (scoring(court) != Scoring::nothing) start_game();
}

void Trial::start_game() {
    static const BrickHunter hunter;
    const Setup setup{
        court_, {{PlayerKind::hard, opponent_on(court_, PlayerKind::normal)}}, count_played() + 1};
    Seats seats = make_seats(setup);
    if (court_.goal && court_.goal->task == Task::clear &&
        !is_racket(court_.world.paddles[Player::one].value()))
        seats[Player::one] = std::make_shared<Opponent>(PlayerKind::hard, Player::one,
                                                        static_cast<std::uint64_t>(setup.seed), &hunter);
    session_.emplace(setup, seats);
}

void Trial::advance() {
    if (!session_) return;
    session_->tick();
    const Match& match = session_->match;
    const double seconds = static_cast<double>(match.tick) * tick_seconds / court_.pace;
    if (!session_->is_over() && seconds < 60 * longest_minutes) return;
    outcomes_.push_back({court_.goal ? medal_of(court_, match) != Medal::none : session_->is_over(),
                         winner(court_, match) == Player::one, static_cast<int>(std::ceil(seconds)),
                         match.returns, court_.goal ? measure_of(court_, match) : 0});
    session_.reset();
    if (count_played() < games) start_game();
}

int Trial::count_finished() const {
    return static_cast<int>(std::ranges::count(outcomes_, true, &Outcome::is_finished));
}

/// Over the games that were finished, of which there must be one.
int Trial::quantile(int Outcome::*figure, double share) const {
    std::vector<int> figures;
    for (const Outcome& outcome : outcomes_) {
        if (outcome.is_finished) figures.push_back(outcome.*figure);
    }
    std::ranges::sort(figures);
    return figures.at(static_cast<std::size_t>(share * static_cast<double>(figures.size())));
}

std::vector<std::string> Trial::describe() const {
    if (scoring(court_) == Scoring::nothing) return {tr("This court has no score and no end.")};
    if (!is_over())
        return {tr("Game {number} of {games}…", {{"number", count_played() + 1}, {"games", games}})};
    if (count_finished() == 0 && court_.goal)
        return {tr("It never finished in {games} tries.", {{"games", games}}),
                tr("This may be too hard, or impossible.")};
    if (count_finished() == 0)
        return {tr("No game ended within {count} minutes.", {{"count", longest_minutes}})};

    const std::string how_long = describe_length(quantile(&Outcome::seconds, 0.5));
    if (court_.goal)
        return {tr_count("Finished {count} time in {games}.", "Finished {count} times in {games}.",
                         count_finished(), {{"games", games}}),
                how_long};
    if (scoring(court_) == Scoring::returns)
        return {tr_count("It makes about {count} return.", "It makes about {count} returns.",
                         quantile(&Outcome::returns, 0.5)),
                how_long};
    return {
        tr_count("Hard beat Normal {count} time in {games}.", "Hard beat Normal {count} times in {games}.",
                 std::ranges::count(outcomes_, true, &Outcome::is_won), {{"games", games}}),
        how_long};
}

std::optional<MedalLimits> Trial::fair_limits() const {
    if (!is_over() || !court_.goal || count_finished() == 0) return std::nullopt;
    const int gold = quantile(&Outcome::measure, 0.25);
    return MedalLimits{gold, std::max(quantile(&Outcome::measure, 0.75), gold + 1 + gold / 5)};
}

}  // namespace pong::editor
