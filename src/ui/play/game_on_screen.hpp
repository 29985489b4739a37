#pragma once

#include "game/replay/seek.hpp"
#include "ui/feature_states.hpp"
#include "ui/play/presenter.hpp"
#include "ui/play/score/story.hpp"

namespace pong {

/// A session and its presenter. The screens that show one game share it, pause and all.
class GameOnScreen {
public:
    GameOnScreen(const Court& court, Audience audience) : presenter_(court, audience) {}
    virtual ~GameOnScreen() = default;

    void tick(AppState& app) {
        if (has_ended()) return presenter_.fade(match(), tick_seconds / pace());  // in real time
        advance();
        presenter_.present(session(), app);
    }

    virtual const Session& session() const = 0;
    virtual bool has_ended() const { return session().is_over(); }

    /// Simulated seconds to a real one, when it is not paused.
    virtual double pace() const { return court().pace; }

    const Setup& setup() const { return session().setup; }
    const Court& court() const { return setup().court; }
    const Match& match() const { return session().match; }
    const Events& events() const { return session().events; }
    const Layers& layers() const { return presenter_.layers; }
    Scene scene(double blend) const {
        return {court(), match(), events(), presenter_, has_ended() ? 1 : blend};
    }

    /// The game has ended and its last shot has played out.
    bool is_still() const {
        return has_ended() && presenter_.effects.is_still() && presenter_.points.is_still();
    }

    void set_standing(const Standing& standing) { presenter_.standing = standing; }

    bool is_paused = false;

protected:
    /// Plays one tick of the session.
    virtual void advance() = 0;

    Presenter presenter_;
};

/// A game whose past is known, so that it can be saved, rewound and studied.
class RecordedGame : public GameOnScreen {
public:
    using GameOnScreen::GameOnScreen;

    /// It stops short of the present if the recording is full.
    virtual Replay replay() const = 0;

    /// A playback to seek on, which leaves this game alone. `go_to` then takes the game to where it is.
    virtual Playback playback() const { return Playback(replay()); }
    virtual void go_to(const Playback& place) = 0;

    /// Why it cannot be rewound, if it cannot.
    virtual std::string rewind_refusal() const { return ""; }

    /// Changes the world by hand, if that can be done.
    virtual void edit(const World& /*world*/) {}
    virtual bool can_edit() const { return false; }

    /// Why what is played now sets no record, in a game that otherwise would.
    virtual std::string no_record_reason() const { return ""; }

    /// Nothing that is done after any help or assist sets a record. An assist still earns a marked medal.
    bool is_unaided() const { return !has_had_help && !has_had_assist; }
    bool has_had_help = false;    ///< from the lab, or from added balls
    bool has_had_assist = false;  ///< from the settings

    Snapshots snapshots;
    Story story;
    FeatureStates features;  ///< what each remembers of this game
};

}  // namespace pong
