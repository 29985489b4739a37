#pragma once

#include <SDL.h>

#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>

#include "storage/assets.hpp"

namespace pong {

template <auto Destroy>
struct Destroyer {
    template <class Object>
    void operator()(Object* object) const {
        Destroy(object);
    }
};

/// Owns an SDL object and frees it with the given function.
template <class Object, auto Destroy>
using Handle = std::unique_ptr<Object, Destroyer<Destroy>>;

using SurfaceHandle = Handle<SDL_Surface, SDL_FreeSurface>;

struct SdlError : std::runtime_error {
    explicit SdlError(const std::string& doing) : std::runtime_error(doing + ": " + SDL_GetError()) {}
};

/// The object that an SDL call made, or an `SdlError` if it made none.
template <class Object>
Object* checked(Object* object, const char* doing) {
    if (object == nullptr) throw SdlError(doing);
    return object;
}

/// Keeps one of SDL's subsystems running.
class Subsystem {
public:
    Subsystem(Uint32 flag, const char* doing) : flag_(flag) {
        if (SDL_InitSubSystem(flag) != 0) throw SdlError(doing);
    }
    ~Subsystem() { SDL_QuitSubSystem(flag_); }
    Subsystem(const Subsystem&) = delete;
    Subsystem& operator=(const Subsystem&) = delete;

private:
    Uint32 flag_;
};

/// A compiled-in file, for one of SDL's loaders to read and close.
inline SDL_RWops* open_asset(std::string_view name) {
    const std::string_view bytes = asset(name);
    return SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size()));
}

}  // namespace pong
