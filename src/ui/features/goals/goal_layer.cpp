#include "game/goals/goal.hpp"
#include "ui/features/goals/goal_words.hpp"
#include "ui/features/goals/goals.hpp"
#include "ui/features/goals/medals.hpp"
#include "ui/play/hud.hpp"

namespace pong {
namespace {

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

std::unique_ptr<CourtLayer> goal_layer() {
    return std::make_unique<GoalLayer>();
}

}  // namespace pong
