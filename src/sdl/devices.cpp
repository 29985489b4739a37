#include "sdl/devices.hpp"

#include "sdl/desktop_clipboard.hpp"
#include "sdl/keyboard.hpp"

namespace pong {
namespace {

/// Where a point of a mouse event is on the canvas.
Vec2 canvas_point(WindowSize window, int x, int y) {
    const Placement placement = Placement::within(window.width, window.height);
    return (Vec2{x + 0.5, y + 0.5} - placement.offset) / placement.scale;
}

}  // namespace

Devices::Devices(const Window& window, Renderer& renderer, AppState& app)
    : window_(window), renderer_(renderer), app_(app) {
    app_.key_labels = key_labels(renderer_.glyphs());
    app_.clipboard = std::make_shared<DesktopClipboard>();
}

void Devices::set_typing(bool is_typing) {
    if (is_typing == (SDL_IsTextInputActive() == SDL_TRUE)) return;
    (is_typing ? SDL_StartTextInput : SDL_StopTextInput)();
}

std::vector<DeviceEvent> Devices::poll() {
    std::vector<DeviceEvent> events;
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        if (std::optional<DeviceEvent> ours = translate(event)) events.push_back(std::move(*ours));
    }
    app_.pad_names = gamepads_.names();
    return events;
}

void Devices::wait() {
    // With a pad plugged in, SDL waits by looking a thousand times a second, so there we do the sleeping.
    const Uint64 deadline = SDL_GetTicks64() + 250;
    while (SDL_WaitEventTimeout(nullptr, SDL_NumJoysticks() > 0 ? 1 : 250) == 0 &&
           SDL_GetTicks64() < deadline) {
        if (SDL_NumJoysticks() > 0) SDL_Delay(20);
    }
}

std::optional<DeviceEvent> Devices::translate(const SDL_Event& event) {
    switch (event.type) {
        case SDL_QUIT: return QuitRequest{};  // SIGINT and SIGTERM arrive as this too
        case SDL_KEYDOWN:
        case SDL_KEYUP:
            if (const std::optional<ClipboardKey> key =
                    clipboard_key(event.key, app_.settings.keys, app_.input_mode))
                return *key;
            return key_event(event.key, app_.settings.keys);
        case SDL_TEXTINPUT: return TextEvent{event.text.text};
        case SDL_MOUSEMOTION:
            pointer_ = canvas_point(window_.size(), event.motion.x, event.motion.y);
            return PointerEvent{Gesture::move, pointer_};
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP: {
            const bool is_down = event.type == SDL_MOUSEBUTTONDOWN;
            pointer_ = canvas_point(window_.size(), event.button.x, event.button.y);
            if (event.button.button == SDL_BUTTON_LEFT)
                return PointerEvent{is_down ? Gesture::press : Gesture::release, pointer_,
                                    event.button.clicks == 2};
            if (event.button.button == SDL_BUTTON_RIGHT && is_down)
                return PointerEvent{Gesture::right_click, pointer_};
            return std::nullopt;
        }
        case SDL_MOUSEWHEEL:
            if (event.wheel.y == 0) return std::nullopt;
            return PointerEvent{event.wheel.y > 0 ? Gesture::wheel_up : Gesture::wheel_down, pointer_};
        case SDL_DROPFILE: return FileDropped{Handle<char, SDL_free>(event.drop.file).get()};
        case SDL_DROPTEXT: SDL_free(event.drop.file); return std::nullopt;
        case SDL_RENDER_DEVICE_RESET: renderer_.start_afresh(); return std::nullopt;
        case SDL_KEYMAPCHANGED: app_.key_labels = key_labels(renderer_.glyphs()); return std::nullopt;
        case SDL_WINDOWEVENT: return translate(event.window);
        default: return gamepads_.translate(event);
    }
}

std::optional<DeviceEvent> Devices::translate(const SDL_WindowEvent& event) {
    if (event.event == SDL_WINDOWEVENT_EXPOSED || event.event == SDL_WINDOWEVENT_SIZE_CHANGED)
        renderer_.start_afresh();
    if (event.event == SDL_WINDOWEVENT_FOCUS_LOST) return Interruption{};
    if (event.event == SDL_WINDOWEVENT_MINIMIZED) return Visibility{false};
    if (event.event == SDL_WINDOWEVENT_RESTORED || event.event == SDL_WINDOWEVENT_EXPOSED ||
        event.event == SDL_WINDOWEVENT_FOCUS_GAINED)
        return Visibility{true};
    if (event.event == SDL_WINDOWEVENT_MOVED || event.event == SDL_WINDOWEVENT_SIZE_CHANGED)
        return WindowShifted{};
    return std::nullopt;
}

}  // namespace pong
