#pragma once

#include "ui/menus/court_shelf.hpp"
#include "ui/screen.hpp"

namespace pong {

/// Every court against every level.
class RecordsScreen : public Screen {
public:
    /// `news` is said as it opens.
    explicit RecordsScreen(AppState& app, std::string news = "");

    void enter() override { app_.notice = news_; }
    void uncover() override { shelf_.forget_entries(); }
    void show(Page& page, double blend) override;

private:
    void show_court(Page& page, std::size_t place, Box box);
    std::vector<Button> buttons_of(std::size_t place, const Record& record);
    std::string describe_progress();

    std::string news_;
    CourtShelf shelf_;
};

}  // namespace pong
