#include "sdl/error_box.hpp"

#include <SDL.h>

namespace pong {

void show_error_box(const std::string& message) {
    SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "Pong", message.c_str(), nullptr);
}

}  // namespace pong
