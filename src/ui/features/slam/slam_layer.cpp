#include "game/computer/sliding_tactics.hpp"
#include "game/slam/slam.hpp"
#include "ui/features/layers.hpp"
#include "ui/play/controls/person_input.hpp"
#include "ui/play/picture/court_picture.hpp"
#include "ui/play/picture/sparks.hpp"
#include "ui/play/score/players.hpp"
#include "ui/play/score/result.hpp"

namespace pong {
namespace {

class SlamInput : public InputSource {
public:
    SlamInput(std::shared_ptr<InputSource> steering, Player player, const Setup& setup, AppState& app)
        : steering_(std::move(steering)), player_(player), seat_(seat_of(player, setup)), app_(app) {}

    Input decide(const Court& court, const Match& match) override {
        const Paddle& paddle = match.world.paddles[player_].value();
        const PlayerControls held = app_.controls.of_player(seat_);
        bool slams = held.is_firing && (app_.input_mode == InputMode::play || !held.firing_at);
        if (app_.settings.one_button) {
            // The one button turns the paddle round, unless it is in time to be a slam.
            const auto is_arriving = [&](const Ball& ball) { return urgency(paddle, ball) < slam_window; };
            slams = held.pressed && std::ranges::any_of(match.world.balls, is_arriving);
            if (slams) app_.controls.spend_new_presses(seat_);
        }
        const Input input = steering_->decide(court, match);
        return slams ? with_lunge(input, paddle) : input;
    }

private:
    std::shared_ptr<InputSource> steering_;
    Player player_;
    std::optional<Player> seat_;
    AppState& app_;
};

constexpr double shock_seconds = 0.45;
constexpr double slam_caption_seconds = 0.8;
constexpr double follow_through_seconds = 0.18;
constexpr double ticks_to_lunge = 3;
constexpr double warning_seconds = 0.7;

struct Shock {
    Ball ball;
    double age = 0;  // seconds
};

void draw_shock(const Drawing& drawing, const Shock& shock, Player player) {
    const auto& [canvas, scene, view, settings, detail] = drawing;
    const Side side = scene.match.world.paddles[player].value().side;
    const Vec2 at = view.point(shock.ball.position);
    const Colour colour = canvas.palette.players[player];
    const double life = settings.reduced_motion ? 0 : fade_out(shock.age, shock_seconds);
    const double range = (100 + 12 * shock.ball.slams) * view.zoom();
    draw_shock_ring(canvas, at, range, faded(colour, 0.5), life);
    draw_shock_ring(canvas, at, 0.7 * range, colour, life);
    draw_shock_ring(canvas, at, 0.4 * range, mix(colour, canvas.palette.bright, 0.6), life);
    draw_sparks(canvas,
                {at, view.way(inward(side)), 20, 1.4 * range, mix(colour, canvas.palette.bright, 0.4)},
                Random{scramble(static_cast<std::uint64_t>(std::abs(at.x + at.y)))}, life);

    // The caption stands on the side that the ball is not leaving by.
    const Axis along = slide_axis(side);
    const Vec2 aside = on_axis(along, shock.ball.velocity[along] > 0 ? -70 : 70);
    const int slams = shock.ball.slams;
    draw_label(canvas, slams > 1 ? tr("Slam ×{slams}", {{"slams", slams}}) : tr("Slam"),
               at + view.way(inward(side) * 130 + aside) * view.zoom(), grown(view.frame, -spacing),
               styled(canvas, Style::heading,
                      faded(canvas.palette.bright, 3 * fade_out(shock.age, slam_caption_seconds))));
}

/// A paddle that is slow after a mistimed push is an empty shell, which fills as it recovers.
void draw_recovering_paddle(const Drawing& drawing, Player player, double recovered) {
    const auto& [canvas, scene, view, settings, detail] = drawing;
    const Side side = scene.match.world.paddles[player].value().side;
    const Box box = paddle_box(drawing, player);
    canvas.rect(grown(box, 2), canvas.palette.bad, 7);
    canvas.rect(box, canvas.palette.background, 5);
    Vec2 filled = box.size();
    filled[view.axis(slide_axis(side))] *= recovered;
    if (recovered > 0)
        canvas.rect(box_around(box.centre(), filled), faded(canvas.palette.players[player], 0.7), 5);
    if (detail != Detail::full) return;
    const Vec2 forward = view.way(inward(side));
    draw_label(canvas, tr("Mistimed"), box.centre() + Vec2{66 * forward.x, 26 * forward.y}, canvas.whole(),
               styled(canvas, Style::strong, canvas.palette.bad));
}

/// Until the first ball comes level with the paddle's face, or the whole warning if that is sooner.
double seconds_to_face(const Scene& scene, const Paddle& paddle) {
    const World& world = scene.match.world;
    const Vec2 normal = inward(paddle.side);
    const double clearance = paddle.size[normal_axis(paddle.side)] / 2 + world.ball_radius;
    double soonest = warning_seconds;
    for (const Ball& ball : world.balls) {
        const double gap = dot(scene.position_of(ball) - paddle.position, normal) - clearance;
        const double speed = -dot(ball.velocity, normal);
        if (gap >= 0 && speed > 0) soonest = std::min(soonest, gap / speed);
    }
    return soonest;
}

/// A ring closes on the one round the paddle as a ball comes. They meet, and light up, while a tap would
/// slam.
void draw_timing_rings(const Drawing& drawing, Player player) {
    const auto& [canvas, scene, view, settings, detail] = drawing;
    const double seconds = seconds_to_face(scene, scene.match.world.paddles[player].value());
    if (seconds >= warning_seconds || scene.match.lunges[player].recovery_ticks > 0) return;
    const Box paddle = paddle_box(drawing, player);
    const double radius = length(paddle.size()) / 2 + 8;
    if (seconds <= slam_window) return canvas.ring(paddle.centre(), radius, 6, canvas.palette.good);
    const double to_go = (seconds - slam_window) / (warning_seconds - slam_window);
    const Colour colour = canvas.palette.players[player];
    canvas.ring(paddle.centre(), radius, 2, faded(colour, 0.6));
    if (!settings.reduced_motion)
        canvas.ring(paddle.centre(), radius + 70 * view.zoom() * to_go, 3, faded(colour, 1.1 - to_go));
}

Hint slam_hint(Player player, const Setup& setup, const AppState& app) {
    if (app.settings.one_button) return {"", tr("Press as the ball arrives, to slam")};
    if (app.controls.is_by_touch()) return {"", tr("Tap Slam as the ball arrives")};
    const PlayerControls held = controls_of(player, setup, app);
    const Vec2 forward = inward(setup.court.world.paddles[player].value().side);
    const std::string key = held.pointer || held.is_pointer_parked ? tr("Click")
                            : held.pad                             ? std::string(app.pad_names[PadButton::a])
                                                                   : push_key(player, setup, app, forward);
    return {key, tr("slam, as the ball arrives")};
}

class SlamLayer : public CourtLayer {
public:
    void observe(const Session& session, Audience audience) override {
        std::erase_if(history_,
                      [&](const Past& slam) { return slam.tick >= session.match.tick; });  // after a rewind
        for (const Slam& slam : session.events.slams) {
            shocks_[slam.player] = Shock{slam.ball};
            history_.push_back({session.match.tick, slam.player});
            has_slammed_[slam.player] = true;
        }
        for (const Player player : both_players)
            is_learning_[player] = audience == Audience::player && session.setup.is_person(player) &&
                                   !has_slammed_[player] && !session.is_over();
    }

