#pragma once

#include "ui/app_state.hpp"
#include "ui/play/game_on_screen.hpp"

namespace pong {

/// What a game has done to the records.
struct RecordNews {
    std::string words;
    bool is_new_record = false;
    bool is_milestone = false;  ///< such as a first win against this level on this court
    Record before;
};

/// A game that is being played now, with the people at the controls in their seats.
class LiveGame : public RecordedGame {
public:
    /// Its records are filed under `key`. With an empty one it sets none.
    LiveGame(const Setup& setup, std::string key, AppState& app);

    const Session& session() const override { return session_; }
    double pace() const override { return court().pace * app_.settings.game_speed / 100; }
    Replay replay() const override { return recorder_.replay(match()); }

    /// Forgets what it goes back over.
    void go_to(const Playback& place) override;
    std::string rewind_refusal() const override;
    void edit(const World& world) override;
    bool can_edit() const override { return true; }

    /// Call before the game is thrown away. It keeps the best score or rally.
    void leave();

    std::string no_record_reason() const override;
    const std::string& record_key() const { return record_key_; }
    const RecordNews& record_news() const { return record_news_; }

    /// The longest rally of a match, or else the returns, as it was before any help.
    int unaided_best() const { return unaided_best_; }

    /// Whether the settings make the game unlike those that the records were set in.
    bool is_assisted_now() const;

private:
    void advance() override;
    void replace_world(const World& world);
    void keep_records();

    AppState& app_;
    Session session_;
    Recorder recorder_;
    std::string record_key_;
    RecordNews record_news_;
    int unaided_best_ = 0;  // and not yet in the records
};

/// The world with a player's paddle at the length that the settings ask for, unless it has that length
/// already. A paddle waits to grow until no ball is in the way.
std::optional<World> with_fitted_paddle(const Session& session, Player player, const Settings& settings);

}  // namespace pong
