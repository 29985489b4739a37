#include "game/replay/seek.hpp"

#include "game/games.hpp"

namespace pong {
namespace {

Recording crowd_recording(Tick length) {
    Recording game({court_named("multiball", {"ball.count=2000", "edges.bottom=wall"}),
                    {{PlayerKind::still, PlayerKind::still}},
                    1});
    game.play_to(length);
    return game;
}

TEST_CASE("A seek in a crowd goes in slices, and steps back after it are short and exact") {
    Playback place(crowd_recording(1000).replay());
    Snapshots snapshots;
    const auto slices_to = [&](Tick target) {
        Seek seek(place, target, snapshots);
        int slices = 0;
        for (; !seek.has_arrived(); ++slices) seek.advance();
        place = seek.playback();
        return slices;
    };
    CHECK(slices_to(990) > 30);
    for (Tick target = 984; target >= 930; target -= 6) CHECK(slices_to(target) <= 2);
    CHECK(hash(place.match()) == hash(crowd_recording(930).match()));
}

TEST_CASE("Rewinding gives back the recording's room") {
    Recording game = crowd_recording(300);
    for (int round = 0; round < 200; ++round) {  // each edit takes about 180 kB of the 20 MB
        game.recorder.add_edit(game.match());
        game.recorder.cut(299);
    }
    CHECK_FALSE(game.recorder.is_full());
}

}  // namespace
}  // namespace pong
