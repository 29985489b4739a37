#include "sdl/user_folder.hpp"

#include <cstdlib>

#include "sdl/handle.hpp"

namespace pong {

FilePath user_folder() {
#ifndef _WIN32
    // An empty variable means the same as none, but SDL would take it for the root folder.
    for (const char* name : {"XDG_DATA_HOME", "HOME"}) {
        if (const char* value = std::getenv(name); value != nullptr && *value == '\0') unsetenv(name);
    }
#endif
    const Handle<char, SDL_free> path(SDL_GetPrefPath("", "pong"));
    return path ? path_from(path.get()) : FilePath{};
}

FilePath program_folder() {
    const Handle<char, SDL_free> path(SDL_GetBasePath());
    return path ? path_from(path.get()) : FilePath{};
}

}  // namespace pong
