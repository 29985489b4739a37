#pragma once

#include "ui/hints.hpp"
#include "ui/menu.hpp"
#include "ui/next.hpp"

namespace pong {

/// The saved replays, newest first.
class ReplayList {
public:
    explicit ReplayList(const Shell& shell);

    Next handle(const Command& command, Shell& shell);
    void tick(Shell& /*shell*/) {}
    double pace(const Shell& /*shell*/) const { return 0; }
    void draw(Canvas& canvas, const Shell& shell, double blend) const;
    std::vector<Hint> hints(const Shell& shell) const;

private:
    std::vector<FilePath> files_;
    std::vector<MenuItem> items_;  // a file each, then Back
    Menu menu_{{.top = 150, .width = 820, .row_height = 42, .rows = 10}};
};

}  // namespace pong
