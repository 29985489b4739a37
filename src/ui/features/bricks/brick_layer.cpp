#include "ui/features/bricks/brick_picture.hpp"
#include "ui/features/layers.hpp"
#include "ui/kit/page.hpp"
#include "ui/play/picture/court_picture.hpp"
#include "ui/play/picture/sparks.hpp"

namespace pong {
namespace {

constexpr double shard_seconds = 0.4;
constexpr double prize_caption_seconds = 1.4;
constexpr std::size_t most_brick_bursts = 16;
constexpr std::size_t most_prize_captions = 6;
constexpr int shards_per_brick = 12;

/// Those that are pieces are another layer's to draw.
void draw_bricks(const Drawing& drawing) {
    const World& world = drawing.scene.match.world;
    for (std::size_t index = 0; index < world.barriers.size(); ++index) {
        const Barrier& brick = world.barriers[index];
        if (brick.hits > 0 && !brick.piece && is_standing(world, index))
            draw_brick(drawing.canvas, drawing.view, brick, style_of(drawing, index));
    }
}

/// Anywhere in a brick of any shape, as it stood at tick 0.
Vec2 random_point_in(const Barrier& brick, Random& random) {
    const Piece shape = shape_of(brick);
    const Vec2 span = shape.to - shape.from;
    const double share = random.between(0, 1);
    if (!is_rounded(brick)) return shape.from + Vec2{span.x * share, span.y * random.between(0, 1)};
    const Vec2 way = direction(random.between(0, 360));
    return shape.from + span * share + way * random.between(0, shape.radius);
}

/// Null for plain bricks.
const Material* heard_material(const Court& court) {
    return court.staging.place && court.look == Look::modern ? &material_of(*court.staging.place) : nullptr;
}

/// Bricks higher up the court ring higher, on a scale that keeps a run of them in the music's key.
Sound brick_sound(const World& world, const Contact& contact, Material::Note note) {
    constexpr std::array steps{-5.0, -3.0, 0.0, 2.0, 4.0};
    const Vec2 position = contact.before.position;
    const double height = std::clamp(position.y / world.size.y, 0.0, 0.99);
    return {note.cue, 1, pan_of(world, position),
            note.semitones + steps.at(static_cast<std::size_t>(height * steps.size()))};
}

class BrickLayer : public CourtLayer {
public:
    void observe(const Session& session, Audience /*audience*/) override {
        const World& world = session.match.world;
        for (const Contact& contact : session.events.contacts) {
            if (breaks_brick(world, contact) && bursts_.size() < most_brick_bursts)
                bursts_.push_back(
                    {*contact.barrier, motion_of(world, world.barriers[*contact.barrier]).offset});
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
        draw_bricks(drawing);
        if (!settings.reduced_motion) draw_bursts(drawing);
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

    void voice(const Session& session, const Contact& contact, std::optional<Sound>& sound) const override {
        const World& world = session.match.world;
        const Material* material = heard_material(session.setup.court);
        if (breaks_brick(world, contact)) {
            sound = brick_sound(world, contact, material != nullptr ? material->breaking : Material::Note{});
        } else if (material != nullptr && sound && contact.barrier &&
                   world.barriers[*contact.barrier].hits > 0) {
            sound = brick_sound(world, contact, material->cracking);
            sound->loudness = 0.6;
        }
    }

    void edit_sounds(const Session& session, std::vector<Sound>& sounds) const override {
        const Material* material = heard_material(session.setup.court);
        for (const Contact& contact : heard_contacts(session.match, session.events)) {
            if (material != nullptr && breaks_brick(session.match.world, contact))
                sounds.push_back(brick_sound(session.match.world, contact, material->debris));
        }
        for (const PrizeWon& won : session.events.prizes)
            sounds.push_back({Cue::prize, 1, pan_of(session.match.world, won.position)});
    }

private:
    struct Burst {
        std::size_t brick = 0;  // its index among the barriers
        Vec2 offset;            // of a mover, as it broke
        double age = 0;         // seconds
    };
    struct Caption {
        PrizeWon won;
        double age = 0;
    };

    void draw_bursts(const Drawing& drawing) const {
        const auto& [canvas, scene, view, settings, detail] = drawing;
        for (const Burst& burst : bursts_) {
            const Barrier& brick = scene.match.world.barriers.at(burst.brick);
            const double life = fade_out(burst.age, shard_seconds);
            const BarrierStyle style = style_of(drawing, burst.brick);
            const Colour colour = faded(brick_colour(canvas.palette, brick, style), 1.4 * life);
            Random random{scramble(burst.brick)};  // the same shards in every frame
            for (int shard = 0; shard < shards_per_brick; ++shard) {
                const Vec2 from = view.point(random_point_in(brick, random) + burst.offset);
                const Vec2 way = direction(random.between(0, 360));
                const Vec2 at = from + way * (random.between(15, 60) * flung(life) * view.zoom());
                const double size = (1 + 4 * life) * view.zoom();
                if (style.material) {
                    draw_shard(canvas, *style.material, {at, way, size, colour, life});
                } else {
                    canvas.rect(grown({at, at}, size), colour);
                }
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
