#pragma once

#include <vector>

#include "ui/screen.hpp"

namespace pong {

/// The lessons and the experiments. One that came from a link or a dropped file is listed too, so that
/// leaving it loses nothing.
class PhysicsScreen : public Screen {
public:
    using Screen::Screen;

    void enter() override;
    void uncover() override { enter(); }
    void show(Page& page, double blend) override;

private:
    std::vector<Card> cards_;
};

}  // namespace pong
