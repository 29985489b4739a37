#pragma once

#include "ui/screen.hpp"

namespace pong {

/// The end of the tour: the rivals, every medal that was won, and what is left to win.
class EndingScreen : public Screen {
public:
    using Screen::Screen;

    void show(Page& page, double blend) override;
    void enter() override { app_.sounds.push_back({Cue::win}); }
    void tick() override { ++age_; }
    double pace() const override;

private:
    int age_ = 0;  // ticks
};

}  // namespace pong
