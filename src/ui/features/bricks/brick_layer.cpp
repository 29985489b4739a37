#include "ui/features/bricks/brick_layer.hpp"

#include "ui/features/bricks/brick_picture.hpp"
#include "ui/kit/page.hpp"
#include "ui/play/court_picture.hpp"
#include "ui/play/sparks.hpp"

namespace pong {
namespace {

constexpr double shard_seconds = 0.4;
constexpr double prize_caption_seconds = 1.4;
constexpr std::size_t most_brick_bursts = 16;
constexpr std::size_t most_prize_captions = 6;
constexpr int shards_per_brick = 12;

/// Whether the brick that this contact met is now gone.
bool breaks_brick(const World& world, const Contact& contact) {
    return contact.barrier && !is_standing(world, *contact.barrier);
}

class BrickLayer : public CourtLayer {
public:
    void observe(const Session& session, Audience /*audience*/) override {
        for (const Contact& contact : session.events.contacts) {
            if (breaks_brick(session.match.world, contact) && bursts_.size() < most_brick_bursts)
                bursts_.push_back({*contact.barrier});
        }
        for (const PrizeWon& won : session.events.prizes) {
            if (captions_.size() == most_prize_captions) captions_.erase(captions_.begin());
            captions_.push_back({won});
        }
    }

    void grow_older(double seconds) override {
        for (Burst& burst : bursts_) burst.age += seconds;
        std::erase_if(bursts_, [](const Burst& burst) { return burst.age > shard_seconds; });
        for (Caption& caption : captions_) caption.age += seconds;
        std::erase_if(captions_, [](const Caption& caption) { return caption.age > prize_caption_seconds; });
    }

    void clear() override {
        bursts_.clear();
        captions_.clear();
    }

    void draw(const Drawing& drawing, Pass pass) const override {
        const auto& [canvas, scene, view, settings, detail] = drawing;
        if (pass != Pass::things) return;
        const Look look = detail == Detail::diagram ? Look::modern : scene.court.look;
        draw_bricks(canvas, scene.match.world, view, look);
        if (!settings.reduced_motion) draw_bursts(canvas, scene.match.world, view, look);
        if (detail == Detail::full || detail == Detail::diagram)
            draw_prize_timers(canvas, scene.court, scene.match, view);
        if (detail == Detail::full) draw_captions(canvas, view);
    }

    bool draw_ball(const Drawing& drawing, const Ball& ball) const override {
        const auto& [canvas, scene, view, settings, detail] = drawing;
        if (ball.is_charged)
            canvas.ring(view.point(scene.position_of(ball)), view.ball_radius(scene.match.world) + 4, 4,
                        prize_colour);
        return false;
    }

    /// Bricks higher up the court ring higher, so that a run of them is not one note.
    void voice(const Session& session, const Contact& contact, std::optional<Sound>& sound) const override {
        const World& world = session.match.world;
        const Vec2 position = contact.before.position;
        if (breaks_brick(world, contact))
            sound = {Cue::brick, 1, pan_of(world, position),
                     std::round(6 * std::clamp(position.y / world.size.y, 0.0, 1.0)) - 3};
    }

    void edit_sounds(const Session& session, std::vector<Sound>& sounds) const override {
        for (const PrizeWon& won : session.events.prizes)
            sounds.push_back({Cue::prize, 1, pan_of(session.match.world, won.position)});
    }

private:
    struct Burst {
        std::size_t brick = 0;  // its index among the barriers
        double age = 0;         // seconds
    };
    struct Caption {
        PrizeWon won;
        double age = 0;
    };

    void draw_bursts(Canvas& canvas, const World& world, const CourtView& view, Look look) const {
        for (const Burst& burst : bursts_) {
            const Barrier& brick = world.barriers.at(burst.brick);
            const Box box = view.box(brick.box);
            const double life = fade_out(burst.age, shard_seconds);
            const Colour colour = faded(brick_colour(canvas.palette, brick, look), 1.4 * life);
            Random random{scramble(burst.brick)};  // the same shards in every frame
            for (int shard = 0; shard < shards_per_brick; ++shard) {
                const Vec2 from{random.between(box.low.x, box.high.x), random.between(box.low.y, box.high.y)};
                const Vec2 way = direction(random.between(0, 360));
                const Vec2 at = from + way * (random.between(15, 60) * flung(life) * view.zoom());
                canvas.rect(grown({at, at}, (1 + 4 * life) * view.zoom()), colour);
            }
        }
    }

    /// Each moves towards the middle of the court until it covers none of the others.
    void draw_captions(Canvas& canvas, const CourtView& view) const {
        std::vector<Box> boxes;
        for (const auto& [won, age] : captions_) {
            const std::string words = tr(prize_labels[won.prize]);
            const double opacity = 4 * fade_out(age, prize_caption_seconds);
            const TextStyle style = styled(canvas, Style::strong,
                                           faded(canvas.palette.players[won.player], opacity), Align::centre);
            Box box = kept_inside(
                box_around(view.point(won.position), {canvas.width_of(words, style) + 20, 32}), view.frame);
            const Vec2 step{0, box.centre().y < view.frame.centre().y ? 34.0 : -34.0};
            while (std::ranges::any_of(boxes, [&](const Box& other) { return overlaps(box, other); }))
                box = {box.low + step, box.high + step};
            canvas.rect(boxes.emplace_back(box), faded(canvas.palette.background, std::min(opacity, 0.8)), 6);
            canvas.text(words, box.centre(), style);
        }
    }

    std::vector<Burst> bursts_;
    std::vector<Caption> captions_;
};

}  // namespace

std::unique_ptr<CourtLayer> brick_layer() {
    return std::make_unique<BrickLayer>();
}

}  // namespace pong