    void grow_older(double seconds) override {
        for (std::optional<Shock>& shock : shocks_) {
            if (shock) shock->age += seconds;
            if (shock && shock->age > slam_caption_seconds) shock.reset();
        }
    }

    void clear() override { shocks_ = {}; }

    void draw(const Drawing& drawing, Pass pass) const override {
        if (pass != Pass::effects || drawing.detail != Detail::full) return;
        for (const Player player : both_players) {
            if (shocks_[player]) draw_shock(drawing, *shocks_[player], player);
            if (is_learning_[player]) draw_timing_rings(drawing, player);
        }
    }

    /// One that slams is thrown forward. The wind-up is short, or it would cover a ball that has yet to reach
    /// it.
    bool draw_paddle(const Drawing& drawing, Player player) const override {
        const Match& match = drawing.scene.match;
        const Lunge& lunge = match.lunges[player];
        if (match.phase == Phase::over) return false;
        if (lunge.recovery_ticks > 0) {
            draw_recovering_paddle(
                drawing, player,
                1 - lunge.recovery_ticks * tick_seconds / drawing.scene.court.slam->recovery);
            return true;
        }
        const double reach =
            std::max(0.35 * std::min(lunge.ticks / ticks_to_lunge, 1.0),
                     shocks_[player] ? fade_out(shocks_[player]->age, follow_through_seconds) : 0);
        if (reach == 0 || drawing.settings.reduced_motion) return false;
        const Box box = paddle_box(drawing, player);
        const Vec2 forward = drawing.view.way(inward(match.world.paddles[player].value().side)) *
                             (22 * reach * drawing.view.zoom());
        drawing.canvas.rect(box, faded(drawing.canvas.palette.players[player], 0.35), 5);
        draw_paddle_in(drawing, player, box_around(box.centre() + forward, box.size()));
        return true;
    }

