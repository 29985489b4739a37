#include "sdl/devices.hpp"

#include <utility>

#include "sdl/desktop_clipboard.hpp"
#include "sdl/keyboard.hpp"

namespace pong {
namespace {

/// Adds an event to those of a frame. Text joins the key that typed it, and a move replaces the one before.
void add(std::vector<DeviceEvent>& events, DeviceEvent event) {
    DeviceEvent* last = events.empty() ? nullptr : &events.back();
    auto* key = std::get_if<KeyEvent>(last);
    const auto* typed = std::get_if<TextEvent>(&event);
    if (typed != nullptr && key != nullptr && key->press != Press::up && key->text.empty()) {
        key->text = typed->text;
        return;
    }
    const auto* before = std::get_if<PointerEvent>(last);
    const auto* now = std::get_if<PointerEvent>(&event);
    if (before != nullptr && now != nullptr && before->gesture == Gesture::move &&
        now->gesture == Gesture::move && before->finger && before->finger == now->finger)
        events.pop_back();
    events.push_back(std::move(event));
}

}  // namespace

Devices::Devices(const Window& window, Renderer& renderer, AppState& app)
    : window_(window), renderer_(renderer), app_(app), canvas_size_(window.canvas_size()) {
    app_.key_labels = key_labels(*app_.font);
    app_.clipboard = std::make_shared<DesktopClipboard>();
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");  // a finger is not a mouse
    SDL_SetHint(SDL_HINT_MOUSE_TOUCH_EVENTS, "0");
}

Vec2 Devices::canvas_point(int x, int y) const {
    return Vec2{x + 0.5, y + 0.5} * (window_.canvas_size().x / std::max(window_.size().width, 1));
}

void Devices::set_typing(bool is_typing) {
    if (is_typing == (SDL_IsTextInputActive() == SDL_TRUE)) return;
    (is_typing ? SDL_StartTextInput : SDL_StopTextInput)();
}

std::vector<DeviceEvent> Devices::poll() {
    std::vector<DeviceEvent> events;
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        if (std::optional<DeviceEvent> ours = translate(event)) add(events, std::move(*ours));
    }
    // A phone's keyboard can make its window wide without its being turned.
    const Vec2 size = window_.canvas_size();
    const Vec2 before = std::exchange(canvas_size_, size);
    if (size != before) renderer_.start_afresh();  // a browser's zoom keeps the number of pixels
    if ((size.x > size.y) != (before.x > before.y) && SDL_IsTextInputActive() == SDL_FALSE)
        events.emplace_back(Interruption{});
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
            pointer_ = canvas_point(event.motion.x, event.motion.y);
            return PointerEvent{Gesture::move, pointer_};
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP: {
            const bool is_down = event.type == SDL_MOUSEBUTTONDOWN;
            pointer_ = canvas_point(event.button.x, event.button.y);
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
        case SDL_FINGERDOWN:
        case SDL_FINGERMOTION:
        case SDL_FINGERUP:
            // A laptop's trackpad may report its fingers too.
            if (SDL_GetTouchDeviceType(event.tfinger.touchId) > SDL_TOUCH_DEVICE_DIRECT) return std::nullopt;
            return translate(event.tfinger);
        case SDL_DROPFILE: return FileDropped{Handle<char, SDL_free>(event.drop.file).get()};
        case SDL_DROPTEXT: SDL_free(event.drop.file); return std::nullopt;
        case SDL_RENDER_DEVICE_RESET: renderer_.start_afresh(); return std::nullopt;
        case SDL_KEYMAPCHANGED: app_.key_labels = key_labels(*app_.font); return std::nullopt;
        case SDL_WINDOWEVENT: return translate(event.window);
        default: return gamepads_.translate(event);
    }
}

PointerEvent Devices::translate(const SDL_TouchFingerEvent& event) {
    constexpr Uint32 double_tap_time = 350;  // milliseconds
    const Vec2 size = window_.canvas_size();
    const Vec2 at{static_cast<double>(event.x) * size.x, static_cast<double>(event.y) * size.y};
    if (event.type != SDL_FINGERDOWN)
        return {event.type == SDL_FINGERUP ? Gesture::release : Gesture::move, at, false, event.fingerId};
    const bool is_double = event.timestamp - last_tap_time_ < double_tap_time && length(at - last_tap_) < 30;
    last_tap_ = at;
    last_tap_time_ = event.timestamp;
    return {Gesture::press, at, is_double, event.fingerId};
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
