#pragma once

#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "ui/features/lab/bench.hpp"
#include "ui/features/lab/lab_grip.hpp"
#include "ui/screen.hpp"

namespace pong {

/// The physics lab, on an experiment or over the screen of a game or a replay.
class LabScreen : public Screen {
public:
    LabScreen(std::shared_ptr<RecordedGame> game, AppState& app, std::string link = "")
        : Screen(app), bench_(std::move(game), app), link_(std::move(link)) {}

    void show(Page& page, double blend) override;
    void leave() override;
    void tick() override;
    double pace() const override;
    const RecordedGame* game() const override { return &bench_.game(); }
    std::optional<music::Mood> mood() const override { return music::Mood{}; }
    std::string link() const override { return link_; }
    InputMode input_mode() const override;
    bool shows_a_game() const override { return true; }

private:
    void show_wide(Page& page, Box room, const Scene& scene);
    void show_small(Page& page, Box room, const Scene& scene);
    void show_bar(Page& page, Box bar, const Scene& scene);
    void show_brief(Column& column) const;
    void show_court(Page& page, const Box& area, const Scene& scene);
    void listen(Page& page);
    void use_pointer(const LabView& view, DragStage stage, Vec2 at);
    std::vector<Button> time_buttons();
    std::vector<Button> study_buttons();
    std::vector<Button> disc_buttons();

    Bench bench_;
    std::string link_;
    std::optional<LabGrip> grip_;
    bool is_hand_steering_ = false;  // a freeze has caught a player, whose arrows must turn no dial
};

}  // namespace pong
