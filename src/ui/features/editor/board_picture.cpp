// The board's picture: the court as the game draws it, and over that what only the editor shows.

#include "game/forecast.hpp"
#include "physics/pieces/piece.hpp"
#include "ui/features/editor/board.hpp"
#include "ui/features/editor/brush.hpp"
#include "ui/features/pieces/piece_picture.hpp"
#include "ui/play/picture/court_picture.hpp"

namespace pong::editor {
namespace {

constexpr int dots_in_a_shot = 120;
constexpr double dots_across_court = 75;

/// A serve may be a lob where a return is not.
double speed_of_shot(const Court& court) {
    std::vector<Gear> gears;
    if (const auto* match = std::get_if<MatchRules>(&court.rules)) gears = match->speed_up.gears;
    if (const auto* survival = std::get_if<SurvivalRules>(&court.rules)) gears = survival->speed_up.gears;
    return !gears.empty() && gears.front().hit == 1 ? gears.front().speed : court.serve.speed;
}

bool touches_a_disc(const Court& court, Vec2 ball) {
    return std::ranges::any_of(court.discs, [&](const Ball& disc) {
        return length(disc.position - ball) < disc.radius + court.world.ball_radius;
    });
}

/// Where a piece starts. A portal has a box for each end.
std::vector<Box> boxes_round(const Tree& file, PieceId id) {
    const Tree& piece = piece_in(file, id);
    if (id.kind == Kind::bricks) return {box_around(centre_of(piece), extent_of(piece))};
    std::vector<Box> boxes;
    for (const Barrier& barrier : shapes_of(file, id)) {
        const Piece shape = shape_of(barrier);
        boxes.push_back(grown(box_between(shape.from, shape.to), shape.radius));
    }
    return boxes;
}

void draw_handle(Canvas& canvas, Vec2 at) {
    canvas.disc(at, 8, canvas.palette.accent);
    canvas.disc(at, 5.5, canvas.palette.bright);
}

}  // namespace

std::vector<Vec2> path_of_shot(const Court& court, Vec2 from, Vec2 towards) {
    const World& world = court.world;
    if (from == towards || !is_clear(held_still(world), from)) return {};
    const double speed = speed_of_shot(court);
    const double interval = std::max(world.size.x, world.size.y) / dots_across_court / speed;
    Flight flight{{from, (towards - from) * (speed / length(towards - from))}};
    std::vector<std::size_t> hits;
    std::vector<Vec2> path;
    for (int legs = 0; legs < 2 * dots_in_a_shot && path.size() < dots_in_a_shot; ++legs) {
        const double until = std::min(static_cast<double>(path.size() + 1) * interval, 60.0);
        const std::optional<Contact> contact = next_contact(world, flight, until, Paddles::solid);
        if ((contact && contact->touch == Touch::out) || touches_a_disc(court, flight.ball.position)) break;
        if (!contact) path.push_back(flight.ball.position);
        if (contact && contact->barrier) hits.push_back(*contact->barrier);
        flight.foreseen_hits = hits;
    }
    return path;
}

std::string describe_mistake(const Verdict& verdict) {
    const KeyMistake& mistake = verdict.mistake;
    return mistake.key.empty() ? mistake.problem : mistake.key + ": " + mistake.problem;
}

void Board::show(Page& page, const Box& box, const Settings& settings) {
    Canvas& canvas = page.canvas;
    const Demo& preview = workshop_.preview();
    view_ = CourtView::fit(preview.court(), grown(box, is_compact(canvas) ? -8 : -20));
    page.add({.box = box,
              .label = tr("The court"),
              .drag =
                  [this](DragStage stage, Vec2 at) {
                      const Vec2 place =
                          nearest_in({{}, workshop_.preview().court().world.size}, view_.court_point(at));
                      if (stage == DragStage::start) take_hold(place);
                      if (stage == DragStage::move) drag_to(place);
                      if (stage == DragStage::end) let_go();
                  },
              .takes_focus = false});

    const Palette palette = canvas.palette;
    const Settings calm{.reduced_motion = true, .high_contrast = settings.high_contrast};
    const std::size_t ground = canvas.shapes.size();
    canvas.rect(box, palette.background, rounding);
    draw_scenery(canvas, preview.scene(1), box, rounding);
    canvas.shapes.emplace_back(Clip{box});
    if (workshop_.snaps) draw_grid(canvas);
    draw_court({canvas, preview.scene(1), view_, calm, Detail::bare});
    std::get<Rect>(canvas.shapes[ground]).colour = canvas.palette.background;
    canvas.palette = palette;
    workshop_.verdict().court ? draw_shot(canvas) : draw_pieces(canvas);
    draw_marks(canvas);
    canvas.shapes.emplace_back(Clip{canvas.whole()});
    canvas.outline(box, has_keys_ ? palette.bright : palette.lines, rounding, has_keys_ ? 2 : 1);
}

/// Every second point of the grid, or fewer where they would crowd.
void Board::draw_grid(Canvas& canvas) const {
    const Vec2 size = workshop_.preview().court().world.size;
    const double pitch = workshop_.grid * std::max(std::ceil(on_court(22) / workshop_.grid), 2.0);
    for (int column = 1; column * pitch < size.x; ++column) {
        for (int row = 1; row * pitch < size.y; ++row)
            canvas.rect(box_around(view_.point({column * pitch, row * pitch}), {2, 2}),
                        faded(canvas.palette.quiet, 0.24));
    }
}

/// For a draft that does not load, whose pieces the game cannot draw.
void Board::draw_pieces(Canvas& canvas) const {
    const Court& court = workshop_.preview().court();
    const bool is_plain = canvas.palette.is_high_contrast || court.look == Look::arcade;
    for (const PieceId id : pieces_in(workshop_.file())) {
        const BarrierStyle style{.look = court.look,
                                 .glows = !is_plain,
                                 .pair = id.index,
                                 .material = is_plain ? std::nullopt : court.staging.place};
        for (const Barrier& shape : shapes_of(workshop_.file(), id)) {
            draw_track(canvas, view_, shape, style);
            draw_barrier(canvas, view_, shape, style);
        }
    }
}

void Board::draw_shot(Canvas& canvas) const {
    const Palette& palette = canvas.palette;
    const std::vector<Vec2> path = path_of_shot(workshop_.preview().court(), shot_start(), shot_aim());
    for (std::size_t place = 0; place < path.size(); ++place)
        canvas.disc(view_.point(path[place]), is_compact(canvas) ? 1.2 : 2,
                    faded(palette.bright, 0.8 - 0.65 * static_cast<double>(place) / dots_in_a_shot));
    canvas.ring(view_.point(shot_start()), 4, 1.5, palette.accent);
    canvas.ring(view_.point(shot_aim()), 9, 2, palette.accent);
}

void Board::draw_marks(Canvas& canvas) const {
    const Palette& palette = canvas.palette;
    const Tree& file = workshop_.file();
    if (workshop_.is_mirrored()) {
        const Vec2 size = file["size"].pair();
        const Vec2 middle = mirrored(file, Vec2{}) / 2;
        canvas.line(view_.point(middle), view_.point(size - middle), 1, faded(palette.accent, 0.4));
    }
    if (const std::optional<PieceId> id = workshop_.selected) {
        for (const Box& box : boxes_round(file, *id)) {
            if (id->kind != Kind::ramp)
                canvas.outline(grown(view_.box(box), 4), faded(palette.accent, 0.8), 6, 1.5);
        }
        for (const Handle& handle : handles_of(piece_in(file, *id))) {
            if (handle.key == "velocity")
                canvas.arrow(view_.point(centre_of(piece_in(file, *id))), view_.point(handle.at),
                             palette.accent);
            if (!handle.key.empty() && handle.key != "position" && handle.key != "exit")
                draw_handle(canvas, view_.point(handle.at));
        }
    }
    if (const std::optional<Box> place = place_of_mistake()) canvas.outline(*place, palette.bad, 8, 2.5);
    if (!has_keys_ || !cursor_) return;
    if (workshop_.tool == Tool::bricks)
        canvas.outline(view_.box(cell_at(file, *cursor_, workshop_.grid)), palette.bright, 3, 1.5);
    for (const Axis axis : both_axes)
        canvas.line(view_.point(*cursor_) - on_axis(axis, 11), view_.point(*cursor_) + on_axis(axis, 11), 2.5,
                    hold_ ? palette.good : palette.bright);
}

/// On the canvas.
std::optional<Box> Board::place_of_mistake() const {
    const std::string& key = workshop_.verdict().mistake.key;
    const Court& court = workshop_.preview().court();
    std::optional<Box> place;
    if (const std::optional<PieceId> id = workshop_.faulty_piece()) {
        const std::vector<Box> boxes = boxes_round(workshop_.file(), *id);
        place = key.ends_with("exit") ? boxes.back() : boxes.front();
    }
    if (key == "ball.position" || key == "rules.serve_from")
        place = grown(box_around(workshop_.file()[key].pair(), {}), court.world.ball_radius);
    const std::optional<Paddle>& paddle =
        court.world.paddles[key.starts_with("paddle2") ? Player::two : Player::one];
    if (key.starts_with("paddle") && paddle) place = paddle->box();
    return place ? std::optional(grown(view_.box(*place), 7)) : std::nullopt;
}

bool Board::show_mistake(Canvas& canvas, const Box& box) const {
    const std::optional<Box> place = place_of_mistake();
    if (!place || box.size().x < 600 || box.size().y < 300) return false;
    constexpr double width = 320;
    const std::string words = describe_mistake(workshop_.verdict());
    const TextStyle style = styled(canvas, Style::small, canvas.palette.bad);
    const Vec2 size = Vec2{width, text_height(canvas, words, width, style)} + Vec2{3 * spacing, 2 * spacing};
    const double way = place->centre().x < box.centre().x ? 1 : -1;
    const Vec2 centre = place->centre() + Vec2{way * ((place->size().x + size.x) / 2 + spacing), 0};
    const Box bubble = kept_inside(box_around(centre, size), grown(box, -spacing));
    canvas.rect(bubble, canvas.palette.panel, rounding);
    canvas.outline(bubble, canvas.palette.bad, rounding, 1);
    draw_text(canvas, words, grown(bubble, {-1.4 * spacing, -spacing / 2}), style);
    return true;
}

}  // namespace pong::editor
