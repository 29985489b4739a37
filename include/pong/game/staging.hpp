#pragma once

#include <optional>
#include <string>

// What a court is dressed in. None of it changes the game.
namespace pong {

/// Each has its own scenery, material for bricks and theme.
enum class Place { rooftops, orchard, glacier, forge, orbit };

enum class Music { none, quiet, place };

/// What a rival wears on top, which makes its silhouette.
enum class Crest { cap, crown, ears, horns, aerial };

/// The character whose paddle is player 2's. Its colour is that paddle's.
struct Rival {
    std::string name;
    Crest crest = Crest::cap;
    std::string entering;  ///< what it says
    std::string winning;
    std::string losing;
};

struct Staging {
    std::optional<Place> place;
    Music music = Music::none;
    std::optional<Rival> rival;
};

}  // namespace pong
