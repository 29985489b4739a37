#include "ui/effects/brick_effects.hpp"

#include <algorithm>

#include "storage/text.hpp"
#include "ui/effects/sparks.hpp"
#include "ui/picture/brick_picture.hpp"

namespace pong {
namespace {

constexpr double shard_seconds = 0.4;
constexpr double prize_caption_seconds = 1.4;
constexpr std::size_t most_brick_bursts = 16;
constexpr std::size_t most_prize_captions = 6;
constexpr int shards_per_brick = 12;

/// Moves a caption towards the middle of the screen until it covers none of the others.
Box clear_of(Box box, const std::vector<Box>& others) {
    const Vec2 step{0, box.centre().y < play_area.centre().y ? 34.0 : -34.0};
    while (std::ranges::any_of(others, [&](const Box& other) { return overlaps(box, other); }))
        box = {box.low + step, box.high + step};
    return box;
}

}  // namespace

void BrickEffects::observe(const Match& match, const Events& events, double seconds) {
    for (Burst& burst : bursts_) burst.age += seconds;
    std::erase_if(bursts_, [](const Burst& burst) { return burst.age > shard_seconds; });
    for (const Contact& contact : events.contacts) {
        if (breaks_brick(match.world, contact) && bursts_.size() < most_brick_bursts)
            bursts_.push_back({*contact.barrier});
    }
    for (Caption& caption : captions_) caption.age += seconds;
    std::erase_if(captions_, [](const Caption& caption) { return caption.age > prize_caption_seconds; });
    for (const PrizeWon& won : events.prizes) {
        if (captions_.size() == most_prize_captions) captions_.erase(captions_.begin());
        captions_.push_back({won});
    }
}

void BrickEffects::draw_bursts(Canvas& canvas, const World& world, const CourtView& view, Look look) const {
    for (const Burst& burst : bursts_) {
        const Barrier& brick = world.barriers.at(burst.brick);
        const Box box = view.box(brick.box);
        const double life = fade_out(burst.age, shard_seconds);
        const Colour colour = faded(brick_colour(canvas.palette, brick, look), 1.4 * life);
        Random random{scramble(burst.brick)};  // the same shards in every frame
        for (int shard = 0; shard < shards_per_brick; ++shard) {
            const Vec2 from{random.between(box.low.x, box.high.x), random.between(box.low.y, box.high.y)};
            const Vec2 way = direction(random.between(0, 360));
            const Vec2 at = from + way * (random.between(15, 60) * flung(life));
            canvas.rect(grown({at, at}, 1 + 4 * life), colour);
        }
    }
}

void BrickEffects::draw_captions(Canvas& canvas, const CourtView& view) const {
    std::vector<Box> boxes;
    for (const auto& [won, age] : captions_) {
        const Vec2 at = nearest_in(grown(play_area, {-120, -30}), view.point(won.position));
        const std::string words = upper_case(prize_labels[won.prize]);
        const double opacity = 4 * fade_out(age, prize_caption_seconds);
        boxes.push_back(clear_of(box_around(at, {text_width(words, 22) + 20, 32}), boxes));
        canvas.rect(boxes.back(), faded(canvas.palette.background, std::min(opacity, 0.8)), 6);
        canvas.text(words, boxes.back().centre(),
                    {22, faded(canvas.palette.players[won.player], opacity), Align::centre, Weight::bold});
    }
}

}  // namespace pong
