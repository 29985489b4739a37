#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "ui/features/online/going_online.hpp"
#include "ui/features/online/invite_view.hpp"
#include "ui/features/online/online_game.hpp"
#include "ui/play/score/result.hpp"

namespace pong {

/// A meeting with another machine: the lobby, each game with its pause and its result, and the ending.
/// Closing it leaves the meeting. Each game goes to `AppState::on_game_left` once, when it ends or is cut
/// short.
class MeetingScreen : public Screen {
public:
    MeetingScreen(Rendezvous meeting, AppState& app);

    void show(Page& page, double blend) override;
    void uncover() override { is_away_ = false; }
    void leave() override;
    InputMode input_mode() const override { return view() == View::game ? InputMode::play : InputMode::menu; }
    bool is_steered_by_pointer() const override;
    void tick() override;
    double pace() const override;
    std::optional<music::Mood> mood() const override;
    bool has_play_to_lose() const override { return game_ && !game_->is_closed(); }
    bool runs_in_real_time() const override { return peer().needs_updates(); }

    /// It never opens or closes a screen, since another may be on top.
    void keep_up(double seconds) override;

    const Peer& peer() const { return *meeting_.peer; }

private:
    enum class View { lobby, game, pause_menu, long_pause, result, ending };

    View view() const;
    const PeerStatus& status() const { return peer().status(); }
    bool is_played_by_person() const { return status().setup && status().setup->is_person(peer().own()); }

    void notice_new_game();
    void notice_change(PeerState before);
    void call_back();
    void call_again();
    void close_game();
    void resume();
    Result told_result();

    CourtView show_game(Page& page);
    void show_hold_up(Page& page, const CourtView& court) const;
    void show_paused(Page& page, const CourtView& court);
    void show_long_pause(Page& page);
    void show_ending(Page& page);
    void listen_for_absence(Page& page);
    std::vector<Button> result_buttons();

    Rendezvous meeting_;
    double now_ = 0;         // seconds since the screen opened
    Picture court_picture_;  // a guest has none before the lobby
    InviteView invite_{meeting_, court_picture_, app_};
    std::shared_ptr<OnlineGame> game_;
    int games_seen_ = 0;
    PerPlayer<int> wins_;
    std::optional<ResultView> result_;
    bool is_away_ = false;  // in another window or screen, so that a game which starts now must wait
    int ticks_since_ending_ = 0;
    std::string saved_note_;  // where the replay went, after a desync
};

}  // namespace pong
