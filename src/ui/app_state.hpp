#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "game/replay/recorder.hpp"
#include "net/network.hpp"
#include "storage/profile/profile.hpp"
#include "ui/input/clipboard.hpp"
#include "ui/input/controls.hpp"
#include "ui/lesson/lesson_place.hpp"
#include "ui/long_job.hpp"
#include "ui/match/sound.hpp"

namespace pong {

class LabScreen;

/// What the screen on top does with the keys and the pointer.
enum class InputMode {
    menu,
    play,                  ///< both steer
    play_without_pointer,  ///< the keys steer, and the pointer has other work
    capture,               ///< the next key is being chosen, and must not also do what it does now
    typing,                ///< letters are text, whatever they are bound to
};

/// What is printed on each button of a pad.
using PadNames = EnumTable<PadButton, std::string_view>;

/// What all screens share.
struct AppState {
    Profile profile;
    Settings settings;
    KeyLabels key_labels;
    PadNames pad_names{{"A", "B", "X", "Y", "Back", "Start", "LB", "RB", "↑", "↓", "←", "→"}};
    Controls controls;
    std::shared_ptr<Clipboard> clipboard = std::make_shared<Clipboard>();
    InputMode input_mode = InputMode::menu;
    Random seeds;
    bool opens_lab = false;
    bool can_quit = true;                                               ///< a web page cannot close itself
    std::shared_ptr<InputSource> program;                               ///< plays in a `pipe` seat
    std::function<void(const Session&, const Recorder&)> on_game_left;  ///< may be empty
    std::vector<Sound> sounds;                                          ///< waiting to be played
    std::optional<Tone> tone;                                           ///< of the latest tick
    std::vector<int> rumbles;                                           ///< pads waiting to be shaken
    std::shared_ptr<LongJob> job;                                       ///< the one under way, if any
    std::string notice;  ///< shown until the player's next command
    EnumTable<LessonTopic, LessonPlace> lesson_places;
    std::map<std::string, std::shared_ptr<LabScreen>> begun_experiments;  ///< by `experiment_key`

    /// Hands over a file that was saved. It is set only where the player cannot reach their own folder.
    std::function<void(const FilePath&)> download;

    /// Asks the player for a file, which then comes as if dropped. It may be empty.
    std::function<void()> choose_file;

    /// Opens a socket on this port, or on any for 0. It may throw. Without it there is no online play.
    std::function<std::shared_ptr<Network>(std::uint16_t port)> open_network;
    std::function<std::uint64_t()> random_bits;  ///< for codes and tokens, and so not to be guessed
    std::string machine_name;                    ///< shown to the other player
    std::string version;                         ///< the program's, to name in a refusal

    /// Small enough to type, and for any JSON reader to hold exactly.
    std::int64_t new_seed() { return static_cast<std::int64_t>(seeds.next() >> 33U); }
};

}  // namespace pong
