#pragma once

#include "ui/features/editor/board.hpp"

namespace pong::editor {

/// The editor. editor_screen.cpp has its layout and its commands, and side_panel.cpp what is beside the
/// court.
class EditorScreen : public Screen {
public:
    EditorScreen(CourtDraft draft, AppState& app) : Screen(app), workshop_(std::move(draft)) {}

    void show(Page& page, double blend) override;
    void leave() override { keep(); }
    void uncover() override { is_covered_ = false; }
    std::optional<music::Mood> mood() const override { return music::Mood{music::Track::quiet}; }

    /// It uses the frames to let the computer play, and to keep the draft.
    bool runs_in_real_time() const override;
    void keep_up(double seconds) override;

    const Workshop& workshop() const { return workshop_; }

private:
    void show_roomy(Page& page, Box room);
    void show_tight(Page& page, Box room);
    void show_heading(Page& page, Box bar);
    bool obey(const Command& command);

    std::vector<Button> tool_buttons();
    Button undo_button();
    Button try_button();
    std::vector<Button> court_buttons();

    void show_settings(Column& column);
    void show_piece(Column& column, PieceId id);
    void show_brush(Column& column);
    void show_court_settings(Column& column);
    void show_trial(Column& column);
    std::string advice() const;

    void keep();
    void save();
    void cover_with(std::shared_ptr<Screen> (*screen_for)(const Court&, AppState&));

    Workshop workshop_;
    Board board_{workshop_};
    std::size_t key_group_ = 0;
    double seconds_unkept_ = 0;
    bool is_covered_ = false;
};

}  // namespace pong::editor
