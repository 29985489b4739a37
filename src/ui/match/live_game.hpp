#pragma once

#include "ui/app_state.hpp"
#include "ui/match/game_on_screen.hpp"
#include "ui/match/record_keeping.hpp"
#include "ui/result/story.hpp"

namespace pong {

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
    std::string_view rewind_refusal() const override;
    void edit(const World& world) override;
    bool can_edit() const override { return true; }

    /// Call before the game is thrown away. It keeps the best score or rally.
    void leave();

    std::string_view no_record_note() const override;
    RecordToBeat best() const { return {app_.profile.record(record_key_).best, no_record_note()}; }
    const RecordNews& record_news() const { return record_news_; }
    const Profile& profile() const { return app_.profile; }
    const Story& story() const { return story_; }

private:
    void advance() override;
    void replace_world(const World& world);
    void keep_records();

    AppState& app_;
    Session session_;
    Recorder recorder_;
    Story story_;
    std::string record_key_;
    RecordNews record_news_;
    int unaided_best_ = 0;  // earned before any help, and not yet in the records
};

/// The world with a player's paddle at the length that the settings ask for, unless it has that length
/// already. A paddle waits to grow until no ball is in the way.
std::optional<World> with_fitted_paddle(const Session& session, Player player, const Settings& settings);

}  // namespace pong
