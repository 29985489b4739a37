#include "game/goals/twist.hpp"
#include "ui/features/layers.hpp"
#include "ui/play/picture/hud.hpp"

namespace pong {
namespace {

constexpr double twist_notice_seconds = 3;

std::string twist_warning(Twist twist) {
    switch (twist) {
        case Twist::moves: return tr("One more, and your rival moves camp");
        case Twist::doubles: return tr("One more, and a second ball joins in");
        case Twist::grows: return tr("One more, and your rival grows");
        case Twist::shrinks: return tr("One more, and your paddle shrinks");
        case Twist::pulls: return tr("One more, and the ball gets heavy");
    }
    return "";
}

std::string twist_news(Twist twist) {
    switch (twist) {
        case Twist::moves: return tr("Your rival has moved camp!");
        case Twist::doubles: return tr("Two balls from now on!");
        case Twist::grows: return tr("Your rival has grown!");
        case Twist::shrinks: return tr("Your paddle has shrunk!");
        case Twist::pulls: return tr("The ball is heavy now!");
    }
    return "";
}

class TwistLayer : public CourtLayer {
public:
    void observe(const Session& session, Audience /*audience*/) override {
        const int steps = steps_to_halfway(session.setup.court, session.match);
        if (steps_ && steps != *steps_) seconds_left_ = twist_notice_seconds;
        steps_ = steps;
    }

    void grow_older(double seconds) override { seconds_left_ -= seconds; }

    void clear() override {
        steps_.reset();
        seconds_left_ = 0;
    }

    /// The warning comes again before each serve, for as long as it is true.
    void edit_hud(const Scene& scene, Hud& hud) const override {
        if (!hud.ruling.empty() || scene.match.phase == Phase::over) return;
        const Twist twist = scene.court.goal.value().twist.value();
        if (steps_ == 1 && (seconds_left_ > 0 || scene.match.phase == Phase::waiting))
            hud.ruling = twist_warning(twist);
        if (steps_ == 0 && seconds_left_ > 0) hud.ruling = twist_news(twist);
    }

private:
    std::optional<int> steps_;  // to halfway, at the last tick
    double seconds_left_ = 0;
};

}  // namespace

std::unique_ptr<CourtLayer> twist_layer() {
    return std::make_unique<TwistLayer>();
}

}  // namespace pong
