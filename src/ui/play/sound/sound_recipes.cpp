#include "ui/play/sound/sound.hpp"

namespace pong {

// A laptop's speaker gives little below 250 Hz, so the body of each hit lies above that.
music::Samples samples_of(Cue cue) {
    using music::Beep, music::Chime, music::Crack, music::Ring, music::Swoop, music::make_sound;
    // clang-format off
    switch (cue) {
        case Cue::hit: return make_sound({.seconds = 0.22, .peak = 0.8},
            {Ring{1.7, 392, 0.05, 260}, Ring{0.5, 98, 0.04, 120}, Ring{0.4, 1176, 0.02}, Crack{0.7, 0.005}});
        case Cue::wall: return make_sound({.seconds = 0.08}, {Ring{0.6, 290, 0.016, 120}, Crack{0.12, 0.002}});
        case Cue::slam: return make_sound({.seconds = 0.55, .fade = 0.1},
            {Ring{3.5, 330, 0.09, 900}, Ring{1.3, 495, 0.11}, Ring{1.2, 62, 0.15, 160}, Crack{2.2, 0.04}});
        case Cue::mistimed: return make_sound({.seconds = 0.2},
            {Ring{1, 277, 0.06, 200}, Ring{1, 294, 0.06}, Crack{0.3, 0.04}});
        case Cue::menu: return make_sound({.seconds = 0.04, .peak = 0.5}, {Ring{1, 880, 0.008}});

        case Cue::point: return make_sound({.seconds = 0.45, .peak = 0.55}, {Chime{1, {659.26, 783.99, 1046.5}, 0.07, 0.08}});
        case Cue::point_lost: return make_sound({.seconds = 0.45, .peak = 0.5}, {Chime{1, {392, 311.13}, 0.11, 0.09}});
        case Cue::ball_lost: return make_sound({.seconds = 0.35, .peak = 0.5}, {Chime{1, {523.25, 392}, 0.08, 0.07}});
        case Cue::match_point: return make_sound({.seconds = 0.5, .peak = 0.45}, {Chime{1, {880, 880, 1174.66}, 0.11, 0.06}});
        case Cue::deuce: return make_sound({.seconds = 0.5, .peak = 0.4}, {Chime{1, {698.46, 698.46}, 0.16, 0.07}});
        case Cue::win: return make_sound({.seconds = 1.6, .peak = 0.6, .fade = 0.2},
            {Chime{0.8, {392, 523.25, 659.26, 783.99, 1046.5}, 0.1, 0.12},
             Chime{0.4, {523.25, 659.26, 783.99, 1046.5}, 0.012, 0.3, 0.55}});
        case Cue::game_over: return make_sound({.seconds = 1.3, .peak = 0.5, .fade = 0.1},
            {Chime{1, {466.16, 415.3, 349.23, 277.18}, 0.22, 0.18}});

        case Cue::brick: return make_sound({.seconds = 0.2, .peak = 0.5},
            {Ring{0.7, 540, 0.025, 500}, Chime{0.35, {1480, 2217, 1865, 2794}, 0.018, 0.014}, Crack{0.6, 0.03}});
        case Cue::prize: return make_sound({.seconds = 0.4}, {Chime{1, {1046.5, 1318.5, 1568, 2093}, 0.05, 0.07}});
        case Cue::knock: return make_sound({.seconds = 0.14, .peak = 0.7},
            {Ring{1, 740, 0.022, 300}, Ring{0.6, 311, 0.035}, Crack{0.5, 0.002}});
        case Cue::ramp: return make_sound({.seconds = 0.14},
            {Ring{0.6, 587, 0.03, 150}, Ring{0.3, 1620, 0.018}, Crack{0.15, 0.002}});
        case Cue::bumper: return make_sound({.seconds = 0.22, .peak = 0.4},
            {Ring{0.8, 523.25, 0.05, -260}, Ring{0.2, 1046.5, 0.025}});
        case Cue::kick: return make_sound({.seconds = 0.36, .peak = 0.55, .fade = 0.08},
            {Ring{0.7, 1046.5, 0.09}, Ring{0.3, 2888, 0.04}, Ring{0.9, 262, 0.025, 500}, Crack{0.5, 0.004}});
        case Cue::portal: return make_sound({.seconds = 0.24}, {Swoop{0.5, 330, 1320}, Swoop{0.3, 500, 1990}});
        case Cue::mover: return make_sound({.seconds = 0.14},
            {Ring{0.7, 349, 0.03, 200}, Ring{0.5, 370, 0.03}, Crack{0.35, 0.008}});

        case Cue::racket: return make_sound({.seconds = 0.09},
            {Ring{0.8, 620, 0.012, 300}, Ring{0.5, 170, 0.02}, Crack{0.4, 0.002}});
        case Cue::table: return make_sound({.seconds = 0.06, .peak = 0.6},
            {Ring{0.6, 1750, 0.008}, Ring{0.3, 3900, 0.004}, Crack{0.2, 0.001}});
        case Cue::net: return make_sound({.seconds = 0.14}, {Ring{0.5, 130, 0.03}, Crack{0.25, 0.03}});

        case Cue::beep_paddle: return make_sound({.seconds = 0.015, .peak = 0.5, .fade = 0}, {Beep{492}});
        case Cue::beep_wall: return make_sound({.seconds = 0.016, .fade = 0}, {Beep{246}});
        case Cue::beep_point: return make_sound({.seconds = 0.24, .fade = 0}, {Beep{246}});
        case Cue::count: break;
    }
    // clang-format on
    return {};
}

}  // namespace pong
