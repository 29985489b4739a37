#include "ui/features/tour/ending_screen.hpp"
#include "ui/features/tour/tour.hpp"
#include "ui/fit.hpp"
#include "ui/goals/goal_courts.hpp"
#include "ui/play/playing.hpp"
#include "ui/play/score/players.hpp"

namespace pong {
namespace {

std::string with_max(std::string_view court, const std::string& entering = "Mind the {name} gap.") {
    return std::string(court) + "place = 'orchard'\n[rival]\nname = 'Max'\nentering = '" + entering +
           "'\nwinning = 'Told you.'\nlosing = 'Sun in my eyes.'\n";
}

constexpr std::string_view open_court = R"(name = "Open"
music = "quiet"
size = [1200, 600]
edges = { left = "goal", right = "goal" }
ball = { position = [600, 300], velocity = [-100, 0] }
paddle1 = { position = [43, 300] }
paddle2 = { position = [1157, 300] }
rules = { kind = "match", points = 1, win_by = 1 }
)";

/// On a court with no rival of its own, having beaten one who camps.
struct VictorVisit : OwnCourtVisit {
    explicit VictorVisit(std::string_view court = open_court) : OwnCourtVisit(court) {
        std::string text = with_max(rival_court) + "crest = 'horns'\n";
        text.insert(text.find("opponent ="), "habit = 'camps', ");
        const Chapter chapter{"One", {{"max", parse_court(text, "max.toml"), "", "max"}}};
        app().features.of<std::optional<Tour>>() = Tour(std::vector{chapter});
    }
    void beat_max() { app().profile.add_game("max", {.assisted = {Medal::bronze, 3}}); }
    void choose_last_opponent() {
        click("Change");
        for (int step = 0; step < 2; ++step) click("Previous: Opponent");
    }
};

TEST_CASE("A rival enters with its line, is named in play, has the last word, and does not enter again") {
    GoalVisit visit(with_max(rival_court));
    visit.tap(Key::enter);
    for (const char* words : {"Max", "Mind the {name} gap.", "Concede no points"}) CHECK(visit.sees(words));
    CHECK(visit.focused() == "Play");
    visit.tap(Key::enter);
    visit.wait(1);
    CHECK((visit.sees("Max") && !visit.sees("Hard") && !visit.sees("Mind the")));
    visit.wait_until_still();
    CHECK((visit.sees("Sun in my eyes.") && !visit.sees("Told you.")));
    check_fit(visit);
    visit.choose("Try again");
    visit.wait(1);
    CHECK(visit.match().tick == 1);
}

TEST_CASE("A rival that wins says so, on a court with no task too") {
    std::string text(walkover_court);
    OwnCourtVisit visit(with_max(text.replace(text.find("[900, 0]"), 8, "[-900, 300]")));
    visit.tap(Key::enter);
    visit.enter_and_finish();
    CHECK((visit.sees("Max wins") && visit.sees("Told you.")));
}

TEST_CASE("An entrance fits every window, and no line can push its controls away") {
    GoalVisit visit(with_max(rival_court));
    visit.tap(Key::enter);
    check_fit(visit);

    const std::string essay(3000, 'W');
    GoalVisit wordy(with_max(std::string(rival_court) + "description = '" + essay + "'\n", essay));
    wordy.tap(Key::enter);
    for (const Vec2 shape : window_shapes) {
        wordy.screens.resize(canvas_size_for(shape, Growth::slowly));
        CHECK(wordy.focused() == "Play");
        const Box play = wordy.bring_into_sight("Play");
        CHECK(play.size().y >= least_target - 0.5);
        for (const auto& [text, box] : text_in_sight(wordy.screens.draw(1)))
            CHECK_FALSE((text.text.starts_with("WW") && overlaps(box, play)));
    }
}

TEST_CASE("A rival that has not been beaten is not offered") {
    VictorVisit visit;
    visit.choose_last_opponent();
    CHECK(visit.sees("A friend"));
    visit.tap(Key::escape);
    visit.click("Settings");
    CHECK_FALSE(visit.sees("Your own"));
}

TEST_CASE("A beaten rival is an opponent, with its level and its habit, and sets no record") {
    VictorVisit visit;
    visit.beat_max();
    visit.choose_last_opponent();
    check_fit(visit);
    visit.tap(Key::escape);
    CHECK(visit.sees("Open · Max"));
    visit.choose("Play");
    visit.tap(Key::enter);
    visit.wait(3 * ticks_per_second);
    CHECK(visit.game().setup().players[Player::two] == PlayerKind::hard);
    CHECK(visit.paddle(Player::two).y < 150);
    CHECK(parse_court(visit.game().replay().setup.court.source, "replay").staging.rival.value().crest ==
          Crest::horns);
    visit.hold(Key::up);
    visit.wait_until_still();
    CHECK(visit.sees("Max wins"));
    CHECK(visit.saved() == Record{});
    visit.choose("Rematch");
    visit.wait(3 * ticks_per_second);
    CHECK((visit.sees("Max") && visit.paddle(Player::two).y < 150));
}

TEST_CASE("Each of the tour's rivals plays on every built-in court that offers it") {
    Visit visit;
    AppState& app = visit.app();
    for (const std::string& key : tour_of(app).record_keys)
        app.profile.add_game(key, {.unaided = {Medal::bronze, 9}});
    int games = 0;
    for (const CourtEntry& entry : list_courts({})) {
        for (const NamedOpponent& rival : named_opponents(entry.court.value(), app)) {
            CAPTURE(entry.id, rival.name);
            LiveGame game(rival.joins(start_series(entry, rival.level, app.settings, 1, {})).setup, "", app);
            for (int tick = 0; tick < 2 * ticks_per_second; ++tick) game.tick(app);
            CHECK(player_name(game.setup(), Player::two) == rival.name);
            ++games;
        }
    }
    CHECK(games > 0);
}

TEST_CASE("On a plain court a chosen rival gives way to its level") {
    VictorVisit visit;
    visit.beat_max();
    visit.choose_last_opponent();
    visit.app().settings.court = "classic";
    visit.tap(Key::escape);
    visit.choose("Play");
    CHECK((visit.sees("Hard") && !visit.sees("Max") && visit.game().layers().empty()));
}

TEST_CASE("A beaten rival's crest can be worn") {
    VictorVisit visit;
    visit.beat_max();
    visit.click("Settings");
    visit.choose("Look");
    CHECK((visit.app().settings.crest == Crest::horns && visit.sees("Max")));
    check_fit(visit);
    visit.tap(Key::escape);
    visit.choose("Play");
    visit.wait(1);
    const std::size_t triangles = all_drawn<Triangle>(visit.screens.draw(1)).size();
    visit.app().settings.crest.reset();
    CHECK(all_drawn<Triangle>(visit.screens.draw(1)).size() == triangles - 2);  // the tusks
}

TEST_CASE("The ending brings back every rival of the tour") {
    Visit visit;
    visit.screens.go(std::make_shared<EndingScreen>(visit.app()));
    for (const CourtEntry& stage : tour_of(visit.app()).stages) {
        if (const std::optional<Rival>& rival = stage.court.value().staging.rival)
            CHECK(visit.sees(rival->name));
    }
    check_fit(visit);
}

}  // namespace
}  // namespace pong
