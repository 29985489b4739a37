#include "ui/features/editor/board.hpp"

#include "physics/pieces/piece.hpp"
#include "ui/features/editor/brush.hpp"

namespace pong::editor {
namespace {

// On the canvas.
constexpr double handle_reach = 16;
constexpr double piece_reach = 10;
constexpr double wobble = 3;  // a press that moves less than this only selects

}  // namespace

void Board::take_keys() {
    let_go();
    has_keys_ = true;
    const Vec2 size = workshop_.preview().court().world.size;
    if (!cursor_) cursor_ = snapped(Vec2{0.7 * size.x, size.y / 2}, workshop_.grid);
}

bool Board::obey(const Command& command) {
    const Action action = command.action;
    if (action == Action::press || action == Action::next || action == Action::previous) has_keys_ = false;
    if (!has_keys_ || !cursor_) {
        if (!is_pointing(action) && action != Action::none) let_go();
        return false;
    }
    if (is_move(action)) {
        const Vec2 way = on_axis(action == Action::left || action == Action::right ? Axis::x : Axis::y,
                                 action == Action::left || action == Action::down ? -1 : 1);
        const double stride = workshop_.snaps ? workshop_.grid : workshop_.grid / 4;
        drag_to(nearest_in({{}, workshop_.preview().court().world.size}, *cursor_ + way * stride));
    } else if (action == Action::confirm) {
        hold_ ? let_go() : take_hold(*cursor_);
    } else if (action == Action::back) {
        has_keys_ = is_holding();
        let_go();
    } else {
        if (!is_pointing(action)) let_go();
        return false;
    }
    return true;
}

void Board::take_hold(Vec2 at) {
    let_go();
    cursor_ = at;
    const Tree& file = workshop_.file();
    const Tool tool = workshop_.tool;
    const auto is_on = [&](Vec2 handle) { return length(handle - at) < on_court(handle_reach); };
    const bool is_on_ball =  // which may be lying on a piece
        tool >= Tool::select && length(ball_start() - at) < workshop_.preview().court().world.ball_radius;
    if (const std::optional<Player> whose = paddle_at(at); whose && tool != Tool::bricks) {
        const Vec2 centre = workshop_.preview().court().world.paddles[*whose].value().position;
        hold_ = Hold{.of = Hold::Of::paddle, .start = at, .handle = {"", centre}, .whose = *whose};
    } else if (workshop_.verdict().court && (is_on(shot_aim()) || is_on(shot_start()))) {
        const bool is_aim = length(shot_aim() - at) <= length(shot_start() - at);
        hold_ = Hold{is_aim ? Hold::Of::shot_aim : Hold::Of::shot_start, at};
    } else if (tool == Tool::bricks) {
        const char letter = brick_at(file, at) == workshop_.brush ? no_brick : workshop_.brush;
        hold_ = Hold{.of = Hold::Of::brush, .letter = letter};
        paint(at, at, letter);
    } else if (!is_on_ball && hold_piece(at)) {
        if (tool > Tool::select) workshop_.tool = Tool::select;
    } else if (is_on_ball || (tool >= Tool::select && is_on(ball_start()))) {
        hold_ = Hold{Hold::Of::ball, at};
    } else if (tool < Tool::select) {
        const auto kind = static_cast<Kind>(tool);
        const Tree piece = new_piece(file, kind, snapped(at, workshop_.step()), workshop_.grid);
        const Hold hold{Hold::Of::piece,     at, file, {kind, file[kind_keys[kind]].parts.size()}, piece,
                        handles_of(piece)[0]};
        workshop_.change_piece(hold.file, hold.id, piece, "drag");
        hold_ = hold;
    } else {
        workshop_.selected.reset();
    }
}

/// By a handle of the selected piece, or else by the piece that is there.
bool Board::hold_piece(Vec2 at) {
    const Tree& file = workshop_.file();
    const auto distance = [&](const Handle& handle) { return length(handle.at - at); };
    std::optional<PieceId> id = workshop_.selected;
    Handle handle;
    if (id) handle = std::ranges::min(handles_of(piece_in(file, *id)), {}, distance);
    if (!id || distance(handle) > on_court(handle_reach)) {
        id = piece_at(at);
        if (!id) return false;
        const std::vector<Handle> handles = handles_of(piece_in(file, *id));
        handle =
            id->kind == Kind::portal ? std::ranges::min({handles[0], handles[1]}, {}, distance) : handles[0];
    }
    workshop_.selected = id;
    hold_ = Hold{Hold::Of::piece, at, file, *id, piece_in(file, *id), handle};
    return true;
}

std::optional<PieceId> Board::piece_at(Vec2 at) const {
    std::optional<PieceId> found;
    double least = on_court(piece_reach);
    for (const PieceId id : pieces_in(workshop_.file())) {
        for (const Barrier& shape : shapes_of(workshop_.file(), id)) {
            const double gap = std::max(nearness(shape, at).gap, 0.0);
            if (gap > least) continue;
            least = gap;
            found = id;
        }
    }
    return found;
}

void Board::drag_to(Vec2 at) {
    const Vec2 from = cursor_.value_or(at);
    cursor_ = at;
    if (!hold_) return;
    Hold& hold = *hold_;
    hold.has_moved |= has_keys_ || length(at - hold.start) > on_court(wobble);
    if (hold.of == Hold::Of::brush) paint(from, at, hold.letter);
    if (hold.of == Hold::Of::shot_start) shot_start_ = at;
    if (hold.of == Hold::Of::shot_aim) shot_aim_ = at;
    if (hold.of == Hold::Of::ball && hold.has_moved) {
        Tree file = workshop_.file();
        file.set("ball.position", Tree::of(snapped(at, workshop_.step())));
        workshop_.change(std::move(file), "drag");
    }
    const Vec2 to = hold.handle.at + at - hold.start;
    if (hold.of == Hold::Of::piece && hold.has_moved) drag_piece(hold, to);
    if (hold.of == Hold::Of::paddle && hold.has_moved) drag_paddle(hold.whose, to);
}

/// Its reach is short, since the shot starts just beside one.
std::optional<Player> Board::paddle_at(Vec2 at) const {
    for (const Player player : both_players) {
        const std::optional<Paddle>& paddle = workshop_.preview().court().world.paddles[player];
        if (paddle && contains(grown(paddle->box(), on_court(wobble)), at)) return player;
    }
    return std::nullopt;
}

void Board::drag_paddle(Player whose, Vec2 to) {
    constexpr PerPlayer<std::string_view> keys{{"paddle1.position", "paddle2.position"}};
    const World& world = workshop_.preview().court().world;
    const Vec2 half = world.paddles[whose].value_or(Paddle{}).size / 2;
    const Vec2 place = nearest_in({half, world.size - half}, snapped(to, workshop_.step()));
    Tree file = workshop_.file();
    file.set(keys[whose], Tree::of(place));
    if (workshop_.is_mirrored() && world.paddles[other(whose)])
        file.set(keys[other(whose)], Tree::of(snapped(mirrored(file, place), finest)));
    workshop_.change(std::move(file), "drag");
}

/// In the mirror, a portal whose ends face each other keeps them so.
void Board::drag_piece(const Hold& hold, Vec2 to) {
    const std::string_view key = hold.handle.key;
    if (key != "velocity") to = nearest_in({{}, hold.file["size"].pair()}, to);
    Tree piece = dragged(hold.piece, key, to, workshop_.step());
    const bool ends_face = hold.id.kind == Kind::portal &&
                           mirrored(hold.file, hold.piece)["exit"].pair() == hold.piece["position"].pair();
    if (workshop_.is_mirrored() && ends_face && key != "size")
        piece.set(key == "exit" ? "position" : "exit", mirrored(hold.file, piece)[key]);
    workshop_.change_piece(hold.file, hold.id, piece, "drag");
}

void Board::paint(Vec2 from, Vec2 to, char letter) {
    Tree file = workshop_.file();
    const double grid = workshop_.grid;
    const int steps = static_cast<int>(std::min(2 * length(to - from) / grid, 500.0)) + 1;
    for (int step = 1; step <= steps; ++step) {
        const Vec2 at = cell_at(file, from + (to - from) * step / steps, grid).centre();
        paint_brick(file, at, letter, grid);
        if (workshop_.is_mirrored()) paint_brick(file, mirrored(file, at), letter, grid);
    }
    workshop_.change(std::move(file), "drag");
}

void Board::let_go() {
    if (hold_) workshop_.end_gesture();
    hold_.reset();
}

Vec2 Board::ball_start() const {
    const Tree& given = workshop_.file()["ball.position"];
    return given ? given.pair() : workshop_.preview().court().serve.position;
}

/// At first it is just off the first paddle's face.
Vec2 Board::shot_start() const {
    const Court& court = workshop_.preview().court();
    const std::optional<Paddle>& paddle = court.world.paddles[Player::one];
    if (shot_start_ || !paddle)
        return nearest_in({{}, court.world.size},
                          shot_start_.value_or(Vec2{0.2 * court.world.size.x, 0.7 * court.world.size.y}));
    return paddle->position +
           inward(paddle->side) * (paddle->size[normal_axis(paddle->side)] / 2 + 2 * court.world.ball_radius);
}

Vec2 Board::shot_aim() const {
    const World& world = workshop_.preview().court().world;
    const Vec2 ahead = inward(world.paddles[Player::one].value_or(Paddle{}).side);
    return nearest_in(
        {{}, world.size},
        shot_aim_.value_or(shot_start() + (ahead * 7 + turned_left(ahead) * 3) * workshop_.grid));
}

}  // namespace pong::editor
