#pragma once

#include "ui/match/sound.hpp"

namespace pong {

inline bool is_racket_table_or_net(const Contact& contact) {
    return contact.after.struck_by || contact.surface == Surface::table || contact.surface == Surface::net;
}

inline Cue table_tennis_cue(const Contact& contact) {
    return contact.after.struck_by ? Cue::racket : contact.surface == Surface::table ? Cue::table : Cue::net;
}

inline void add_serve_sound(std::vector<Sound>& sounds, const Match& match, const Events& events) {
    if (events.served) sounds.push_back({Cue::racket, 0.4, pan_of(match.world, match.next_serve.position)});
}

}  // namespace pong
