#include "ui/features/replay/replay_screen.hpp"

#include "ui/visit.hpp"

namespace pong {
namespace {

TEST_CASE("A finished game can be watched, saved, and found again on the title") {
    Visit visit(court_named("classic"));
    visit.wait_until_still();
    const std::uint64_t result = hash(visit.match());
    visit.tap(Key::e);
    visit.tap(Key::r);
    REQUIRE(visit.is_on<ReplayScreen>());
    visit.tap(Key::escape, 2);
    visit.click("Records");
    visit.click("Replays");
    visit.tap(Key::enter);

    const ReplayedGame& game = dynamic_cast<const ReplayScreen&>(visit.screens.top()).game();
    for (int viewing = 0; viewing < 2; ++viewing) {
        visit.wait_until_still();
        CHECK(hash(game.match()) == result);
        visit.tap(Key::space);
        CHECK(game.match().tick == 0);
    }
}

TEST_CASE("The viewer pauses, steps, changes speed, jumps between points and seeks") {
    Visit visit(court_named("classic"));
    visit.wait_until_still();
    visit.click("Watch the whole game");
    const ReplayedGame& game = dynamic_cast<const ReplayScreen&>(visit.screens.top()).game();
    visit.tap(Key::up, 2);
    CHECK(visit.screens.pace() == 4);
    visit.tap(Key::period, 3);
    visit.tap(Key::comma);
    CHECK((game.match().tick == 2 && visit.screens.pace() == 0));
    visit.tap(Key::right, 4);
    visit.tap(Key::left);
    CHECK(game.match().score[Player::one] + game.match().score[Player::two] == 2);
    CHECK(game.match().tick == game.match().serve_tick);
    visit.click(Vec2{640, 653});
    CHECK(game.match().tick == game.length() / 2);

    visit.tap(Key::tab);
    visit.tap(Key::down);
    visit.tap(Key::right);
    CHECK(visit.sees("cannot be changed"));
}

TEST_CASE("The viewer says that a replay differs, even to someone who jumps over the place") {
    Visit visit(court_named("classic"));
    visit.wait_until_still();
    Replay replay = visit.game().replay();
    replay.setup.court.serve.speed += 1;
    visit.screens.go(std::make_shared<ReplayScreen>(replay));
    CHECK(visit.sees("resumed from its checkpoints"));
}

}  // namespace
}  // namespace pong
