#pragma once

#include "storage/courts/court_draft.hpp"
#include "ui/features/editor/pieces.hpp"
#include "ui/features/editor/trial.hpp"
#include "ui/play/demo.hpp"

namespace pong::editor {

/// The tools that place things come in the order of `Kind`. The last two only open their settings.
enum class Tool { block, bricks, ramp, bumper, portal, disc, select, court, goal, count };

/// Gives a task the keys that it needs, and takes them away with it.
void complete_goal(Tree& file);

/// A draft as it is being worked on: its past, what the loader and the computer make of it, and what is in
/// hand.
class Workshop {
public:
    explicit Workshop(CourtDraft opened);

    const Tree& file() const { return draft.file; }
    const Verdict& verdict() const { return verdict_; }

    /// The court before its first serve. While there is a mistake, it is as much as loads without the pieces.
    const Demo& preview() const { return *preview_; }

    /// The piece that the mistake is in, if it is in one.
    std::optional<PieceId> faulty_piece() const;

    /// Changes in a row with the same `gesture` are undone as one.
    void change(Tree file, const std::string& gesture = "");
    void end_gesture() { gesture_.clear(); }

    /// Puts a piece in `file`, with its twin if the mirror is on, and selects it. Nothing takes it out.
    void change_piece(Tree file, PieceId id, const Tree& piece, const std::string& gesture = "");

    /// Turning it on gives every piece a twin.
    void toggle_mirror();
    bool is_mirrored() const { return is_mirrored_; }

    bool can_undo() const { return !past_.empty(); }
    bool can_redo() const { return !future_.empty(); }
    void undo() { step_between(past_, future_); }
    void redo() { step_between(future_, past_); }

    /// What a dragged place is rounded to.
    double step() const { return snaps ? grid : grid / 20; }

    CourtDraft draft;
    const double grid;
    std::optional<Trial> trial;  ///< while the draft loads
    bool is_kept = true;         ///< the disk has all of it
    Tool tool = Tool::select;
    std::optional<PieceId> selected;
    char brush = '1';
    bool snaps = true;

private:
    struct Moment {
        Tree file;
        bool is_mirrored = false;
        std::optional<PieceId> selected;
    };

    void remember();
    void step_between(std::vector<Moment>& from, std::vector<Moment>& to);
    void reconsider();

    bool is_mirrored_ = false;
    std::vector<Moment> past_;
    std::vector<Moment> future_;
    std::string gesture_;
    Verdict verdict_;
    std::optional<Demo> preview_;
    std::string tried_game_;
};

}  // namespace pong::editor
