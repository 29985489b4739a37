#pragma once

#include "game/computer/tactics.hpp"
#include "game/input_source.hpp"
#include "game/player_kind.hpp"

namespace pong {

/// A computer player. It sees what a person sees and answers with an `Input`, as a person does.
/// It is no part of the match and has its own random numbers, so a replay needs only its inputs.
class Opponent : public InputSource {
public:
    /// With no `tactics` it has those that suit its paddle and the court.
    Opponent(PlayerKind kind, Player player, std::uint64_t seed, const Tactics* tactics = nullptr);

    Input decide(const Court& court, const Match& match) override;
    bool studies_rival(const Court& court, const Match& match) const override;

private:
    /// The shot being watched, and the misjudgement and plan that stay with it until it arrives.
    struct Shot {
        int ball = 0;
        Tick arrival = 0;
        double bias = 0;  // standard deviations
        Plan plan;
        std::optional<Vec2> place;  // where it will really arrive, once it has been read
    };

    const Tactics& tactics_on(const Court& court, const Match& match, const Paddle& paddle) const;
    bool is_time_to_look(const Match& match) const;
    bool is_idle(const Match& match) const;
    bool is_new_shot(const Match& match, const Arrival& arrival) const;
    Input move(const Match& match, const Paddle& paddle);
    void stretch(const Match& match, const Paddle& paddle);
    void look(const Court& court, const Match& match, const Paddle& paddle);
    Vec2 judge(const Court& court, const Match& match, const Paddle& paddle, const Arrival& arrival) const;
    void head_for(Vec2 place, double seconds, const World& world, const Paddle& paddle);

    PlayerKind kind_ = PlayerKind::still;
    Player player_ = Player::one;
    const Tactics* own_tactics_ = nullptr;
    Skill skill_;
    Random random_;
    std::optional<Shot> shot_;
    std::optional<Vec2> target_;
    int effort_ = 0;  // the hardest push on the way to the target
    Tick next_look_ = 0;
    Tick seen_action_ = -1;
};

}  // namespace pong
