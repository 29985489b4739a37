#pragma once

#include <variant>

#include "ui/features/editor/workshop.hpp"
#include "ui/screen.hpp"

// The settings of a court and of its pieces. Each is one line in court_keys.cpp, and key_controls.cpp shows
// it.
namespace pong::editor {

/// A number on a slider. One beyond the slider's ends can be typed, and the loader judges it.
struct Amount {
    enum class Unit { plain, percent, grid };  ///< with `grid`, the ends and the step count the court's grid

    double low = 0;
    double high = 0;
    double step = 1;
    Unit unit = Unit::plain;
    std::optional<double> usual;  ///< at this value the key is left out
    std::string_view none;        ///< what is shown then, if not the number
    std::optional<Axis> axis;     ///< for one half of a pair
    Vec2 (*loaded)(const Court&) =
        nullptr;  ///< its value where the default depends on the court; a number is x
};

struct Word {
    std::string_view text;
    std::string_view label;
};

/// One of some words. The first is the default, and is left out.
struct Words {
    std::vector<Word> words;
    bool has_default = true;
};

/// Any text.
struct Line {};

/// A table that is there or is not.
struct Switch {};

struct CourtKey {
    std::string_view path;
    std::string_view label;
    std::variant<Amount, Words, Line, Switch> kind;
    std::string_view needs;                ///< it is shown only if the file has this
    std::vector<std::string_view> resets;  ///< keys that no longer fit once it has changed
    std::string_view unless;               ///< it is hidden if the file has this, which overrides it
};

using CourtKeys = std::vector<CourtKey>;

struct KeyGroup {
    std::string_view label;
    CourtKeys keys;
};

const std::vector<KeyGroup>& court_key_groups();
const CourtKeys& goal_keys();
CourtKeys piece_keys(Kind kind);

/// A control for each key: of the piece if one is given, and otherwise of the file.
void show_keys(Column& column, const CourtKeys& keys, Workshop& workshop, std::optional<PieceId> piece = {});

/// Where a piece's middle is, for exact figures and for play with one button.
void show_place(Column& column, Workshop& workshop, PieceId id);

}  // namespace pong::editor
