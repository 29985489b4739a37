#include "sdl/gamepads.hpp"

#include "ui/visit.hpp"

namespace pong {
namespace {

/// One of SDL's virtual pads, which reach the game by the same road as real ones.
struct VirtualPad {
    explicit VirtualPad(Uint16 vendor = 0, Uint16 product = 0) {
        SDL_VirtualJoystickDesc description{};
        description.vendor_id = vendor;
        description.product_id = product;
        description.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION;
        description.type = SDL_JOYSTICK_TYPE_GAMECONTROLLER;
        description.naxes = SDL_CONTROLLER_AXIS_MAX;
        description.nbuttons = SDL_CONTROLLER_BUTTON_MAX;
        description.userdata = &rumbles;
        description.Rumble = [](void* count, Uint16 low, Uint16 /*high*/) {
            *static_cast<int*>(count) += low > 0 ? 1 : 0;
            return 0;
        };
        joystick.reset(SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&description)));
    }

    void pull_out() const {
        for (int index = 0; index < SDL_NumJoysticks(); ++index) {
            if (SDL_JoystickGetDeviceInstanceID(index) == SDL_JoystickInstanceID(joystick.get()))
                SDL_JoystickDetachVirtual(index);
        }
    }

    int rumbles = 0;
    Handle<SDL_Joystick, SDL_JoystickClose> joystick;
};

TEST_CASE("Pads plugged in during a game move, pause and rumble, and pulling one out pauses") {
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    Visit visit(plain_match(), PlayerKind::human, PlayerKind::human);
    visit.app().settings.fine_aim = false;
    Gamepads gamepads;
    SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);  // so that real pads take no seat
    const auto deliver = [&] {
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
            if (const std::optional<DeviceEvent> ours = gamepads.translate(event)) visit.send(*ours);
        }
    };
    VirtualPad first;
    VirtualPad second;
    deliver();

    SDL_JoystickSetVirtualAxis(first.joystick.get(), SDL_CONTROLLER_AXIS_LEFTY, SDL_JOYSTICK_AXIS_MIN);
    SDL_JoystickSetVirtualButton(second.joystick.get(), SDL_CONTROLLER_BUTTON_DPAD_DOWN, SDL_PRESSED);
    deliver();
    visit.wait(1);
    CHECK(visit.paddle(Player::one).y == 307.5);
    CHECK(visit.paddle(Player::two).y == 292.5);

    gamepads.rumble(1);
    CHECK((first.rumbles == 0 && second.rumbles == 1));

    first.pull_out();
    deliver();
    CHECK(visit.sees("Paused"));
    SDL_JoystickSetVirtualButton(second.joystick.get(), SDL_CONTROLLER_BUTTON_START, SDL_PRESSED);
    deliver();
    CHECK(visit.sees("Get ready"));
    second.pull_out();
}

TEST_CASE("Hints name the buttons of the pad that was used last") {
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    Visit visit(court_named("slam"));
    Gamepads gamepads;
    SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
    const auto deliver = [&] {
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
            if (const std::optional<DeviceEvent> ours = gamepads.translate(event)) visit.send(*ours);
        }
        visit.app().pad_names = gamepads.names();
    };
    const VirtualPad dualshock_4(0x054C, 0x09CC);
    const VirtualPad switch_pro(0x057E, 0x2009);
    deliver();

    SDL_JoystickSetVirtualAxis(dualshock_4.joystick.get(), SDL_CONTROLLER_AXIS_LEFTY, SDL_JOYSTICK_AXIS_MAX);
    deliver();
    CHECK(visit.sees("Cross"));
    CHECK(key_for(visit.app(), Action::pause) == "Options");
    CHECK(key_for(visit.app(), Action::fire) == "Cross");

    SDL_JoystickSetVirtualAxis(switch_pro.joystick.get(), SDL_CONTROLLER_AXIS_LEFTY, 1000);  // mere drift
    deliver();
    CHECK(visit.sees("Cross"));
    SDL_JoystickSetVirtualAxis(switch_pro.joystick.get(), SDL_CONTROLLER_AXIS_LEFTY, SDL_JOYSTICK_AXIS_MAX);
    deliver();
    CHECK(key_for(visit.app(), Action::pause) == "+");
    dualshock_4.pull_out();
    switch_pro.pull_out();
}

}  // namespace
}  // namespace pong
