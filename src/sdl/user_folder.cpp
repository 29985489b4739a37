#include "sdl/user_folder.hpp"

#include "sdl/handle.hpp"

namespace pong {

FilePath user_folder() {
    const Handle<char, SDL_free> path(SDL_GetPrefPath("", "pong"));
    return path ? path_from(path.get()) : FilePath{};
}

}  // namespace pong
