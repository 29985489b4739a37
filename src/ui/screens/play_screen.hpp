#pragma once

#include "ui/result/game_result.hpp"
#include "ui/result/result_screen.hpp"
#include "ui/screens/get_ready.hpp"
#include "ui/widgets/menu.hpp"

namespace pong {

/// A game, with its pause, its menu and its result.
class PlayScreen : public Screen {
public:
    /// To show the path, the whole trail is drawn and no panel covers it at the end.
    enum class Purpose { play, show_the_path };

    /// Starts at once.
    PlayScreen(const Setup& setup, AppState& app, Purpose purpose = Purpose::play);

    /// Waits for two people to get ready, or for one to read a goal, and ends with the result that the caller
    /// makes.
    PlayScreen(Series series, AppState& app, ResultMaker make_result = game_result);

    Navigation enter(AppState& app) override;
    void leave(AppState& /*app*/) override { game_->leave(); }
    void uncover(AppState& /*app*/) override { show_result_once_still(); }
    InputMode input_mode() const override { return result_ ? InputMode::menu : InputMode::play; }
    bool is_steered_by_pointer(const AppState& app) const override;
    Navigation handle(const Command& command, AppState& app) override;
    void tick(AppState& app) override;
    double pace(const AppState& app) const override;
    void draw(Canvas& canvas, const AppState& app, double blend) const override;
    std::vector<Hint> hints(const AppState& app) const override;

    const LiveGame& game() const { return *game_; }

private:
    Navigation handle_menu(const Command& command, AppState& app);
    bool may_open_lab() const;
    void resume(AppState& app);
    Navigation restart(AppState& app) const;
    void show_result_once_still();
    bool is_waiting_for_players() const { return get_ready_.is_waiting() && game_->match().tick == 0; }
    bool is_briefing() const { return has_briefing_ && game_->match().tick == 0; }
    bool may_retry() const { return game_->court().goal && game_->setup().has_person(); }
    void handle_briefing(const Command& command, AppState& app);

    Series series_;
    std::shared_ptr<LiveGame> game_;
    ResultMaker make_result_;
    Purpose purpose_ = Purpose::play;
    GetReady get_ready_;
    std::optional<ResultScreen> result_;
    bool has_briefing_ = false;
    bool has_menu_ = false;
    int countdown_ticks_ = 0;  // the count of three lets the player get back to the keys
    Menu menu_{{.top = 300, .width = 360}};
};

}  // namespace pong
