#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/session.hpp"
#include "paint/canvas.hpp"
#include "ui/play/picture/court_view.hpp"
#include "ui/play/sound/sound.hpp"

namespace pong {

struct AppState;
struct Hint;
struct Hud;
struct Result;
struct ResultFigure;
struct Scene;
struct Settings;

/// Who a game is shown to. A demo is only seen, a spectator hears it too, and a player also feels the pad
/// shake.
enum class Audience { demo, spectator, player };

enum class Detail {
    full,
    bare,      ///< with no score or words
    backdrop,  ///< with no walls either, as behind a menu
    diagram,   ///< with no glow or colours of the court's own, and with walls in every look
};

/// All that goes into drawing a court once.
struct Drawing {
    Canvas& canvas;
    const Scene& scene;
    CourtView view;
    const Settings& settings;
    Detail detail = Detail::full;
};

/// Back to front. Both are under the paddles and the balls, so that nothing hides one.
enum class Pass { things, effects };

/// In play, only the hints that have not been used are shown.
enum class Hints { unused, all };

/// What a feature adds to a game's picture and sound. It never changes the game.
class CourtLayer {
public:
    virtual ~CourtLayer() = default;

    /// Called after each tick.
    virtual void observe(const Session& /*session*/, Audience /*audience*/) {}

    /// Called before that with the tick's length, and on its own once the game is over.
    virtual void grow_older(double /*seconds*/) {}

    /// Called when the match has jumped.
    virtual void clear() {}

    /// What lies behind the court and all round it, and the colours that go with that.
    virtual void draw_scenery(Canvas& /*canvas*/, const Box& /*box*/, double /*corner*/) const {}
    virtual void edit_palette(Palette& /*palette*/) const {}

    virtual void draw(const Drawing& /*drawing*/, Pass /*pass*/) const {}

    /// Each says whether it has drawn the thing in place of the usual picture. If not, it may have drawn
    /// under it.
    virtual bool draw_court(const Drawing& /*drawing*/) const { return false; }
    virtual bool draw_paddle(const Drawing& /*drawing*/, Player /*player*/) const { return false; }
    virtual bool draw_ball(const Drawing& /*drawing*/, const Ball& /*ball*/) const { return false; }

    /// The same for a paddle's body, wherever a hit or a lunge has put its box.
    virtual bool draw_body(const Drawing& /*drawing*/, Player /*player*/, const Box& /*box*/) const {
        return false;
    }

    /// May change or silence the sound of a contact.
    virtual void voice(const Session& /*session*/, const Contact& /*contact*/,
                       std::optional<Sound>& /*sound*/) const {}

    /// May add to the rest of a tick's sounds, or take from them.
    virtual void edit_sounds(const Session& /*session*/, std::vector<Sound>& /*sounds*/) const {}

    virtual void edit_hud(const Scene& /*scene*/, Hud& /*hud*/) const {}
    virtual void add_hints(const Setup& /*setup*/, const AppState& /*app*/, Hints /*which*/,
                           std::vector<Hint>& /*hints*/) const {}
    virtual void add_figures(const Session& /*session*/, std::vector<ResultFigure>& /*figures*/) const {}
    virtual void edit_result(const Session& /*session*/, Result& /*result*/) const {}

    /// What a click or a second finger does on this court, if this layer gives it a use.
    virtual std::string fire_label(const Setup& /*steered*/) const { return ""; }
};

}  // namespace pong
