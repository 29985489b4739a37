#include "ui/features/layers.hpp"
#include "ui/screen.hpp"

namespace pong {
namespace {

/// A click adds one ball. Held, it pours: a trickle that grows to a flood.
int balls_to_pour(int ticks_held) {
    if (ticks_held < ticks_per_second / 4) return ticks_held == 0 ? 1 : 0;
    if (ticks_held < 2 * ticks_per_second) return ticks_held % 4 == 0 ? 1 : 0;
    return std::min((ticks_held - ticks_per_second) / 30, 60);
}

class BallPourer : public InputSource {
public:
    BallPourer(std::shared_ptr<InputSource> seat, const AppState& app) : seat_(std::move(seat)), app_(app) {}

    Input decide(const Court& court, const Match& match) override {
        Input input = seat_->decide(court, match);
        const PlayerControls held = app_.controls.of_player(std::nullopt);
        if (held.pressed && held.is_firing && held.push == Input{}) ticks_held_ = 0;
        const int count = held.is_firing ? balls_to_pour(ticks_held_) : 0;
        ticks_held_ = held.is_firing ? ticks_held_ + 1 : 0;
        if (count == 0 || (held.firing_at && app_.input_mode != InputMode::play)) return input;

        const Vec2 size = court.world.size;
        const Vec2 place = nearest_in({{}, size}, held.firing_at.value_or(court.serve.position));
        input.drop = {count, static_cast<int>(place.x / size.x * drop_grid),
                      static_cast<int>(place.y / size.y * drop_grid)};
        return input;
    }

    void end_game(const Match& match) override { seat_->end_game(match); }

private:
    std::shared_ptr<InputSource> seat_;
    const AppState& app_;
    int ticks_held_ = 0;
};

class PouringLayer : public CourtLayer {
public:
    void observe(const Session& session, Audience /*audience*/) override {
        has_poured_ |= session.inputs[Player::one].drop.count > 0;
    }

    void add_hints(const Setup& setup, const AppState& app, Hints which,
                   std::vector<Hint>& hints) const override {
        const std::string key =
            app.controls.last_device() == Device::mouse ? tr("Click") : key_for(app, Action::fire);
        if (setup.court.serve.limit > 0 && !key.empty() &&
            (which == Hints::all || (setup.has_person() && !has_poured_)))
            hints.push_back({key, tr("add balls")});
    }

    std::string fire_label(const Setup& steered) const override {
        return steered.court.serve.limit > 0 ? tr("Add balls") : "";
    }

private:
    bool has_poured_ = false;
};

}  // namespace

std::unique_ptr<CourtLayer> pouring_layer() {
    return std::make_unique<PouringLayer>();
}

Seats with_pouring_controls(Seats seats, AppState& app) {
    seats[Player::one] = std::make_shared<BallPourer>(seats[Player::one], app);
    return seats;
}

}  // namespace pong
