#pragma once

#include "sdl/handle.hpp"
#include "ui/app_state.hpp"
#include "ui/input/device_event.hpp"

namespace pong {

/// What the layout prints on a key, or the key's Latin name if the font cannot draw that.
std::string key_label(SDL_Scancode place, SDL_Keycode meaning, Font& font);

/// The label of every key, in the layout that is in use.
KeyLabels key_labels(Font& font);

/// Nothing for a key that is pressed with Ctrl, Cmd or Super, which is the desktop's.
std::optional<KeyEvent> key_event(const SDL_KeyboardEvent& event, const Bindings& bindings);

/// Ctrl+C or Ctrl+V going down, with Cmd or Super as Ctrl. In a game a bound Ctrl is only a key.
std::optional<ClipboardKey> clipboard_key(const SDL_KeyboardEvent& event, const Bindings& bindings,
                                          InputMode mode);

}  // namespace pong
