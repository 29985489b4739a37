#pragma once

#include <map>

#include "ui/menus/court_shelf.hpp"
#include "ui/screen.hpp"

namespace pong {

/// A picture of each court, and the rest of what Play starts.
class CourtPicker : public Screen {
public:
    explicit CourtPicker(AppState& app);

    void show(Page& page, double blend) override;
    void uncover() override { reread(); }

private:
    void show_card(Page& page, std::size_t place, const Box& box);
    void show_choices(Column& column);
    void choose(std::size_t place);
    void start();
    void reread();

    CourtShelf shelf_;
    std::map<std::size_t, Card> cards_;  // of the courts that have been in sight
    std::size_t chosen_ = 0;
};

}  // namespace pong
