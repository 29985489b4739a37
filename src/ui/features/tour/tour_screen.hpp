#pragma once

#include <map>

#include "ui/features/tour/journey.hpp"
#include "ui/features/tour/tour.hpp"

namespace pong {

/// A journey through each chapter's place, to the rival who waits at its end.
class TourScreen : public Screen {
public:
    explicit TourScreen(AppState& app);

    void show(Page& page, double blend) override;
    void uncover() override;
    void show_new_records() override { uncover(); }

private:
    Stop stop_for(std::size_t place);
    void find_next_to_win();

    const Tour& tour_;
    TourProgress progress_;
    std::map<std::size_t, Picture> pictures_;  // of the stages that have been in sight
    std::size_t stage_ = 0;                    // the last that was played, or the next to win
};

}  // namespace pong
