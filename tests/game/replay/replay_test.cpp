#include "game/computer/beginner.hpp"
#include "storage/exports/exports.hpp"
#include "storage/exports/replay_file.hpp"
#include "storage/scratch.hpp"

namespace pong {
namespace {

Timeline recorded(const Court& court, Tick most_ticks = 100000) {
    Timeline timeline(Setup{court, {{PlayerKind::hard, PlayerKind::normal}}, 7});
    PerPlayer<Opponent> opponents = make_opponents(timeline.setup().players, 7);
    const Match& match = timeline.match();
    while (match.phase != Phase::over && match.tick < most_ticks) {
        Inputs inputs{
            {opponents[Player::one].decide(court, match), opponents[Player::two].decide(court, match)}};
        if (match.tick == 200) inputs[Player::one].drop = {5, 3000, 8000};
        timeline.record(inputs);
    }
    return timeline;
}

Timeline through_a_file(const Timeline& timeline) {
    return play_through(parse_replay(replay_text(timeline.replay()), "game.toml"), {});
}

TEST_CASE("A saved game of every court replays to the same hash, finished or not") {
    for (const CourtEntry& entry : list_courts({})) {
        INFO(entry.id);
        for (const Tick ticks : {0, 333, 100000}) {
            const Timeline original = recorded(entry.court.value(), ticks);
            const Timeline again = through_a_file(original);
            CHECK_FALSE(again.divergence());
            CHECK(hash(again.match()) == hash(original.match()));
        }
    }
}

TEST_CASE("A replay carries its whole court, overrides and odd name included") {
    const Timeline original =
        recorded(court_named("barriers", {"gravity=123.456", "name='''a \"b\"\n[end] é'''"}), 2000);
    const Timeline again = through_a_file(original);
    CHECK_FALSE(again.divergence());
    CHECK(again.setup().court.name == original.setup().court.name);
}

TEST_CASE("Restoring any tick and running again gives the same states") {
    Timeline timeline(recorded(court_named("barriers"), 5000).replay());
    std::vector<std::uint64_t> hashes{hash(timeline.match())};
    while (timeline.match().tick < timeline.length()) {
        timeline.play();
        hashes.push_back(hash(timeline.match()));
    }
    Random random{8};
    for (int jump = 0; jump < 100; ++jump) {
        const std::size_t tick = random.next() % hashes.size();
        timeline.seek(static_cast<Tick>(tick));
        REQUIRE(hash(timeline.match()) == hashes[tick]);
    }
    CHECK_FALSE(timeline.divergence());
}

TEST_CASE(
    "Under changed physics a replay names the first checkpoint that differs, and still reaches its score") {
    const Timeline original = recorded(court_named("classic"));
    Replay replay = original.replay();
    std::get<MatchRules>(replay.setup.court.rules).speed_up.factor = 1.3;
    const Timeline again = play_through(replay, {});
    const std::size_t first = again.divergence().value();
    CHECK(replay.checkpoints.at(first).match.returns > 0);
    CHECK(replay.checkpoints.at(first - 1).match.returns == 0);
    CHECK(again.match().score == original.match().score);
    CHECK(again.match().phase == Phase::over);
}

TEST_CASE("A game that was edited and rewound replays truly") {
    Timeline timeline = recorded(court_named("classic"), 1500);
    timeline.seek(700);
    timeline.cut();
    World world = timeline.match().world;
    for (const double gravity : {100.0, 250.0}) {
        world.gravity = gravity;
        timeline.edit(world);
    }
    for (int tick = 0; tick < 300; ++tick) timeline.record({{Input{0, 40}}});
    const Timeline again = through_a_file(timeline);
    CHECK_FALSE(again.divergence());
    CHECK(again.length() == 1000);
    CHECK(hash(again.match()) == hash(timeline.match()));
}

TEST_CASE("Ten minutes at the keyboard against the computer take under 200 KB") {
    const Court court = court_named("classic", {"rules.points=999"});
    Timeline timeline(Setup{court});
    Beginner person(1);
    Opponent computer(PlayerKind::normal, Player::two, 1);
    while (timeline.match().tick < 72000)
        timeline.record(
            {{person.decide(timeline.match(), Player::one), computer.decide(court, timeline.match())}});
    CHECK(replay_text(timeline.replay()).size() < 200'000);
}

TEST_CASE("A recording stops before its file could pass the limit, and what it has still plays") {
    Timeline timeline(Setup{court_named("multiball", {"ball.count=10000", "rules.wait=0"})});
    while (!timeline.is_full()) {
        timeline.record({});
        timeline.edit(timeline.match().world);
    }
    timeline.record({});
    const Replay replay = timeline.replay();
    CHECK(replay_text(replay).size() < most_replay_megabytes << 20U);
    CHECK(replay.length() == timeline.match().tick - 1);
    CHECK_FALSE(play_through(replay, {}).divergence());
}

TEST_CASE("A replay cut anywhere is refused") {
    const std::string text = replay_text(recorded(court_named("solo"), 400).replay());
    for (std::size_t size = text.size() - 2; size > 37; size -= size > text.size() - 30 ? 1U : 37U) {
        REQUIRE(mentions(refusal_of([&] { parse_replay(text.substr(0, size), "cut.toml"); }), "cut short"));
    }
}

TEST_CASE("A garbled, newer or oversized replay gets a message that says which") {
    const auto [from, to, message] = GENERATE(table<std::string, std::string, std::string>({
        {"version = 1", "version = 2\nnew_key = 1", "newer Pong"},
        {"phase = 1", "phase = 7", "checkpoint.phase"},
        {"gravity = 0", "gravity = nan", "checkpoint.gravity"},
        {"tick = 400", "tick = 99999999999", "checkpoint.tick"},
        {"p1 = [", "p1 = [[1,2],", "inputs.p1"},
        {"seed = 7", "seed = 7" + std::string(21 << 20, ' '), "limit of 20 MB"},
    }));
    std::string text = replay_text(recorded(court_named("solo"), 400).replay());
    text.replace(text.find("\n" + from) + 1, from.size(), to);
    const Scratch scratch;
    CHECK(mentions(refusal_of([&] { load_replay(scratch.write("bad.toml", text)); }), message.c_str()));
}

TEST_CASE("Saving twice overwrites nothing, and a court's name cannot leave the folder") {
    const Scratch scratch;
    const Replay replay = recorded(court_named("solo", {"name=../../up: é?"}), 10).replay();
    save_replay(replay, scratch.folder);
    CHECK(save_replay(replay, scratch.folder).parent_path() == scratch.folder);
    CHECK(toml_files_in(scratch.folder).size() == 2);
}

}  // namespace
}  // namespace pong
