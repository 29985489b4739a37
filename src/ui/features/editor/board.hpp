#pragma once

#include "ui/features/editor/workshop.hpp"
#include "ui/screen.hpp"

namespace pong::editor {

/// Where a ball is at even steps of time, as far as a goal or a disc. The paddles stand still.
std::vector<Vec2> path_of_shot(const Court& court, Vec2 from, Vec2 towards);

/// The court on the screen, and the hand that works on it. Keys and a pad move a cursor, which presses and
/// drags as a pointer does. board.cpp has the hand, and board_picture.cpp the picture.
class Board {
public:
    explicit Board(Workshop& workshop) : workshop_(workshop) {}

    void show(Page& page, const Box& box, const Settings& settings);

    /// The loader's words, beside what they are about. It is false if there is no room for them.
    bool show_mistake(Canvas& canvas, const Box& box) const;

    /// Gives the arrows and Enter to the cursor, until Escape.
    void take_keys();
    bool has_keys() const { return has_keys_; }

    /// Says whether the command was the cursor's.
    bool obey(const Command& command);

    bool is_holding() const { return hold_.has_value(); }
    void let_go();

private:
    struct Hold {
        enum class Of { piece, brush, ball, paddle, shot_start, shot_aim };

        Of of = Of::piece;
        Vec2 start;
        Tree file;  // before the drag, and the piece and its handle as they were then
        PieceId id;
        Tree piece;
        Handle handle;
        char letter = 0;             // that is being painted
        Player whose = Player::one;  // the paddle is
        bool has_moved = false;
    };

    void take_hold(Vec2 at);
    bool hold_piece(Vec2 at);
    void drag_to(Vec2 at);
    void drag_piece(const Hold& hold, Vec2 to);
    void drag_paddle(Player whose, Vec2 to);
    std::optional<Player> paddle_at(Vec2 at) const;
    void paint(Vec2 from, Vec2 to, char letter);
    std::optional<PieceId> piece_at(Vec2 at) const;
    double on_court(double on_canvas) const { return on_canvas / std::min(view_.scale.x, view_.scale.y); }
    Vec2 ball_start() const;
    Vec2 shot_start() const;
    Vec2 shot_aim() const;

    void draw_grid(Canvas& canvas) const;
    void draw_pieces(Canvas& canvas) const;
    void draw_shot(Canvas& canvas) const;
    void draw_marks(Canvas& canvas) const;
    std::optional<Box> place_of_mistake() const;

    Workshop& workshop_;
    CourtView view_;
    std::optional<Hold> hold_;
    std::optional<Vec2> cursor_;
    bool has_keys_ = false;
    std::optional<Vec2> shot_start_;  // once it has been moved
    std::optional<Vec2> shot_aim_;
};

/// "ramp.to: is outside the court", in the loader's words. Empty if there is no mistake.
std::string describe_mistake(const Verdict& verdict);

}  // namespace pong::editor
