#pragma once

#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "ui/features/online/lobby.hpp"
#include "ui/features/online/meeting.hpp"
#include "ui/features/online/online_game.hpp"
#include "ui/result/result_screen.hpp"

namespace pong {

/// A meeting with another machine: the lobby, each game with its pause and its result, and the ending.
class MeetingScreen : public Screen {
public:
    explicit MeetingScreen(Rendezvous meeting) : meeting_(std::move(meeting)) {}

    void uncover(AppState& /*app*/) override { is_away_ = false; }
    void leave(AppState& app) override;
    bool runs_in_real_time() const override { return status().state != PeerState::ended; }
    void keep_up(double seconds, AppState& app) override;
    Navigation handle(const Command& command, AppState& app) override;
    InputMode input_mode() const override;
    bool is_steered_by_pointer(const AppState& app) const override;
    void tick(AppState& app) override;
    double pace(const AppState& app) const override;
    void draw(Canvas& canvas, const AppState& app, double blend) const override;
    std::vector<Hint> hints(const AppState& app) const override;

    const Peer& peer() const { return *meeting_.peer; }

private:
    /// What is on the screen, and takes the commands.
    enum class View { lobby, game, menu, result, ending };

    View view() const;
    const PeerStatus& status() const { return meeting_.peer->status(); }
    bool has_paused() const { return status().is_pausing[peer().own()]; }
    bool is_played_by_person() const { return status().setup && status().setup->is_person(peer().own()); }

    void notice_new_game();
    void notice_change(PeerState before, AppState& app);
    void call_back(AppState& app);
    void close_game(AppState& app);
    void set_pausing(bool is_pausing, AppState& app);
    void handle_game(const Command& command, AppState& app);
    Navigation handle_menu(const Command& command, AppState& app);
    Navigation handle_ending(const Command& command, AppState& app);
    void draw_game(Canvas& canvas, const AppState& app) const;

    Rendezvous meeting_;
    double now_ = 0;  // seconds since the screen opened
    Lobby lobby_;
    std::shared_ptr<OnlineGame> game_;
    int games_seen_ = 0;
    PerPlayer<int> wins_;
    std::optional<ResultScreen> result_;
    bool is_away_ = false;  // in another window or screen, so that a game which starts now must wait
    bool has_menu_ = false;
    Menu menu_{{.top = 320, .width = 360}};
    ButtonRow ending_buttons_;
    int ticks_since_ending_ = 0;
    std::string saved_note_;  // where the replay went, after a desync
};

}  // namespace pong
