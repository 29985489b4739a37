#include "game/games.hpp"
#include "storage/courts/court_file.hpp"
#include "storage/scratch.hpp"
#include "storage/text.hpp"

namespace pong {
namespace {

std::uint64_t game_on(const Court& court) {
    Trial trial(court, PlayerKind::normal, PlayerKind::easy);
    trial.finish();
    return hash(trial.match);
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
        text.replace(at, from.size(), to);
    return text;
}

TEST_CASE("A court needs only its size") {
    const Court court = parse_court("size = [1200, 600]", "folder/bare.toml");
    CHECK(court.name == "bare");
    CHECK(court.world.edges[Side::left] == Edge::wall);
    CHECK(court.world.ball_radius == 9);
    CHECK(scoring(court) == Scoring::nothing);
}

TEST_CASE("A court file as people save it gives the same game") {
    const Scratch scratch;
    const std::string clean = court_named("barriers").source;
    const std::string text =
        GENERATE_COPY("\xEF\xBB\xBF" + clean, replaced(clean, "\n", "\r\n"), upper_case(clean),
                      replaced(clean, "\n", "  # note\n\n\t"), replaced(clean, "0]", "0.0]"),
                      replaced(clean, "\"goal\"", "' Goal '"), clean + "points = 11.0");
    CHECK(game_on(load_court(scratch.write("mój kort 球.toml", text))) == game_on(court_named("barriers")));
}

TEST_CASE("A mistake is reported with its file, line and key, and with what is allowed") {
    const auto [line, message] = GENERATE(table<std::string, std::string>({
        {"gravty = 5", "gravty: unknown key. Did you mean \"gravity\"?"},
        {"gravity = 'lots'", "gravity: must be a number from 0 to 1000000, not \"lots\""},
        {"gravity = nan", "gravity: must be a number"},
        {"gravity = inf", "gravity: must be a number"},
        {"gravity = 1000001", "gravity: must be a number"},
        {"gravity = 1,5", "`gravity = 1,5`"},
        {"[(", "`[(` is not valid TOML"},
        {"name = [}", "`name = [}` is not valid TOML"},
        {"é = 1", "`é = 1` is not valid TOML"},
        {"ball = 5", "ball: must be a table"},
        {"ball.count = 10001", "ball.count: must be a whole number from 1 to 10000"},
        {"ball.count = 1.5", "ball.count: must be a whole number"},
        {"ball.radius = 60", "ball.radius: must be a number"},
        {"ball.position = [500, 50]", "ball.position: puts the ball outside the court"},
        {"edges.top = 'roof'", "edges.top: must be wall, goal or open"},
        {"paddle1.size = [-1, 5]", "paddle1.size: must be two numbers"},
        {"paddle1.size = [5, 500]", "paddle1.size: the paddle does not fit"},
        {"paddle1.position = [0, 50]", "paddle1.position: the paddle does not fit"},
        {"[[barrier]]", "barrier.position: is missing"},
        {"[barrier]", "barrier: must be a list, each entry headed [[barrier]]"},
        {"ball.position = [50, 50]\n[[barrier]]\nposition = [50, 50]\nsize = [9, 9]",
         "ball.position: puts the ball inside a barrier"},
        {"name = 5", "name: must be text in quotes"},
    }));
    const std::string text = "size = [200, 100]\n\n" + line;
    const std::string refusal = refusal_of([&] { parse_court(text, "mine.toml"); });
    INFO(refusal);
    CHECK(refusal.starts_with("mine.toml:3: "));
    CHECK(mentions(refusal, message));
}

TEST_CASE("A key given twice in different case is refused, not guessed") {
    CHECK(mentions(refusal_of([] { parse_court("size = [9, 9]\nSIZE = [8, 8]", "mine.toml"); }),
                   "size: given twice"));
}

TEST_CASE("An empty file, a missing one, a folder and an unknown name are each named as such") {
    const Scratch scratch;
    CHECK(mentions(refusal_of([&] { load_court(scratch.write("empty.toml", "")); }),
                   "empty.toml: the file is empty"));
    CHECK(mentions(refusal_of([&] { load_court("nowhere.toml"); }), "nowhere.toml: cannot read"));
    CHECK(mentions(refusal_of([&] { load_court(text_of(scratch.folder)); }), "is a folder"));
    CHECK(mentions(refusal_of([&] { load_court("clasic"); }), "Did you mean \"classic\"?"));
}

TEST_CASE("Input past a limit is refused") {
    const Scratch scratch;
    const auto refusal = [&](std::string_view piece, int times, std::string_view end = "") {
        std::string text = "size = [200, 100]\n";
        for (int count = 0; count < times; ++count) text += piece;
        return refusal_of([&] { load_court(scratch.write("big.toml", text + std::string(end))); });
    };
    const std::string barrier = "[[barrier]]\nposition = [9, 9]\nsize = [1, 1]\n";
    CHECK(refusal(barrier, 256) == "accepted");
    CHECK(mentions(refusal(barrier, 257), "the limit is 256"));
    CHECK(mentions(refusal("# padding\n", 110000), "limit of 1 MB"));
    CHECK(refusal("# A comment... with dots...\n", 3000) == "accepted");
    CHECK(mentions(refusal("\",\".", 200000, "a = 1"), "at most 16 parts"));
    CHECK(mentions(refusal("a.", 400000, "a = 1"), "at most 16 parts"));
}

TEST_CASE("An override is laid over the court, and a bare word in it is a string") {
    const Court court =
        court_named("classic", {"Gravity=500", "ball.velocity=[5,5]", "edges.left = Wall", "name=My court"});
    CHECK(court.world.gravity == 500);
    CHECK(court.world.balls.at(0).velocity == Vec2{5, 5});
    CHECK(court.world.edges[Side::left] == Edge::wall);
    CHECK(court.world.edges[Side::right] == Edge::goal);
    CHECK(court.name == "My court");
}

TEST_CASE("A court's source holds its overrides exactly") {
    const Court court =
        court_named("barriers", {"gravity=0.30000000000000004", "ball.speed=612.3456789012345"});
    CHECK(game_on(parse_court(court.source, "copy.toml")) == game_on(court));
}

TEST_CASE("A court's source keeps a list of small numbers") {
    const Court court = court_named("table-tennis", {"paddle1.size=[0.04,0.25]"});
    CHECK(parse_court(court.source, "again").world.paddles[Player::one].value().size == Vec2{0.04, 0.25});
}

TEST_CASE("A bad override is named in the message") {
    const std::string line =
        GENERATE("gravity=-1", "gravty=5", "gravity", "ball.velocity=[5,", "rules.kind=golf");
    CHECK(refusal_of([&] { court_named("classic", {line}); }).starts_with("--set " + line + ":"));
}

TEST_CASE("A serve never starts inside a barrier") {
    const Court court = court_named("classic", {"barrier=[{position=[600,300], size=[200,200]}]"});
    CHECK_FALSE(contains(box_around({600, 300}, {218, 218}), court.serve.position));
}

TEST_CASE("The user's courts follow the built-in ones, and a broken one hides no other") {
    const Scratch scratch;
    scratch.write("A broken.toml", "size = 5");
    scratch.write("Mine.TOML", "size = [300, 200]");
    scratch.write("classic.toml", "size = [400, 200]");
    const std::vector<CourtEntry> courts = list_courts(scratch.folder);
    const std::span<const CourtEntry> own = std::span(courts).subspan(list_courts({}).size());
    REQUIRE(own.size() == 3);
    CHECK(mentions(own[0].error, "size: must be"));
    CHECK(load_court("mine", scratch.folder).world.size.x == 300);
    CHECK(load_court("classic", scratch.folder).world.size.x == 1200);
    CHECK(load_court(own[2].id, scratch.folder).world.size.x == 400);
}

}  // namespace
}  // namespace pong
