#include <set>

#include "ui/play/playing.hpp"

namespace pong {
namespace {

TEST_CASE("The 1972 board is on black, and makes only its three beeps") {
    Visit visit(court_named("arcade"), PlayerKind::easy, PlayerKind::hard);
    CHECK(visit.screens.draw(1).palette.background == Colour{0, 0, 0});
    visit.wait_until_still();
    std::set<Cue> cues;
    for (const Sound& sound : visit.app().sounds) cues.insert(sound.cue);
    CHECK(cues == std::set{Cue::beep_paddle, Cue::beep_wall, Cue::beep_point});
}

}  // namespace
}  // namespace pong
