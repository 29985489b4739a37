#include "ui/features/editor/editor.hpp"

#include "ui/features/bricks/brick_picture.hpp"
#include "ui/features/editor/court_keys.hpp"
#include "ui/features/editor/editor_screen.hpp"
#include "ui/features/editor/try_screen.hpp"
#include "ui/features/tour/tour.hpp"
#include "ui/fit.hpp"
#include "ui/play/playing.hpp"

namespace pong::editor {
namespace {

/// Someone in the editor, who points at places on the court.
struct Maker : Visit {
    explicit Maker(std::string_view start) {
        click("Make");
        click(start);
    }
    explicit Maker(const Court& opened) { screens.go(screen_for_editing(opened, app())); }

    const Workshop& workshop() const { return dynamic_cast<const EditorScreen&>(screens.top()).workshop(); }
    const Tree& file() const { return workshop().file(); }
    const Tree& piece(Kind kind, std::size_t index = 0) const { return piece_in(file(), {kind, index}); }
    const World& world() const { return workshop().verdict().court.value().world; }

    Vec2 at(Vec2 on_court) {
        const double margin = is_compact(screens.draw(1)) ? 8 : 20;
        return CourtView::fit(workshop().preview().court(), grown(control("The court").box, -margin))
            .point(on_court);
    }
    void place(std::string_view tool, Vec2 on_court) {
        click(tool);
        click(at(on_court));
    }
    void drag(Vec2 from, Vec2 to) { swipe(at(from), at(to)); }
    void set(std::string_view label, std::string_view number) {
        focus_on(label);
        type(number);
        tap(Key::enter);
    }
    void let_the_computer_finish() {
        while (!screens.is_idle()) screens.keep_up(0.1);
    }
};

TEST_CASE("A newcomer paints bricks, tries the court, takes the computer's medals and saves it") {
    Maker maker("For one");
    maker.drag({900, 240}, {900, 360});
    CHECK(maker.world().barriers.size() == 3);

    maker.tap(Key::space);
    REQUIRE(maker.is_on<TryScreen>());
    maker.wait(10);
    CHECK(maker.match().tick == 10);
    CHECK(maker.sees("3 bricks"));
    CHECK(maker.match().world.barriers.size() == 3);
    maker.tap(Key::space);
    REQUIRE(maker.is_on<EditorScreen>());

    maker.let_the_computer_finish();
    CHECK(maker.sees("Finished 20 times in 20."));
    const MedalLimits fair = maker.workshop().trial.value().fair_limits().value();
    maker.click("Use these medals");
    CHECK(maker.workshop().trial.value().is_over());
    maker.click("Save");
    CHECK(load_court("my-court", maker.home.folder / "courts").goal.value().gold == fair.gold);
    CHECK(kept_drafts(maker.home.folder / "drafts").empty());
}

TEST_CASE("A rival is switched on, given a crest and a line, and saved") {
    Maker maker(load_court("slam"));
    for (const char* label : {"Court", "Rival", "Player 2 is a rival"}) maker.click(label);
    const auto saved_rival = [&] { return parse_court(court_text(maker.file()), "saved").staging.rival; };
    CHECK(saved_rival().has_value());
    maker.choose("Crest");
    maker.set("What it says as it enters", "Say \"cheese\"");
    CHECK(saved_rival().value().crest == Crest::crown);
    CHECK(saved_rival().value().entering == "Say \"cheese\"");
}

TEST_CASE("Every kind of piece is placed, dragged, resized, copied and deleted, and each step is undone") {
    const auto [tool, kind] = GENERATE(std::pair{"Block", Kind::block}, std::pair{"Bricks", Kind::bricks},
                                       std::pair{"Ramp", Kind::ramp}, std::pair{"Bumper", Kind::bumper},
                                       std::pair{"Portal", Kind::portal}, std::pair{"Disc", Kind::disc});
    INFO(tool);
    Maker maker("For one");
    std::vector<Tree> steps{maker.file()};
    const auto note_step = [&] {
        CHECK(maker.workshop().verdict().court);
        CHECK(maker.file() != steps.back());
        steps.push_back(maker.file());
    };
    maker.place(tool, {900, 420});
    note_step();
    maker.click("Select");
    maker.drag({900, 420}, {800, 400});
    CHECK(centre_of(maker.piece(kind)) == Vec2{800, 400});
    note_step();
    const Vec2 handle = handles_of(maker.piece(kind)).back().at;
    maker.drag(handle, handle + Vec2{10.5, 10.5});
    note_step();
    maker.click("Copy");
    CHECK(pieces_in(maker.file()).size() == 2);
    note_step();
    maker.tap(Key::forward_delete);
    CHECK(pieces_in(maker.file()).size() == 1);
    note_step();

    for (std::size_t step = steps.size() - 1; step-- > 0;) {
        maker.click("Undo");
        CHECK(maker.file() == steps[step]);
    }
    maker.tap(Key::period, 5);
    CHECK(maker.file() == steps.back());
}

TEST_CASE("Turning takes a ramp round by 15 degrees, and a wall of bricks by a right angle") {
    Maker maker("For one");
    maker.drag({900, 240}, {900, 360});
    maker.place("Select", {900, 300});
    maker.tap(Key::r);
    CHECK(maker.piece(Kind::bricks)["rows"].parts.at(0).text == "111");
    CHECK(maker.piece(Kind::bricks)["size"].pair() == Vec2{56, 26});

    maker.place("Ramp", {400, 200});
    maker.click("Turn");
    maker.set("Across", "412.5");
    const Tree& ramp = maker.piece(Kind::ramp);
    CHECK(centre_of(ramp) == Vec2{412.5, 200});
    CHECK(degrees_of(ramp["to"].pair() - ramp["from"].pair()) == near(degrees_of({3, 2}) + 15, 0.6));
}

TEST_CASE("Painting over bricks rubs them out, and the task goes with the last") {
    Maker maker("For one");
    const Tree empty = maker.file();
    maker.click("Long paddle");
    maker.drag({900, 300}, {960, 300});
    CHECK(maker.piece(Kind::bricks)["rows"].parts.at(0).text == "LLL");
    maker.click(maker.at({930, 300}));
    CHECK(maker.piece(Kind::bricks)["rows"].parts.at(0).text == "L.L");
    maker.drag({900, 300}, {960, 300});
    CHECK(maker.file() == empty);
}

TEST_CASE("The mirror keeps both halves of a match alike") {
    Maker maker("For two");
    const auto check_halves = [&](std::size_t count) {
        const std::vector<Barrier>& barriers = maker.world().barriers;
        CHECK(barriers.size() == count);
        for (const Barrier& barrier : barriers) {
            const Box opposite = box_between({1200 - barrier.box.low.x, barrier.box.low.y},
                                             {1200 - barrier.box.high.x, barrier.box.high.y});
            CHECK(std::ranges::count(barriers, opposite, &Barrier::box) == 1);
        }
    };
    maker.place("Bumper", {400, 120});
    check_halves(2);
    maker.drag({800, 120}, {700, 160});
    maker.set("Radius", "20");
    check_halves(2);
    maker.drag({700, 160}, {600, 160});
    check_halves(1);
    maker.place("Portal", {300, 500});
    maker.drag({300, 500}, {260, 480});
    check_halves(3);
    maker.click("Bricks");
    maker.drag({510, 480}, {600, 480});
    check_halves(10);

    maker.click("Mirror");
    maker.place("Block", {200, 100});
    CHECK(maker.world().barriers.size() == 11);
    maker.click("Mirror");
    check_halves(12);
    maker.place("Select", {200, 100});
    maker.click("Delete");
    check_halves(10);

    maker.tap(Key::escape);
    maker.click("Your draft");
    maker.click("Court");
    maker.click("Paddles");
    maker.set("Height", "150");
    CHECK(maker.world().paddles[Player::two].value().length() == 150);
}

TEST_CASE("Solid bricks alone set no task") {
    Maker maker("For one");
    maker.click("Solid");
    maker.drag({900, 240}, {900, 360});
    CHECK_FALSE(maker.workshop().verdict().court.value().goal);
}

TEST_CASE("Turning the mirror on lays no brick over another") {
    Maker maker("For two");
    maker.place("Bricks", {420, 300});
    maker.click("Mirror");
    maker.click(maker.at({420, 360}));
    maker.click(maker.at({300, 120}));
    maker.click("Mirror");
    CHECK(maker.world().barriers.size() == 6);
}

TEST_CASE("Paddles are dragged, and a mirrored court stays fair when it is made wider") {
    Maker maker("For two");
    maker.drag({43, 330}, {103, 330});
    maker.place("Bumper", {400, 120});
    maker.click("Court");
    maker.set("Width", "1400");
    CHECK(maker.world().paddles[Player::one].value().position == Vec2{100, 300});
    CHECK(maker.world().paddles[Player::two].value().position == Vec2{1300, 300});
    CHECK(centre_of(maker.piece(Kind::bumper, 0)) == Vec2{500, 120});
    CHECK(centre_of(maker.piece(Kind::bumper, 1)) == Vec2{900, 120});

    maker.click("Paddles");
    maker.control("Second paddle").adjust(1);
    CHECK_FALSE(maker.workshop().is_mirrored());
}

TEST_CASE("A court from a link is kept as a draft, and is saved beside a stored one with the same text") {
    const std::string text = "name = \"ice\"\nsize = [1200, 600]\n";
    Maker maker(parse_court(text, "Linked court"));
    maker.home.write("courts/ice.toml", text);
    maker.place("Block", {300, 500});
    maker.screens.keep_up(0.5);
    CHECK(kept_drafts(maker.home.folder / "drafts").at(0).replaces.empty());
    maker.click("Save");
    CHECK(maker.home.read("courts/ice.toml") == text);
    CHECK(mentions(maker.home.read("courts/ice-2.toml"), "[[barrier]]"));
}

TEST_CASE("A mistake is shown on its piece, stops a try, and does not stop saving") {
    Maker maker("For one");
    maker.place("Bumper", {800, 100});
    maker.click(maker.at({60, 500}));
    CHECK(maker.workshop().faulty_piece() == PieceId{Kind::bumper, 1});
    CHECK(length(maker.find("bumper: is in a paddle's way").value().at - maker.at({60, 500})) < 80);
    maker.click("Try it");
    CHECK(maker.is_on<EditorScreen>());
    maker.click("Save");
    CHECK(mentions(maker.home.read("courts/my-court.toml"), "position = [60, 500]"));
    check_fit(maker);
    maker.drag({60, 500}, {400, 100});
    CHECK(maker.workshop().verdict().court);
}

TEST_CASE("Bricks keep their material, prize and count while the court has a mistake") {
    Maker maker(load_court("tour-orchard"));
    const auto marks = [&] {
        const Canvas& canvas = maker.screens.draw(1);
        const std::vector<Rect> rects = all_drawn<Rect>(canvas);
        return std::array{std::ranges::count(rects, crate_colour, &Rect::colour),
                          std::ranges::count(rects, prize_colour, &Rect::colour),
                          std::ranges::count(all_drawn<Text>(canvas), "5", &Text::text)};
    };
    const auto before = marks();
    CHECK(std::ranges::min(before) > 0);
    maker.place("Bumper", {200, 30});
    REQUIRE_FALSE(maker.workshop().verdict().court);
    CHECK(marks() == before);
}

TEST_CASE("The colours that a place replaces are not offered with one") {
    Maker maker("For one");
    for (const char* label : {"Court", "Colours"}) maker.click(label);
    CHECK((maker.offers("Ground") && maker.offers("Lines")));
    maker.control("Place").adjust(1);
    CHECK_FALSE((maker.offers("Ground") || maker.offers("Lines")));
}

TEST_CASE("Make lists the stages together, in the order of the tour") {
    Visit visit;
    visit.click("Make");
    std::optional<std::ptrdiff_t> last;
    for (const CourtEntry& stage : tour_of(visit.app()).stages) {
        // A card goes by its file's name until it comes into sight.
        const Item* card = visit.find_control(visit.offers(stage.id) ? stage.id : stage.court.value().name);
        REQUIRE(card != nullptr);
        const std::ptrdiff_t place = card - visit.screens.panel().declared().items.data();
        if (last) CHECK(place == *last + 1);
        last = place;
    }
}

TEST_CASE("Make lists the experiments by their numbers") {
    Visit visit;
    visit.click("Make");
    const Item* card = visit.find_control("lab-box");
    REQUIRE(card != nullptr);
    for (const std::string name : {"box", "walls", "flight", "drop", "head-on", "sticky", "glancing",
                                   "cradle", "slant", "moving-wall"})
        CHECK((card++)->label == "lab-" + name);
}

TEST_CASE("Work is on the disk without being saved, and Make offers it again") {
    Maker maker("For two");
    maker.place("Ramp", {400, 120});
    maker.screens.keep_up(0.5);
    CHECK(kept_drafts(maker.home.folder / "drafts").at(0).file == maker.file());

    maker.place("Block", {300, 500});
    const Tree work = maker.file();
    maker.tap(Key::escape);
    check_fit(maker);
    maker.click("Your draft");
    CHECK(maker.file() == work);

    maker.click("Court");
    maker.click("Discard this draft");
    maker.click("Discard");
    CHECK_FALSE(maker.offers("Your draft"));
}

TEST_CASE("A pad alone places a piece and moves it") {
    Maker maker("For one");
    maker.tap(PadButton::right);
    maker.tap(PadButton::a);
    maker.tap(PadButton::up, 3);
    maker.tap(PadButton::a);
    const Vec2 placed = centre_of(maker.piece(Kind::ramp));
    maker.tap(PadButton::left, 2);
    maker.tap(PadButton::a);
    maker.tap(PadButton::left);
    CHECK(centre_of(maker.piece(Kind::ramp)) == placed - Vec2{40, 0});
    maker.tap(PadButton::b);
    maker.tap(PadButton::left_shoulder);
    CHECK(pieces_in(maker.file()).empty());
}

TEST_CASE("Every setting writes a key that the loader knows, and can be undone") {
    Maker maker(court_named("classic"));
    const auto try_each = [&](const CourtKeys& keys) {
        for (const CourtKey& key : keys) {
            if (std::holds_alternative<Line>(key.kind) || !maker.offers(key.label)) continue;
            INFO(key.path);
            const Tree before = maker.file();
            const Adjust adjust = maker.control(key.label).adjust;
            adjust(key.path == "restitution" ? -1 : 1);
            CHECK(maker.file() != before);
            CHECK_FALSE(mentions(maker.workshop().verdict().mistake.problem, "unknown key"));
            CHECK_FALSE(mentions(maker.workshop().verdict().mistake.problem, "must be"));
            maker.click("Undo");
            CHECK(maker.file() == before);
        }
    };
    maker.click("Court");
    for (const KeyGroup& group : court_key_groups()) {
        maker.click(group.label);
        try_each(group.keys);
    }
    for (const auto& [tool, kind] : {std::pair{"Block", Kind::block},
                                     {"Ramp", Kind::ramp},
                                     {"Bumper", Kind::bumper},
                                     {"Portal", Kind::portal},
                                     {"Disc", Kind::disc}}) {
        maker.place(tool, {300, 160});
        try_each(piece_keys(kind));
        maker.click("Delete");
    }
    maker.click("Goal");
    maker.click("Task");
    maker.click("Task");
    try_each(goal_keys());
}

TEST_CASE("A teacher sets a question and gravity, and moves the ball") {
    Maker maker("For one");
    maker.click("Court");
    maker.click("A question for a class");
    maker.type("Why \"z\"?");
    maker.tap(Key::enter);
    maker.set("Gravity", "9,81");
    maker.drag({600, 300}, {700, 100});
    const Court& court = maker.workshop().verdict().court.value();
    CHECK(court.question == "Why \"z\"?");
    CHECK(court.world.gravity == 9.81);
    CHECK(court.serve.position == Vec2{700, 100});
}

TEST_CASE("A ball that lies on a piece can be picked up") {
    Maker maker(
        parse_court("size = [1200, 600]\nball = {radius = 5, position = [600, 115], velocity = [1, 0]}\n"
                    "barrier = [{position = [600, 100], size = [200, 20]}]",
                    "mine"));
    maker.drag({600, 115}, {700, 400});
    CHECK(maker.world().balls.at(0).position == Vec2{700, 400});
    CHECK(maker.world().barriers.at(0).box.centre() == Vec2{600, 100});
}

TEST_CASE("The dotted shot falls in a parabola, and turns a right angle off a ramp at 45 degrees") {
    const Court falling = parse_court("size = [1200, 600]\ngravity = 200", "falling");
    const Vec2 dot = path_of_shot(falling, {100, 500}, {200, 500}).at(40);
    CHECK(dot.y == near(500 - 200.0 / 2 * std::pow((dot.x - 100) / 600, 2), 1e-6));

    const Court ramp = parse_court(
        "size = [1200, 600]\nedges.top = 'goal'\nramp = [{from = [400, 50], to = [500, 150]}]", "ramp");
    const Vec2 last = path_of_shot(ramp, {100, 100}, {200, 100}).back();
    CHECK(last.x == near(450 - (7 + 9) * std::sqrt(2.0), 1e-6));
    CHECK(last.y > 580);
}

TEST_CASE("The dotted shot comes back off a paddle") {
    const Court court =
        parse_court("size = [1200, 600]\nedges = {left = 'goal', right = 'goal'}\n[paddle1]", "paddle");
    CHECK(path_of_shot(court, {200, 300}, {100, 300}).back().x > 1180);
}

TEST_CASE("The computer says when a brick cannot be reached") {
    Trial trial(parse_court(R"(size = [300, 200]
        edges.left = "goal"
        paddle1.bounce = "aimed"
        rules.kind = "survival"
        barrier = [{ position = [240, 100], size = [10, 200] }, { position = [280, 100], size = [10, 10], hits = 1 }]
        goal = { task = "clear", within = "seconds", gold = 3, silver = 4, bronze = 10 })",
                            "walled in"));
    while (!trial.is_over()) trial.advance();
    CHECK(trial.describe().front() == "It never finished in 20 tries.");
    CHECK_FALSE(trial.fair_limits());
}

TEST_CASE("The editor fits every window with each of its panels") {
    Maker maker("For one");
    maker.click(maker.at({900, 300}));
    maker.let_the_computer_finish();
    check_fit(maker);
    maker.place("Bumper", {400, 100});
    check_fit(maker);
    maker.click("Goal");
    check_fit(maker);
    maker.click("Court");
    check_fit(maker);
}

}  // namespace
}  // namespace pong::editor
