#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "game/replay/recorder.hpp"
#include "paint/font.hpp"
#include "storage/profile/profile.hpp"
#include "ui/feature_states.hpp"
#include "ui/input/clipboard.hpp"
#include "ui/music/mood.hpp"
#include "ui/play/controls/controls.hpp"
#include "ui/play/sound/sound.hpp"

namespace pong {

struct AppState;
class Screen;

struct GoBack {};
struct Quit {};

/// Closes the present screen and opens this one in its place.
struct SwitchTo {
    std::shared_ptr<Screen> screen;
};

/// Asks before something is thrown away. The game stands still meanwhile, and the safe answer has the focus.
struct Question {
    std::string words;
    std::string yes;
    std::function<void()> if_yes;
    Action shortcut = Action::none;  ///< that also says yes
};

/// Where to go. A screen by itself is opened on top of the present one.
using Navigation = std::variant<GoBack, Quit, SwitchTo, Question, std::shared_ptr<Screen>>;

/// What the screen on top does with the keys and the pointer.
enum class InputMode {
    menu,
    play,                  ///< both steer
    play_without_pointer,  ///< the keys steer, and the pointer has other work
    capture,               ///< the next key is being chosen, and must not also do what it does now
};

/// What the desktop or the web page can do for the game.
struct Host {
    bool can_quit = true;  ///< a web page cannot close itself

    /// Hands over a file that was saved. It is set only where the player cannot reach their own folder.
    std::function<void(const FilePath&)> download;

    /// Asks the player for a file, which then comes as if dropped. It may be empty.
    std::function<void()> choose_file;

    /// Shows a folder in the system's file manager, and says whether it could. It may be empty.
    std::function<bool(const FilePath&)> open_folder;
};

/// A notice that has these words in it has a button that opens this folder.
struct FolderOffer {
    std::string words;
    FilePath folder;
};

/// Work that may not fit in a frame. The game stands still meanwhile, and Esc cancels it by destroying it.
class LongJob {
public:
    virtual ~LongJob() = default;

    /// Does a few milliseconds of it. Gives the share that is done, or nothing once it has finished.
    virtual std::optional<double> advance(AppState& app) = 0;

    /// Shown above the progress bar.
    virtual std::string label() const = 0;
};

/// What all screens share.
struct AppState {
    Profile profile;
    Settings settings;
    Host host;
    std::shared_ptr<Font> font;
    std::shared_ptr<Clipboard> clipboard = std::make_shared<Clipboard>();
    Random seeds;

    KeyLabels key_labels;
    PadNames pad_names{{"A", "B", "X", "Y", "Back", "Start", "LB", "RB", "↑", "↓", "←", "→"}};
    Controls controls;
    InputMode input_mode = InputMode::menu;

    std::shared_ptr<InputSource> program;                               ///< plays in a `pipe` seat
    std::function<void(const Session&, const Recorder&)> on_game_left;  ///< may be empty

    // What screens ask for. The screen stack and the game loop see to it.
    std::vector<Sound> sounds;
    std::optional<Tone> tone;  ///< of the latest tick
    std::optional<music::Accent> accent;
    std::vector<int> rumbles;  ///< pads to shake
    std::shared_ptr<LongJob> job;
    std::string notice;  ///< shown below the screen until the player's next command
    std::optional<FolderOffer> folder_offer;
    std::optional<Navigation> navigation;

    FeatureStates features;

    /// It takes effect once the present command or tick is over.
    void go(Navigation where) { navigation = std::move(where); }

    /// Small enough to type, and for any JSON reader to hold exactly.
    std::int64_t new_seed() { return static_cast<std::int64_t>(seeds.next() >> 33U); }
};

/// What is printed on the key or button that gives an action, or nothing if the device in use has none.
std::string key_for(const AppState& app, Action action);

/// Gives the words for a notice of where a file has gone. A web page hands the file to the browser, and on
/// the desktop the notice offers to open its folder.
std::string hand_over(AppState& app, const FilePath& file);

/// That offer, for a notice in other words, which it gives back.
std::string offer_folder(AppState& app, const FilePath& folder, const std::string& words);

/// Shows what goes wrong in `act` as the `{reason}` in a notice.
void or_explain(std::string_view sentence, AppState& app, const std::function<void()>& act);

}  // namespace pong
