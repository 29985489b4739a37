#pragma once

#include "ui/hooks.hpp"
#include "ui/play/controls/get_ready.hpp"
#include "ui/play/live_game.hpp"
#include "ui/play/score/result.hpp"

namespace pong {

/// A game, with its pause and its result.
class PlayScreen : public Screen {
public:
    /// To show the path, the whole trail is drawn and no result covers it at the end.
    enum class Purpose { play, show_the_path };

    /// Starts at once.
    PlayScreen(const Setup& setup, AppState& app, Purpose purpose = Purpose::play);

    /// Waits for two people to get ready, or for one to read the court's briefing.
    PlayScreen(Series series, AppState& app);

    void show(Page& page, double blend) override;
    void enter() override;
    void leave() override { game_->leave(); }
    void uncover() override;
    InputMode input_mode() const override;
    bool is_steered_by_pointer() const override;
    bool shows_a_game() const override { return !result_; }
    bool has_play_to_lose() const override;
    void tick() override;
    double pace() const override;

    const LiveGame* game() const override { return game_.get(); }

private:
    enum class Stage { briefing, getting_ready, counting_down, playing, paused, ending, result };

    Stage stage() const;
    bool is_for_retrying() const;
    std::string no_record_reason() const { return series_.occasion ? "" : game_->no_record_reason(); }
    void listen_in_play(Page& page);
    void show_briefing(Page& page);
    void show_paused(Page& page, const CourtView& view);
    void show_result(Page& page, double blend);
    void pause_with_countdown();
    void resume();
    void ask_to_leave();
    void ask_to_restart();
    void restart();
    void unless_it_loses_play(Question question);
    void tell_result_once_still();

    Series series_;
    std::shared_ptr<LiveGame> game_;
    Purpose purpose_ = Purpose::play;
    GetReady get_ready_;
    Fill briefing_;      // until it has been read
    Entrance entrance_;  // likewise, and in its place
    std::optional<ResultView> result_;
    int countdown_ticks_ = 0;  // the count of three lets the player get back to the keys
};

/// What a button does to start this game in place of the one on show, on its court as the file is then.
Act play_next(const Series& series, AppState& app);

}  // namespace pong