    bool draw_ball(const Drawing& drawing, const Ball& ball) const override {
        const auto& [canvas, scene, view, settings, detail] = drawing;
        if (ball.slams > 0 && detail != Detail::diagram) {
            canvas.shapes.emplace_back(Glow{view.point(scene.position_of(ball)),
                                            view.ball_radius(scene.match.world) + 42 * view.zoom(),
                                            canvas.palette.players[scene.match.striker]});
        }
        return false;
    }

    /// A slam is heard in place of its hit, and even in a crowd.
    void voice(const Session& session, const Contact& contact, std::optional<Sound>& sound) const override {
        for (const Slam& slam : session.events.slams) {
            if (slam.ball.id == contact.after.id && surface_of(slam.player) == contact.surface) sound.reset();
        }
    }

    void edit_sounds(const Session& session, std::vector<Sound>& sounds) const override {
        const World& world = session.match.world;
        for (const Slam& slam : session.events.slams)
            sounds.push_back({Cue::slam, 1, pan_of(world, slam.ball.position) / 2, slam.ball.slams - 1.0});
        if (const std::optional<Player> player = session.events.mistimed)
            sounds.push_back({Cue::mistimed, 1, pan_of(world, world.paddles[*player].value().position)});
    }

    void add_hints(const Setup& setup, const AppState& app, Hints which,
                   std::vector<Hint>& hints) const override {
        for (const Player player : both_players) {
            if (!setup.is_person(player) || (which == Hints::unused && has_slammed_[player])) continue;
            const Hint hint = slam_hint(player, setup, app);
            if (hints.empty() || hints.back().keys != hint.keys || hints.back().words != hint.words)
                hints.push_back(hint);
        }
        if (which == Hints::all && setup.has_person() && setup.court.slam->curve != 0)
            hints.push_back({"", tr("Move as you hit, and the ball curves")});
    }

    void add_figures(const Session& session, std::vector<ResultFigure>& figures) const override {
        PerPlayer<int> slams;
        for (const Past& slam : history_) slams[slam.player] += slam.tick <= session.match.tick ? 1 : 0;
        const bool has_rivals = scoring(session.setup.court) == Scoring::points;
        figures.push_back({has_rivals ? score_text(slams, session.setup)
                                      : std::to_string(slams[first_person(session.setup)]),
                           tr("slams")});
    }

    std::string fire_label(const Setup& /*steered*/) const override { return tr("Slam"); }

private:
    struct Past {
        Tick tick = 0;
        Player player = Player::one;
    };

    PerPlayer<std::optional<Shock>> shocks_;
    PerPlayer<bool> has_slammed_;
    PerPlayer<bool> is_learning_;
    std::vector<Past> history_;
};

}  // namespace

Seats with_slam_controls(Seats seats, const Setup& setup, AppState& app) {
    for (const Player player : both_players) {
        if (setup.is_person(player))
            seats[player] = std::make_shared<SlamInput>(seats[player], player, setup, app);
    }
    return seats;
}

std::unique_ptr<CourtLayer> slam_layer() {
    return std::make_unique<SlamLayer>();
}

}  // namespace pong
