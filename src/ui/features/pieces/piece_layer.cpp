#include "physics/pieces/piece.hpp"
#include "ui/features/layers.hpp"
#include "ui/features/pieces/piece_picture.hpp"
#include "ui/kit/layout.hpp"
#include "ui/play/picture/sparks.hpp"
#include "ui/play/presenter.hpp"

namespace pong {
namespace {

constexpr double piece_flash_seconds = 0.3;
constexpr std::size_t most_piece_flashes = 24;

/// The two ends of a portal are next to each other among the barriers.
std::size_t other_end(const World& world, std::size_t end) {
    const auto ends_before =
        std::ranges::count(std::span(world.barriers).first(end), Surface::portal, &Barrier::surface);
    return ends_before % 2 == 0 ? end + 1 : end - 1;
}

/// What the shapes that come next are confined to.
Box present_clip(const Canvas& canvas) {
    const auto last = std::find_if(canvas.shapes.rbegin(), canvas.shapes.rend(),
                                   [](const Shape& shape) { return std::holds_alternative<Clip>(shape); });
    return last == canvas.shapes.rend() ? canvas.whole() : std::get<Clip>(*last).box;
}

Cue cue_of(const Barrier& piece) {
    if (piece.surface == Surface::portal) return Cue::portal;
    if (piece.surface == Surface::bumper) return shape_of(piece).kick > 0 ? Cue::kick : Cue::bumper;
    return is_mover(piece) ? Cue::mover : Cue::ramp;
}

class PieceLayer : public CourtLayer {
public:
    void observe(const Session& session, Audience /*audience*/) override {
        const World& world = session.match.world;
        for (const Contact& contact : session.events.contacts) {
            if (!contact.barrier || !world.barriers[*contact.barrier].piece || is_glide(contact)) continue;
            light(*contact.barrier, contact.before.position);
            if (contact.touch == Touch::pass)
                light(other_end(world, *contact.barrier), contact.after.position);
        }
    }

    void grow_older(double seconds) override {
        for (Flash& flash : flashes_) flash.age += seconds;
        std::erase_if(flashes_, [](const Flash& flash) { return flash.age > piece_flash_seconds; });
    }

    void clear() override { flashes_.clear(); }

    /// A piece may reach past the court's edge, and is cut off there.
    void draw(const Drawing& drawing, Pass pass) const override {
        if (pass != Pass::things) return;
        const Box outer = present_clip(drawing.canvas);
        drawing.canvas.shapes.emplace_back(Clip{within(drawing.view.frame, outer)});
        draw_each(drawing, draw_track);
        draw_each(drawing, draw_barrier);
        if (!drawing.settings.reduced_motion) draw_ripples(drawing);
        drawing.canvas.shapes.emplace_back(Clip{outer});
    }

    /// Each bumper has a note of its own, from a scale in which any run of them is a tune.
    void voice(const Session& session, const Contact& contact, std::optional<Sound>& sound) const override {
        constexpr std::array pentatonic{0.0, 4.0, 7.0, 2.0, -3.0};
        if (!sound || !contact.barrier) return;
        const Barrier& barrier = session.match.world.barriers[*contact.barrier];
        if (!barrier.piece) return;
        sound->cue = cue_of(barrier);
        if (barrier.surface == Surface::bumper)
            sound->semitones = pentatonic.at(*contact.barrier % pentatonic.size());
        if (contact.touch == Touch::pass) sound->pan = pan_of(session.match.world, contact.after.position);
    }

private:
    struct Flash {
        std::size_t piece = 0;  // its index among the barriers
        Vec2 ball;              // where that was
        double age = 0;         // seconds
    };

    void light(std::size_t piece, Vec2 ball) {
        std::erase_if(flashes_, [&](const Flash& flash) { return flash.piece == piece; });
        if (flashes_.size() < most_piece_flashes) flashes_.push_back({piece, ball});
    }

    void draw_each(const Drawing& drawing, decltype(draw_barrier)& draw_one) const {
        const World& world = drawing.scene.match.world;
        for (std::size_t index = 0; index < world.barriers.size(); ++index) {
            if (!world.barriers[index].piece || !is_standing(world, index)) continue;
            BarrierStyle style = style_of(drawing, index);
            const auto flash = std::ranges::find(flashes_, index, &Flash::piece);
            if (flash != flashes_.end() && !drawing.settings.reduced_motion)
                style.flash = fade_out(flash->age, piece_flash_seconds);
            draw_one(drawing.canvas, drawing.view, world.barriers[index], style);
        }
    }

    /// One spreads from a bumper that kicks, and from where a ball goes into a portal and comes out.
    void draw_ripples(const Drawing& drawing) const {
        const auto& [canvas, scene, view, settings, detail] = drawing;
        for (const Flash& flash : flashes_) {
            const Barrier& piece = scene.match.world.barriers.at(flash.piece);
            const Piece shape = shape_of(piece);
            const BarrierStyle style = style_of(drawing, flash.piece);
            const bool is_portal = piece.surface == Surface::portal;
            if (style.look == Look::arcade || (!is_portal && shape.kick == 0)) continue;
            draw_shock_ring(canvas, view.point(is_portal ? flash.ball : shape.from + style.offset),
                            shape.radius * view.scale.y + 44 * view.zoom(),
                            piece_colour(canvas.palette, piece, style),
                            fade_out(flash.age, piece_flash_seconds));
        }
    }

    std::vector<Flash> flashes_;
};

}  // namespace

std::unique_ptr<CourtLayer> piece_layer() {
    return std::make_unique<PieceLayer>();
}

}  // namespace pong
