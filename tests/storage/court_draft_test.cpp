#include "storage/courts/court_draft.hpp"

#include "game/session.hpp"
#include "storage/courts/court_file.hpp"
#include "storage/courts/court_library.hpp"
#include "storage/courts/game_key.hpp"
#include "storage/scratch.hpp"

namespace pong {
namespace {

std::uint64_t hash_after_five_seconds(const Court& court) {
    const Setup setup{court, {{PlayerKind::hard, PlayerKind::hard}}, 7};
    Session session(setup, make_seats(setup));
    for (int tick = 0; tick < 5 * ticks_per_second; ++tick) session.tick();
    return hash(session.match);
}

TEST_CASE("Every built-in court, opened and saved, is the same game with the same words and colours") {
    for (const CourtEntry& entry : list_courts({}, Listing::all)) {
        INFO(entry.id);
        const Court& before = entry.court.value();
        const Court after = parse_court(court_text(draft_of(before.source, entry.id).file), "saved.toml");
        CHECK(game_key(after) == game_key(before));
        CHECK(hash_after_five_seconds(after) == hash_after_five_seconds(before));
        CHECK(after.name + after.description + after.question + after.units.length ==
              before.name + before.description + before.question + before.units.length);
        CHECK(after.look == before.look);
        CHECK(after.colours.background == before.colours.background);
        CHECK(after.colours.barriers == before.colours.barriers);
    }
}

TEST_CASE("A draft is written tidily, with only the keys that differ from the defaults") {
    const CourtDraft draft = draft_of(R"(gravity = 0
        SIZE = [1200.0, 600]
        look = "modern"
        edges.top = "wall"
        ball = { speed = 600, radius = 12 }
        bumper = [{ position = [100, 100], radius = 20, kick = 0 }]
        bricks = [{ position = [900, 300], size = [20, 40], rows = ["1#", "B."] }])",
                                      "A \"court\"");
    CHECK(court_text(draft.file) == R"(name = "A \"court\""
size = [1200, 600]

[ball]
radius = 12

[[bricks]]
position = [900, 300]
size = [20, 40]
rows = [
  "1#",
  "B.",
]

[[bumper]]
position = [100, 100]
radius = 20
)");
}

TEST_CASE("A draft's mistake names its piece and its key") {
    const Verdict verdict = judge_court(draft_of(R"(size = [800, 600]
        ramp = [{ from = [100, 100], to = [200, 200] }, { from = [300, 100], to = [900, 100] }])",
                                                 "ramps")
                                            .file);
    CHECK_FALSE(verdict.court);
    CHECK(verdict.mistake.key == "ramp.to");
    CHECK(verdict.mistake.entry == 1U);
    CHECK(verdict.mistake.problem.starts_with("is outside the court"));
}

TEST_CASE("A draft that does not load is saved whole, with keys that nothing knows") {
    const Scratch home;
    CourtDraft draft =
        draft_of("size = [8, 6]\n\"odd key\" = true\n[later]\nwhen = 2020-01-02\na.b = [1, 'x']", "odd");
    const FilePath path = save_draft(draft, home.folder);
    CHECK(draft_of(read_file(path, 1), "other").file == draft.file);
}

TEST_CASE("Saving replaces the editor's own file, and never one that a person has written in") {
    const Scratch home;
    const std::string by_hand = "name = \"Mine\"\nsize = [800, 600]  # not too wide\n";
    home.write("mine.toml", by_hand);
    CourtDraft draft = draft_of(by_hand, "mine");
    CHECK(save_draft(draft, home.folder).filename() == "mine-2.toml");
    draft.file.set("gravity", Tree::of(5));
    CHECK(save_draft(draft, home.folder).filename() == "mine-2.toml");
    CHECK(home.read("mine.toml") == by_hand);

    home.write("mine-2.toml", home.read("mine-2.toml") + "drag = 1\n");
    CHECK(save_draft(draft, home.folder).filename() == "mine-3.toml");

    draft = draft_of(load_court("classic").source, "classic");
    CHECK(save_draft(draft, home.folder).filename() == "classic-2.toml");
}

TEST_CASE("Saving leaves alone a file with the same text, and the court that a renamed one came from") {
    const Scratch home;
    const std::string moon = "name = \"Moon\"\nsize = [800, 600]\n";
    home.write("backup.toml", moon);
    home.write("moon.toml", moon);
    CourtDraft draft = draft_of(moon, "moon");
    draft.file.set("gravity", Tree::of(1.62));
    CHECK(save_draft(draft, home.folder).filename() == "moon.toml");
    CHECK(home.read("backup.toml") == moon);

    draft.file.set("name", Tree::of("Mars"));
    draft.file.set("gravity", Tree::of(3.71));
    CHECK(save_draft(draft, home.folder).filename() == "mars.toml");
    CHECK(load_court("moon", home.folder).world.gravity == 1.62);
}

TEST_CASE("A kept draft comes back, still knows its file, and goes once it is saved") {
    const Scratch home;
    CourtDraft draft = draft_of("size = [800, 600]", "../mine");
    const FilePath saved = save_draft(draft, home.folder / "courts");
    CHECK(saved.parent_path() == home.folder / "courts");
    draft.file.set("ball.speed", Tree::of(123.5));
    keep_draft(draft, home.folder / "drafts");

    std::vector<CourtDraft> kept = kept_drafts(home.folder / "drafts");
    REQUIRE(kept.size() == 1);
    CHECK(kept[0].file == draft.file);
    CHECK(save_draft(kept[0], home.folder / "courts") == saved);
    CHECK(kept_drafts(home.folder / "drafts").empty());
}

TEST_CASE("Two windows that work on one draft each keep their own work") {
    const Scratch home;
    const FilePath drafts = home.folder / "drafts";
    CourtDraft first = draft_of("size = [800, 600]", "mine");
    keep_draft(first, drafts);
    CourtDraft second = kept_drafts(drafts).at(0);
    first.file.set("gravity", Tree::of(100));
    keep_draft(first, drafts);

    second.file.set("gravity", Tree::of(200));
    if (GENERATE(false, true)) keep_draft(second, drafts);
    save_draft(second, home.folder / "courts");
    REQUIRE(kept_drafts(drafts).size() == 1);
    CHECK(kept_drafts(drafts)[0].file == first.file);
}

}  // namespace
}  // namespace pong
