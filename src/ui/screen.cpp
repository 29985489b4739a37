#include "ui/screen.hpp"

#include "ui/play/game_on_screen.hpp"
#include "ui/play/soundtrack.hpp"

namespace pong {

std::optional<music::Mood> Screen::mood() const {
    if (game() == nullptr) return std::nullopt;
    return mood_of(*game());
}

}  // namespace pong
