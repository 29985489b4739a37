#include "sdl/keyboard.hpp"

#include "sdl/glyphs.hpp"
#include "testing.hpp"

namespace pong {
namespace {

bool reaches_game(SDL_EventType type, SDL_Scancode key, SDL_Keymod held,
                  const Bindings& bindings = default_bindings) {
    return key_event({.type = type, .keysym = {.scancode = key, .mod = static_cast<Uint16>(held)}}, bindings)
        .has_value();
}

TEST_CASE("A key pressed with Ctrl, Cmd or Super is not the game's, but its release is") {
    const SDL_Keymod held = GENERATE(KMOD_LCTRL, KMOD_RCTRL, KMOD_LGUI, KMOD_RGUI);
    CHECK_FALSE(reaches_game(SDL_KEYDOWN, SDL_SCANCODE_M, held));
    CHECK(reaches_game(SDL_KEYUP, SDL_SCANCODE_M, held));
}

TEST_CASE("Shift and the lock keys take no key from the game") {
    CHECK(reaches_game(SDL_KEYDOWN, SDL_SCANCODE_M, GENERATE(KMOD_LSHIFT, KMOD_CAPS, KMOD_NUM)));
}

TEST_CASE("Ctrl can be bound, and then holding it takes no key from either player") {
    CHECK(reaches_game(SDL_KEYDOWN, SDL_SCANCODE_LCTRL, KMOD_LCTRL));
    Bindings bindings = default_bindings;
    bindings[Control::down1] = static_cast<Key>(SDL_SCANCODE_LCTRL);
    CHECK(reaches_game(SDL_KEYDOWN, SDL_SCANCODE_UP, KMOD_LCTRL, bindings));
    CHECK_FALSE(reaches_game(SDL_KEYDOWN, SDL_SCANCODE_UP, KMOD_RCTRL, bindings));
}

TEST_CASE("A key is labelled as its layout has it, unless the font lacks the letter") {
    Glyphs glyphs;
    constexpr SDL_Keycode thai_sara_ai = 0x0E44;
    CHECK(key_label(SDL_SCANCODE_W, SDLK_z, glyphs) == "Z");
    CHECK(key_label(SDL_SCANCODE_W, thai_sara_ai, glyphs) == "W");
    CHECK(key_label(SDL_SCANCODE_W, SDLK_UNKNOWN, glyphs) == "W");
    CHECK(key_label(SDL_SCANCODE_2, 0xE9, glyphs) == "É");
    CHECK(key_label(SDL_SCANCODE_MINUS, 0xDF, glyphs) == "ß");
}

TEST_CASE("Ctrl+C and Ctrl+V follow the layout, and give way to a bound Ctrl in a game") {
    const auto press = [](SDL_Scancode place, SDL_Keycode letter, Uint16 held) {
        return SDL_KeyboardEvent{.type = SDL_KEYDOWN, .keysym = {place, letter, held}};
    };
    Bindings keys = default_bindings;
    const auto in_menu = [&](const SDL_KeyboardEvent& event) {
        return clipboard_key(event, keys, InputMode::menu);
    };
    CHECK(in_menu(press(SDL_SCANCODE_I, SDLK_c, KMOD_LCTRL)) == ClipboardKey::copy);  // Dvorak
    CHECK(in_menu(press(SDL_SCANCODE_V, U'м', KMOD_LGUI)) == ClipboardKey::paste);
    CHECK(!in_menu(press(SDL_SCANCODE_V, SDLK_v, KMOD_NONE)));
    keys[Control::up1] = static_cast<Key>(SDL_SCANCODE_LCTRL);
    CHECK(in_menu(press(SDL_SCANCODE_V, SDLK_v, KMOD_LCTRL)) == ClipboardKey::paste);
    CHECK(!clipboard_key(press(SDL_SCANCODE_V, SDLK_v, KMOD_LCTRL), keys, InputMode::play));
}

}  // namespace
}  // namespace pong
