#include "game/goals/goal.hpp"
#include "game/rules/serve.hpp"
#include "storage/languages/court_words.hpp"
#include "ui/features/layers.hpp"
#include "ui/features/rivals/speech.hpp"
#include "ui/play/picture/court_picture.hpp"
#include "ui/play/score/players.hpp"
#include "ui/play/score/result.hpp"

namespace pong {
namespace {

constexpr double point_mood_seconds = 1.1;
constexpr double slam_mood_seconds = 0.35;
constexpr double strain_mood_seconds = 0.2;  // so that a face does not flicker on the edge of its reach
constexpr double least_head = 9;             // a smaller face is a smudge

/// With a task, player 1 has won only with a medal.
std::optional<Player> victor_of(const Court& court, const Match& match) {
    if (!court.goal) return winner(court, match);
    return medal_of(court, match) == Medal::none ? Player::two : Player::one;
}

/// Flying straight, or nothing if it is not on its way there.
std::optional<double> seconds_to_reach(const Ball& ball, const Paddle& paddle) {
    const double gap = dot(ball.position - paddle.position, inward(paddle.side));
    const double closing = -dot(ball.velocity, inward(paddle.side));
    return gap > 0 && closing > 0 ? std::optional(gap / closing) : std::nullopt;
}

/// The first that will arrive, or else the nearest.
const Ball* watched_ball(const World& world, const Paddle& paddle) {
    const auto found = std::ranges::min_element(world.balls, {}, [&](const Ball& ball) {
        const std::optional<double> seconds = seconds_to_reach(ball, paddle);
        return std::pair(!seconds, seconds.value_or(length(ball.position - paddle.position)));
    });
    return found == world.balls.end() ? nullptr : &*found;
}

/// A slam is on its way, or a ball is about to arrive far from the paddle.
bool is_hard_pressed(const World& world, const Paddle& paddle) {
    const Ball* ball = watched_ball(world, paddle);
    const std::optional<double> seconds = ball != nullptr ? seconds_to_reach(*ball, paddle) : std::nullopt;
    if (!seconds) return false;
    const double gap = std::abs((ball->position - paddle.position)[slide_axis(paddle.side)]);
    return ball->slams > 0 ||
           (*seconds < 0.4 && gap > 0.6 * paddle.length() + 0.3 * paddle.top_speed * *seconds);
}

Vec2 gaze_from(const Drawing& drawing, const Paddle& paddle, const Box& box) {
    const Scene& scene = drawing.scene;
    const Ball* ball = watched_ball(scene.match.world, paddle);
    const Vec2 target = ball != nullptr ? scene.position_of(*ball) : scene.match.next_serve.position;
    const Vec2 way = drawing.view.point(target) - box.centre();
    return way / std::max(length(way), 1.0);
}

/// A body is thick enough for a face, but keeps a paddle's shape and stays on the court.
Stance stance_of(const CourtView& view, const Paddle& paddle, const Box& box) {
    const Vec2 back = view.way(inward(paddle.side)) * -1;
    const Axis across = view.axis(normal_axis(paddle.side));
    const double behind = back[across] > 0 ? view.frame.high[across] - box.high[across]
                                           : box.low[across] - view.frame.low[across];
    const double stoutest = box.size()[other(across)] / (across == Axis::x ? 2.8 : 2.2);
    return {box, back, std::min({std::max(30 * view.zoom(), 21.0), stoutest, box.size()[across] + behind})};
}

class FaceLayer : public CourtLayer {
public:
    void observe(const Session& session, Audience audience) override {
        const Setup& setup = session.setup;
        const bool is_alone = audience == Audience::player && setup.has_person() && !setup.has_two_people();
        own_ = is_alone ? std::optional(first_person(setup)) : std::nullopt;
        for (const Player player : both_players) {
            if (const std::optional<Paddle>& paddle = session.match.world.paddles[player])
                react(player, *paddle, session);
        }
    }

    void grow_older(double seconds) override {
        for (Feeling& feeling : feelings_) feeling.seconds -= seconds;
    }

    void clear() override { feelings_ = {}; }

    bool draw_body(const Drawing& drawing, Player player, const Box& box) const override {
        const Staging& staging = drawing.scene.court.staging;
        const std::optional<Crest> worn = own_ == player ? drawing.settings.crest : std::nullopt;
        const std::optional<Crest> crest =
            staging.rival && player == Player::two ? staging.rival->crest : worn;
        if (drawing.detail == Detail::diagram || !(staging.place || staging.rival || crest)) return false;

        const Paddle& paddle = drawing.scene.match.world.paddles[player].value();
        const Stance stance = stance_of(drawing.view, paddle, box);
        if (stance.thickness < least_head) return false;
        draw_character(drawing.canvas, stance, {paddle_colour(drawing, player), crest},
                       {mood_of(drawing.scene, player), gaze_from(drawing, paddle, box)});
        return true;
    }

    void edit_result(const Session& session, Result& result) const override {
        const Court& court = session.setup.court;
        const std::optional<Player> victor = victor_of(court, session.match);
        if (!court.staging.rival || !victor || session.setup.is_person(Player::two)) return;
        const bool has_won = victor == Player::two;
        const Rival& rival = *court.staging.rival;
        const std::string line = tr_rival(rival, has_won ? rival.winning : rival.losing);
        if (line.empty()) return;
        result.remark = [court, has_won, line](Column& column) {
            show_remark(column, character_of(court, column.canvas.palette),
                        has_won ? Mood::gloating : Mood::beaten, line);
        };
    }

private:
    struct Feeling {
        Mood mood = Mood::calm;
        double seconds = 0;  // still to go
    };

    void react(Player player, const Paddle& paddle, const Session& session) {
        Feeling& feeling = feelings_[player];
        if ((feeling.seconds <= 0 || feeling.mood == Mood::straining) &&
            is_hard_pressed(session.match.world, paddle))
            feeling = {Mood::straining, strain_mood_seconds};
        for (const Contact& contact : session.events.contacts) {
            if (contact.surface == surface_of(player) && contact.before.slams > 0)
                feeling = {Mood::wincing, slam_mood_seconds};
            if (contact.touch != Touch::out) continue;
            if (contact.surface == surface_of(paddle.side)) feeling = {Mood::wincing, point_mood_seconds};
            if (contact.surface == surface_of(side_of(session.match.world, other(player))))
                feeling = {Mood::gloating, point_mood_seconds};
        }
        if (std::ranges::count(session.events.slams, player, &Slam::player) > 0)
            feeling = {Mood::gloating, slam_mood_seconds};
    }

    Mood mood_of(const Scene& scene, Player player) const {
        const std::optional<Player> victor =
            scene.match.phase == Phase::over ? victor_of(scene.court, scene.match) : std::nullopt;
        if (victor) return victor == player ? Mood::gloating : Mood::beaten;
        if (feelings_[player].seconds > 0) return feelings_[player].mood;
        return scene.court.staging.rival && player == Player::two ? Mood::stern : Mood::calm;
    }

    PerPlayer<Feeling> feelings_;
    std::optional<Player> own_;  // whose paddle wears the crest in the settings
};

}  // namespace

std::unique_ptr<CourtLayer> face_layer() {
    return std::make_unique<FaceLayer>();
}

}  // namespace pong
