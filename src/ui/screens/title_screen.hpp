#pragma once

#include "storage/courts/court_library.hpp"
#include "ui/match/game_on_screen.hpp"
#include "ui/screen.hpp"
#include "ui/widgets/menu.hpp"

namespace pong {

/// The menu, over a demo of the chosen court.
class TitleScreen : public Screen {
public:
    explicit TitleScreen(AppState& app);
    TitleScreen(const TitleScreen&) = delete;  // its cards refer to it
    TitleScreen& operator=(const TitleScreen&) = delete;

    void uncover(AppState& app) override { cards_ = make_cards(app); }
    void show_new_records(AppState& app) override { uncover(app); }
    Navigation handle(const Command& command, AppState& app) override;
    void tick(AppState& app) override;
    double pace(const AppState& app) const override;
    void draw(Canvas& canvas, const AppState& app, double blend) const override;
    std::vector<Hint> hints(const AppState& app) const override;

private:
    struct Card {
        std::string heading;
        std::string line;
        std::function<Navigation(AppState&)> open;
    };

    std::vector<Card> make_cards(const AppState& shared);
    Box box_of_card(std::size_t card) const;
    std::vector<MenuItem> items(const AppState& app) const;
    void choose_court(const AppState& app, int step);
    void start_demo(AppState& app);
    Navigation play(PlayerKind opponent, AppState& app);
    Navigation play_together(AppState& app);
    Navigation handle_rows(const Command& command, AppState& app);
    void move_selection(const Command& command, const AppState& app);

    CourtEntry chosen_;
    std::string court_label_;  // its name, or its file's if another court has that name
    std::map<std::string, std::string> name_owners_;  // the id of the first court seen with each name
    std::optional<Demo> demo_;
    Menu menu_{{.top = 232, .width = 520, .row_height = 48, .rows = 4}};
    std::shared_ptr<Screen> physics_;  // kept, with the student's place in it
    std::vector<Card> cards_;
    bool has_quit_;                    // as the last card
    std::optional<std::size_t> card_;  // that is selected, in place of a row of the menu
};

}  // namespace pong
