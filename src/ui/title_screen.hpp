#pragma once

#include "storage/court_library.hpp"
#include "ui/game.hpp"
#include "ui/hints.hpp"
#include "ui/menu.hpp"
#include "ui/next.hpp"

namespace pong {

/// The menu, over a demo of the chosen court.
class TitleScreen {
public:
    explicit TitleScreen(Shell& shell);

    Next handle(const Command& command, Shell& shell);
    void tick(Shell& shell);
    double pace(const Shell& shell) const;
    void draw(Canvas& canvas, const Shell& shell, double blend) const;
    std::vector<Hint> hints(const Shell& shell) const;

private:
    const CourtEntry& chosen() const { return courts_[court_]; }
    std::vector<MenuItem> items(const Shell& shell) const;
    void read_courts(const Shell& shell);
    void start_demo(Shell& shell);
    Next play(Shell& shell);

    std::vector<CourtEntry> courts_;
    std::size_t court_ = 0;
    std::optional<Game> demo_;
    Menu menu_{{.top = 246, .width = 480, .row_height = 45}};
};

}  // namespace pong
