#include "game/computer/beginner.hpp"
#include "game/games.hpp"
#include "game/replay/file_size.hpp"
#include "storage/exports/exports.hpp"
#include "storage/exports/replay_file.hpp"
#include "storage/exports/replay_pieces.hpp"
#include "storage/scratch.hpp"

namespace pong {
namespace {

Recording recorded(const Court& court, Tick most_ticks = 100000) {
    Recording game({court, {{PlayerKind::hard, PlayerKind::normal}}, 7});
    std::shared_ptr<InputSource>& seat = game.session.seats[Player::one];
    seat = std::make_shared<Scripted>([court, computer = seat](const Match& match) {
        Input input = computer->decide(court, match);
        if (match.tick == 200) input.drop = {5, 3000, 8000};
        return input;
    });
    game.play_to(most_ticks);
    return game;
}

Playback through_a_file(const Recording& game) {
    return play_through(parse_replay(replay_text(game.replay()), "game.toml"), {});
}

TEST_CASE("A saved game of every court replays to the same hash, finished or not") {
    for (const CourtEntry& entry : list_courts({})) {
        INFO(entry.id);
        for (const Tick ticks : {0, 333, 100000}) {
            const Recording original = recorded(entry.court.value(), ticks);
            const Playback again = through_a_file(original);
            CHECK_FALSE(again.divergence());
            CHECK(hash(again.match()) == hash(original.match()));
        }
    }
}

TEST_CASE("A replay carries its whole court, overrides and odd name included") {
    const Recording original =
        recorded(court_named("barriers", {"gravity=123.456", "name='''a \"b\"\n[end] é'''"}), 2000);
    const Playback again = through_a_file(original);
    CHECK_FALSE(again.divergence());
    CHECK(again.replay().setup.court.name == original.session.setup.court.name);
}

TEST_CASE("Restoring any tick and running again gives the same states") {
    Playback playback(recorded(court_named("barriers"), 5000).replay());
    std::vector<std::uint64_t> hashes{hash(playback.match())};
    while (!playback.has_ended()) {
        playback.tick();
        hashes.push_back(hash(playback.match()));
    }
    Random random{8};
    for (int jump = 0; jump < 100; ++jump) {
        const std::size_t tick = random.next() % hashes.size();
        playback.seek(static_cast<Tick>(tick));
        REQUIRE(hash(playback.match()) == hashes[tick]);
    }
    CHECK_FALSE(playback.divergence());
}

TEST_CASE(
    "Under changed physics a replay names the first checkpoint that differs, and still reaches its score") {
    const Recording original = recorded(plain_match());
    Replay replay = original.replay();
    std::get<MatchRules>(replay.setup.court.rules).speed_up.factor = 1.3;
    const Playback again = play_through(replay, {});
    const std::size_t first = again.divergence().value();
    CHECK(replay.checkpoints.at(first).match.returns > 0);
    CHECK(replay.checkpoints.at(first - 1).match.returns == 0);
    CHECK(again.match().score == original.match().score);
    CHECK(again.match().phase == Phase::over);
}

TEST_CASE("A game that was edited and rewound replays truly") {
    Recording game = recorded(plain_match(), 1500);
    Playback past(game.replay());
    past.seek(700);
    game.session.match = past.match();
    game.recorder.cut(700);
    for (const double gravity : {100.0, 250.0}) {
        game.session.match.world.gravity = gravity;
        game.recorder.add_edit(game.match());
    }
    game.play_to(1000);
    const Playback again = through_a_file(game);
    CHECK_FALSE(again.divergence());
    CHECK(again.replay().length() == 1000);
    CHECK(hash(again.match()) == hash(game.match()));
}

TEST_CASE("Ten minutes at the keyboard against the computer take under 200 KB") {
    Recording game({plain_match({"rules.points=999"})});
    Beginner person(1);
    game.session.seats[Player::one] =
        std::make_shared<Scripted>([&](const Match& match) { return person.decide(match, Player::one); });
    game.play_to(72000);
    CHECK(replay_text(game.replay()).size() < 200'000);
}

TEST_CASE("A recording stops before its file could pass the limit, and what it has still plays") {
    Recording game({court_named("multiball", {"ball.count=10000", "rules.wait=0"})});
    while (!game.recorder.is_full()) {
        game.play_to(game.match().tick + 1);
        game.recorder.add_edit(game.match());
    }
    game.play_to(game.match().tick + 1);
    const Replay replay = game.replay();
    const std::size_t size = replay_text(replay).size();
    CHECK((size < most_replay_megabytes << 20U && size > 17'000'000));
    CHECK(replay.is_cut_short);
    CHECK(replay.length() == game.match().tick - 1);
    CHECK_FALSE(play_through(replay, {}).divergence());
}

TEST_CASE("The recorder knows the bytes that each part of a file takes") {
    for (const char* name : {"classic", "slam", "bricks", "puck", "multiball", "table-tennis"}) {
        INFO(name);
        Replay replay = recorded(court_named(name), 3000).replay();
        for (std::size_t index = 0; index < replay.checkpoints.size(); ++index) {
            const std::size_t size = replay_part(replay, index + 1).size();
            CHECK(bytes_of(replay.checkpoints[index]) >= size);
            CHECK(bytes_of(replay.checkpoints[index]) < size + size / 6);
        }
        const std::size_t with_rows = replay_part(replay, 0).size();
        std::size_t rows = 0;
        for (std::vector<InputChange>& changes : replay.inputs) {
            for (; !changes.empty(); changes.pop_back()) rows += bytes_of_last_row(changes);
        }
        CHECK(with_rows == replay_part(replay, 0).size() + rows);
    }
}

TEST_CASE("A replay that was cut short says so when it is opened") {
    Replay replay = recorded(court_named("solo"), 400).replay();
    CHECK_FALSE(replay.is_cut_short);
    replay.is_cut_short = GENERATE(false, true);
    CHECK(parse_replay(replay_text(replay), "game.toml").is_cut_short == replay.is_cut_short);
}

TEST_CASE("A long replay is read in pieces as if whole, with CRLF too, and a mistake is named by its line") {
    Recording game({plain_match({"rules.points=9999", "rules.wait=0"}), {}, 1});
    for (auto& seat : game.session.seats)
        seat = std::make_shared<Scripted>([](const Match& match) {
            return Input{0, match.tick % 2 == 0 ? 100 : -100};
        });
    game.play_to(22000);
    for (int edit = 0; edit < 500; ++edit) {
        game.play_to(game.match().tick + 1);
        game.recorder.add_edit(game.match());
    }
    const std::string text = replay_text(game.replay());
    const ReplayPieces pieces = split_replay(text);
    const auto second = [&](ReplayPiece::Holds holds) {
        REQUIRE(std::ranges::count(pieces.all, holds, &ReplayPiece::holds) > 1);
        return *std::next(std::ranges::find(pieces.all, holds, &ReplayPiece::holds));
    };
    second(ReplayPiece::Holds::p2_inputs);

    std::string crlf;
    for (const char letter : text) crlf += letter == '\n' ? "\r\n" : std::string(1, letter);
    CHECK((replay_text(parse_replay(crlf, "long.toml")) == text));

    for (const auto& [piece, from, to] :
         {std::tuple(second(ReplayPiece::Holds::p1_inputs), "100]", "999]"),
          std::tuple(second(ReplayPiece::Holds::checkpoints), "phase = 1", "phase = 7")}) {
        const std::size_t place = text.find(from, static_cast<std::size_t>(piece.text.data() - text.data()));
        const std::string bad = std::string(text).replace(place, std::string_view(from).size(), to);
        const std::string line = std::to_string(1 + std::ranges::count(text.substr(0, place), '\n'));
        CHECK(mentions(refusal_of([&] { parse_replay(bad, "long.toml"); }), "long.toml:" + line + ":"));
    }
}

TEST_CASE("A crowd's checkpoints are read in small pieces, and in any layout") {
    const std::string text =
        replay_text(recorded(court_named("multiball", {"ball.count=3000", "rules.wait=0"}), 70).replay());
    const ReplayPieces pieces = split_replay(text);
    REQUIRE(text.size() > 200'000);
    CHECK(pieces.rest.size() < 50'000);
    for (const ReplayPiece& piece : pieces.all) CHECK(piece.text.size() < 50'000);
    CHECK((replay_text(parse_replay(text, "crowd.toml")) == text));

    std::string crlf;
    for (const char letter : text) crlf += letter == '\n' ? "\r\n" : std::string(1, letter);
    CHECK((replay_text(parse_replay(crlf, "crowd.toml")) == text));
    const std::string with_key_after_balls =
        std::string(text).insert(text.rfind("\n[end]"), "edit = false\n");
    CHECK((replay_text(parse_replay(with_key_after_balls, "crowd.toml")) == text));

    const std::size_t place = text.rfind("\n[2500,") + 1;
    const std::string line = std::to_string(1 + std::ranges::count(text.substr(0, place), '\n'));
    CHECK(mentions(refusal_of([&] { parse_replay(std::string(text).replace(place, 5, "[7"), "crowd.toml"); }),
                   "crowd.toml:" + line + ":"));
}

TEST_CASE("A crowd gets spare checkpoints, which give way to the game and to a rewind") {
    Recording game({court_named("multiball", {"ball.count=10000", "rules.wait=0"})});
    game.play_to(2);
    const std::size_t usual = game.replay().checkpoints.size();
    const auto leap = [&](Tick seconds) {  // the recorder does not mind how the time passed
        for (; seconds > 0; --seconds) {
            game.session.match.tick += ticks_per_second;
            game.session.events = {};
            game.recorder.add_tick(game.session);
        }
    };
    leap(160);
    CHECK(game.replay().checkpoints.size() == usual + 3);
    game.session.match.tick = Tick{60} * ticks_per_second;
    game.recorder.cut(game.match().tick);
    CHECK(game.replay().checkpoints.size() == usual + 1);

    leap(3600);
    const Replay replay = game.replay();
    CHECK_FALSE(replay.is_cut_short);
    CHECK(std::ranges::is_sorted(replay.checkpoints, {}, &Checkpoint::tick));
    std::size_t bytes = 0;
    for (const Checkpoint& checkpoint : replay.checkpoints) bytes += bytes_of(checkpoint);
    CHECK(bytes < most_replay_megabytes << 20U);
}

TEST_CASE("A replay cut anywhere is refused") {
    const std::string text = replay_text(recorded(court_named("solo"), 400).replay());
    for (std::size_t size = text.size() - 2; size > 37; size -= size > text.size() - 30 ? 1U : 37U) {
        REQUIRE(mentions(refusal_of([&] { parse_replay(text.substr(0, size), "cut.toml"); }), "cut short"));
    }
}

TEST_CASE("A garbled, newer or oversized replay gets a message that says which") {
    const auto [from, to, message] = GENERATE(table<std::string, std::string, std::string>({
        {"version = 2", "version = 3\nnew_key = 1", "newer Pong"},
        {"phase = 1", "phase = 7", "checkpoint.phase"},
        {"gravity = 0", "gravity = nan", "checkpoint.gravity"},
        {"tick = 400", "tick = 99999999999", "checkpoint.tick"},
        {"p1 = [", "p1 = [[1,2],", "inputs.p1"},
        {"seed = 7", "seed = 7" + std::string(21 << 20, ' '), "limit of 20 MB"},
    }));
    std::string text = replay_text(recorded(court_named("solo"), 400).replay());
    text.replace(text.find("\n" + from) + 1, from.size(), to);
    const Scratch scratch;
    CHECK(mentions(refusal_of([&] { load_replay(path_from(scratch.write("bad.toml", text))); }),
                   message.c_str()));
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
