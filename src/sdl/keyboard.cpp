#include "sdl/keyboard.hpp"

#include "storage/languages/tr.hpp"
#include "storage/text.hpp"
#include "ui/input/command.hpp"

namespace pong {
namespace {

static_assert(key_count == SDL_NUM_SCANCODES && static_cast<int>(Key::up) == SDL_SCANCODE_UP);

struct ShortcutKey {
    SDL_Scancode place;
    SDL_Keymod modifier;
};

constexpr std::array<ShortcutKey, 4> shortcut_keys{{{SDL_SCANCODE_LCTRL, KMOD_LCTRL},
                                                    {SDL_SCANCODE_RCTRL, KMOD_RCTRL},
                                                    {SDL_SCANCODE_LGUI, KMOD_LGUI},
                                                    {SDL_SCANCODE_RGUI, KMOD_RGUI}}};

/// Ctrl alone is a key like any other. Once it is bound to a control, holding it is part of the game.
bool is_shortcut(const SDL_Keysym& pressed, const Bindings& bindings) {
    return std::ranges::any_of(shortcut_keys, [&](const ShortcutKey& key) {
        return (pressed.mod & key.modifier) != 0 && pressed.scancode != key.place &&
               !control_of(bindings, static_cast<Key>(key.place));
    });
}

}  // namespace

std::string key_label(SDL_Scancode place, SDL_Keycode meaning, Font& font) {
    const bool is_letter_lacking =
        meaning > 127 && (meaning & SDLK_SCANCODE_MASK) == 0 && !font.has(static_cast<char32_t>(meaning));
    std::string label = is_letter_lacking ? "" : SDL_GetKeyName(meaning);
    if (characters(label).size() == 1 && label != "ß") label = upper_case(label);  // as keys are printed
    if (label.empty()) label = SDL_GetScancodeName(place);
    return label.empty() ? "Key " + std::to_string(place) : label;
}

KeyLabels key_labels(Font& font) {
    KeyLabels labels;
    for (std::size_t code = 0; code < key_count; ++code) {
        const auto place = static_cast<SDL_Scancode>(code);
        labels.values[code] = key_label(place, SDL_GetKeyFromScancode(place), font);
    }
    labels[Key::up] = "↑";
    labels[Key::down] = "↓";
    labels[Key::left] = "←";
    labels[Key::right] = "→";
    labels[Key::enter] = to_tr_in("key", "Enter");
    labels[Key::escape] = to_tr_in("key", "Esc");
    labels[Key::space] = to_tr_in("key", "Space");
    return labels;
}

std::optional<ClipboardKey> clipboard_key(const SDL_KeyboardEvent& event, const Bindings& bindings,
                                          InputMode mode) {
    const SDL_Keysym& key = event.keysym;
    const bool is_in_menu = mode == InputMode::menu;
    // Some systems report AltGr as Ctrl and Alt.
    if (event.type != SDL_KEYDOWN || (key.mod & KMOD_ALT) != 0 ||
        !is_shortcut(key, is_in_menu ? Bindings{} : bindings))
        return std::nullopt;
    // A layout with no Latin letters goes by the key's place.
    const auto is = [&](SDL_Keycode letter, SDL_Scancode place) {
        return key.sym == letter || (key.sym > 127 && key.scancode == place);
    };
    if (is(SDLK_c, SDL_SCANCODE_C)) return ClipboardKey::copy;
    if (is(SDLK_v, SDL_SCANCODE_V)) return ClipboardKey::paste;
    return std::nullopt;
}

std::optional<KeyEvent> key_event(const SDL_KeyboardEvent& event, const Bindings& bindings) {
    const Press press = event.type == SDL_KEYUP ? Press::up : event.repeat != 0 ? Press::repeat : Press::down;
    // A release always counts, or a key that went down before Ctrl did would stay down.
    if (press != Press::up && is_shortcut(event.keysym, bindings)) return std::nullopt;
    const SDL_Scancode place = event.keysym.scancode;
    return KeyEvent{place == SDL_SCANCODE_UNKNOWN ? Key::unknown : static_cast<Key>(place), press,
                    (event.keysym.mod & KMOD_ALT) != 0};
}

}  // namespace pong
