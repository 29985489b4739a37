#pragma once

#include "storage/courts/court_library.hpp"
#include "ui/play/demo.hpp"
#include "ui/screen.hpp"

namespace pong {

/// Play, and the way to everything else, over a demo of the chosen court.
class TitleScreen : public Screen {
public:
    explicit TitleScreen(AppState& app);

    void show(Page& page, double blend) override;
    void uncover() override;
    void show_new_records() override;
    void tick() override;
    double pace() const override;
    std::optional<music::Mood> mood() const override {
        return music::Mood{music::Track::title, music::Layer::arpeggio};
    }

private:
    void start_demo();
    void show_play(Column& column, double logo_cell);
    void show_cards(Column& column, double height) const;
    void show_links(Column& column);

    CourtEntry chosen_;
    std::string description_;  // of the game that Play starts
    std::optional<Demo> demo_;
    std::vector<Card> cards_;
};

}  // namespace pong
