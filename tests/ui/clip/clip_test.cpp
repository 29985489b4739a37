#include "ui/clip/gif_reading.hpp"
#include "ui/features/clip/clip_maker.hpp"
#include "ui/fit.hpp"

namespace pong {
namespace {

std::string clip_of(const Replay& replay, TickRange range, const AppState& app) {
    ClipMaker maker(Playback(replay), range, app);
    double done = 0;
    while (const std::optional<double> share = maker.advance()) {
        if (*share < done || *share > 1) FAIL("The bar went from " << done << " to " << *share);
        done = *share;
    }
    return maker.gif();
}

int hundredths_of(const std::string& bytes) {
    GifReading gif(bytes);
    while (gif.next()) {
    }
    return gif.hundredths;
}

/// At the result of a short game, in a page, so that what is saved comes to hand.
struct ClipVisit : Visit {
    explicit ClipVisit(PlayerKind first = PlayerKind::still)
        : Visit(court_named("classic", {"rules.points=2"}), first, PlayerKind::easy) {
        app().host.download = [this](const FilePath& file) { saved.push_back(file); };
        wait_until_still();
    }

    void open_saving() {
        screens.go(std::make_shared<ReplayScreen>(game().replay(), app()));
        tap(Key::e);
    }

    double seconds_on(std::string_view slider) { return std::stod(control(slider).value); }
    void type_on(std::string_view slider, std::string_view number) {
        focus_on(slider);
        type(number);
        tap(Key::enter);
    }

    std::vector<FilePath> saved;
};

TEST_CASE("The best rally that is found in a replay is the one that the game told of") {
    const std::string name = GENERATE("classic", "table-tennis", "slam");
    Recording game({court_named(name, {"rules.points=3"}), {{PlayerKind::normal, PlayerKind::normal}}, 4});
    Story story;
    while (!game.session.is_over()) {
        game.play_to(game.match().tick + 1);
        story.observe(game.match(), game.session.events);
    }
    BestRallySearch search{Playback(game.replay())};
    std::optional<TickRange> rally;
    while (!rally) rally = search.advance();

    const Story::Rally best = story.best_rally();
    const Tick point = std::ranges::upper_bound(story.scores, best.tick, {}, &Story::Score::tick)->tick;
    CHECK(rally->from == best.served_at - ticks_per_second / 4);
    CHECK((rally->to >= point && rally->to < point + ticks_per_second));
}

TEST_CASE("A clip lasts as long as its range, and ends on the picture that the painter made") {
    Recording game({court_named("classic"), {{PlayerKind::hard, PlayerKind::hard}}, 1});
    game.play_to(600);
    Visit visit;
    const TickRange range{360, 480};
    const std::string bytes = clip_of(game.replay(), range, visit.app());
    CHECK(visit.app().sounds.empty());

    GifReading gif(bytes);
    while (gif.next()) {
    }
    CHECK((gif.width == 640 && gif.height == 360 && gif.frames == 50 && gif.hundredths == 100));
    ClipCamera camera(Playback(game.replay()), range, visit.app());
    while (!camera.wind_to(49)) {
    }
    camera.paint();
    int worst = 0;
    for (std::size_t place = 0; place < gif.picture.size(); ++place)
        worst = std::max(
            worst, std::abs(channel_of(gif.picture[place], 1) - channel_of(camera.picture()[place], 1)));
    CHECK(worst <= 12);
    CHECK(gif.picture.front() == 0x0B1020);
}

TEST_CASE("A busy clip loses frames and keeps its length") {
    Recording game({court_named("multiball", {"ball.count=12", "edges.bottom=wall"})});
    game.play_to(720);
    const std::string bytes = clip_of(game.replay(), {480, 720}, Visit().app());
    CHECK(bytes.size() < 300'000);
    CHECK(hundredths_of(bytes) == 200);
}

TEST_CASE("The result saves a clip with a progress bar, and a cancelled one leaves nothing") {
    ClipVisit visit;
    visit.click("More");
    visit.focus_on("Save a clip");
    visit.screens.handle(KeyEvent{Key::enter, Press::down});
    CHECK(visit.sees("Making the clip"));
    visit.tap(Key::escape);
    CHECK_FALSE(std::filesystem::exists(visit.home.folder / "exports"));

    visit.touch("Save a clip");
    REQUIRE(visit.saved.size() == 1);
    CHECK(visit.saved[0].extension() == ".gif");
    CHECK(read_file(visit.saved[0], 2).starts_with("GIF89a"));
}

TEST_CASE("Keys, a pad and a finger set a clip's start and end, and it plays round between them") {
    ClipVisit visit;
    visit.open_saving();
    visit.type_on("Start", "1");
    visit.type_on("End", "2,5");
    visit.tap(PadButton::left);
    CHECK((visit.seconds_on("Start") == 1 && visit.seconds_on("End") == 2));
    visit.wait(500);
    visit.click("Save a clip");
    CHECK(hundredths_of(read_file(visit.saved.at(0), 1)) == 100);

    const Box start = visit.control("Start").box;
    visit.swipe({start.low.x + 30, start.centre().y}, {0, start.centre().y});
    CHECK((visit.seconds_on("Start") == 0 && visit.seconds_on("End") == 2));
    visit.type_on("End", "-5");
    CHECK(visit.seconds_on("End") == 0.5);
    visit.type_on("Start", "99999");
    CHECK(visit.seconds_on("End") - visit.seconds_on("Start") == Approx(0.5));
    visit.app().notice.clear();
    check_fit(visit);
}

TEST_CASE("The sliders keep a clip to a minute") {
    Recording game({court_named("classic"), {{PlayerKind::hard, PlayerKind::hard}}, 1});
    game.play_to(Tick{90} * ticks_per_second);
    ClipVisit visit;
    visit.screens.go(std::make_shared<ReplayScreen>(game.replay(), visit.app()));
    visit.tap(PadButton::y);
    visit.click("From where I was");
    CHECK((visit.seconds_on("Start") == 0 && visit.seconds_on("End") == 10));
    visit.type_on("End", "80");
    CHECK((visit.seconds_on("Start") == 20 && visit.seconds_on("End") == 80));
}

}  // namespace
}  // namespace pong
