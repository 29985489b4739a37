#pragma once

#include <string>

#include "sdl/handle.hpp"
#include "ui/input/clipboard.hpp"

namespace pong {

/// The clipboard that all programs share. It works while a window is open.
class DesktopClipboard : public Clipboard {
public:
    std::string read() const override {
        const Handle<char, SDL_free> text(SDL_GetClipboardText());
        return text ? text.get() : "";
    }
    void write(const std::string& text) override { SDL_SetClipboardText(text.c_str()); }
};

}  // namespace pong
