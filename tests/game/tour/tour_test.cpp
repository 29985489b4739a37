#include "storage/tour.hpp"

#include <fmt/format.h>

#include <set>

#include "game/games.hpp"
#include "game/tour/attempts.hpp"

// `scripts/tour-report` prints the figures behind the table in docs/opponents.md.
namespace pong::contest {
namespace {

std::vector<CourtEntry> all_stages() {
    std::vector<CourtEntry> stages;
    for (const Chapter& chapter : load_tour())
        stages.insert(stages.end(), chapter.stages.begin(), chapter.stages.end());
    return stages;
}

/// The mean of the figure that medals are judged by. A failure counts as twice what silver allows.
double mean_measure(const Court& court, const Attempts& tries) {
    double sum = 0;
    for (const Attempt& each : tries.all)
        sum += each.medal == Medal::none ? 2 * court.goal->silver : each.measure;
    return sum / static_cast<double>(tries.all.size());
}

TEST_CASE("The tour has five chapters of five stages, each in its own place", "[tour]") {
    const std::vector<Chapter> chapters = load_tour();
    REQUIRE(chapters.size() == 5);
    for (std::size_t index = 0; index < chapters.size(); ++index) {
        CHECK(chapters[index].stages.size() == 5);
        for (const CourtEntry& stage : chapters[index].stages) {
            CAPTURE(stage.id);
            CHECK(stage.court->staging.place == static_cast<Place>(index));
            CHECK(stage.court->name.size() <= 16);
            CHECK(stage.court->description.size() <= 110);
        }
    }
}

TEST_CASE("Each chapter ends with a rival who has a look, a habit, a twist and lines of their own",
          "[tour]") {
    std::set<std::uint32_t> colours;
    std::set<Crest> crests;
    std::set<Habit> habits;
    std::set<Twist> twists;
    std::set<std::string> lines;
    for (const Chapter& chapter : load_tour()) {
        const Court& court = chapter.stages.back().court.value();
        const Rival& rival = court.staging.rival.value();
        colours.insert(court.colours.paddles[Player::two].value());
        crests.insert(rival.crest);
        habits.insert(court.goal.value().habit.value());
        twists.insert(court.goal->twist.value());
        lines.insert({rival.entering, rival.winning, rival.losing});
    }
    CHECK((colours.size() == 5 && crests.size() == 5 && habits.size() == 5 && twists.size() == 5));
    CHECK(lines.size() == 15);
}

TEST_CASE("At most ten stages are cleared of bricks, and every one but the first has the slam", "[tour]") {
    const std::vector<CourtEntry> stages = all_stages();
    CHECK(std::ranges::count(stages, Task::clear,
                             [](const CourtEntry& each) { return each.court->goal->task; }) <= 10);
    for (const CourtEntry& stage : stages) CHECK(stage.court->slam.has_value() == (stage.id != stages[0].id));
}

// A medal is filed under its stage's name, opens stages by its place, and has a figure in its stage's
// measure.
TEST_CASE("The stages of release 1.1 keep their names, their places and what they count", "[tour]") {
    using enum Measure;
    const std::vector<std::pair<std::string, Measure>> released{
        {"first-wall", returns}, {"gift-shop", seconds},      {"keyhole", returns},
        {"bank-shot", returns},  {"camper", returns},         {"orchard", returns},
        {"tower", seconds},      {"over-fence", returns},     {"skipping-stone", returns},
        {"lobber", conceded},    {"chain-reaction", seconds}, {"thin-ice", seconds},
        {"attic", seconds},      {"stampede", conceded},      {"chaser", returns},
        {"hammer", seconds},     {"knock-up", conceded},      {"demolition", conceded},
        {"siege", seconds},      {"slammer", conceded}};
    const std::vector<CourtEntry> stages = all_stages();
    for (std::size_t place = 0; place < released.size(); ++place) {
        const std::string name = "tour-" + released[place].first;
        CHECK(stages.at(place).record_key == name);
        CHECK(court_named(name).goal.value().measure == released[place].second);
    }
}

TEST_CASE("The first stage is over in 30 seconds for a player who cannot aim", "[tour][balance]") {
    const Court court = court_named("tour-first-wall");
    for (const Entrant& who : {tracker(0), tracker(12), beginner()}) {
        for (const Attempt& each : Attempts(court, who, 10).all)
            CHECK((each.medal != Medal::none && each.seconds <= 30));
    }
}

TEST_CASE("After the first rival, following the ball wins at most 8 times in 20", "[tour][balance]") {
    const std::vector<Chapter> chapters = load_tour();
    for (const Chapter& chapter : std::span(chapters).subspan(1)) {
        CAPTURE(chapter.name);
        const Court& court = chapter.stages.back().court.value();
        CHECK(Attempts(court, computer(PlayerKind::follow), 20).percent(Medal::bronze) <= 40);
    }
}

TEST_CASE("A script with human limits can earn gold on every stage", "[tour][balance]") {
    for (const CourtEntry& stage : all_stages()) {
        CAPTURE(stage.id);
        const Court& court = stage.court.value();
        std::uint64_t seed = 1;
        while (seed <= 20 && attempt(court, challenger(court), seed).medal != Medal::gold) ++seed;
        CHECK(seed <= 20);
    }
}

TEST_CASE("Standing still earns nothing on any stage", "[tour][balance]") {
    for (const CourtEntry& stage : all_stages()) {
        CAPTURE(stage.id);
        CHECK(Attempts(stage.court.value(), computer(PlayerKind::still), 40).percent(Medal::bronze) == 0);
    }
}

TEST_CASE("The scripted beginner usually earns bronze throughout the first chapter", "[tour][balance]") {
    const Chapter first = load_tour().front();
    for (const CourtEntry& stage : first.stages) {
        CAPTURE(stage.id);
        CHECK(Attempts(stage.court.value(), beginner(), 8).percent(Medal::bronze) > 50);
    }
}

TEST_CASE("Gold is rarer at the end of each chapter than at its start", "[tour][balance]") {
    const auto gold_rate = [](const CourtEntry& stage) {
        return Attempts(stage.court.value(), challenger(stage.court.value()), 10).percent(Medal::gold);
    };
    for (const Chapter& chapter : load_tour()) {
        CAPTURE(chapter.name);
        CHECK(gold_rate(chapter.stages.back()) < gold_rate(chapter.stages.front()));
    }
}

TEST_CASE("Answering a rival's habit usually wins, and does better than only returning the ball",
          "[tour][balance]") {
    constexpr int tries = 16;
    for (const Chapter& chapter : load_tour()) {
        CAPTURE(chapter.name);
        const Court& court = chapter.stages.back().court.value();
        const Attempts answers(court, challenger(court), tries);
        CHECK(answers.percent(Medal::bronze) > 50);
        const double answering = mean_measure(court, answers);
        CHECK(answering < mean_measure(court, {court, duellist({.error = plain_style(court).error}), tries}));

        Court without_habit = court;
        without_habit.goal->habit.reset();
        CHECK(answering < mean_measure(court, {without_habit, challenger(court), tries}));
    }
}

TEST_CASE("Gold gets rarer with every stage of a chapter, and no stage drags", "[.tour-report]") {
    constexpr int tries = 200;
    constexpr std::uint64_t first_seed = 2001;  // the medals' limits were set on lower ones
    fmt::print(
        "| Stage | Bronze | Silver | Gold | Seconds | Bronze for `follow` |\n|---|---|---|---|---|---|\n");
    for (const Chapter& chapter : load_tour()) {
        double gold_before = never;
        for (const CourtEntry& stage : chapter.stages) {
            CAPTURE(stage.id);
            const Court& court = stage.court.value();
            const auto bronze_for = [&](PlayerKind kind) {
                return Attempts(court, computer(kind), tries, first_seed).percent(Medal::bronze);
            };
            const Attempts made(court, challenger(court), tries, first_seed);
            const double seconds = made.median(&Attempt::seconds);
            fmt::print("| {} | {:.0f}% | {:.0f}% | {:.0f}% | {:.0f} | {} |\n", court.name,
                       made.percent(Medal::bronze), made.percent(Medal::silver), made.percent(Medal::gold),
                       seconds,
                       court.staging.rival ? fmt::format("{:.0f}%", bronze_for(PlayerKind::follow)) : "");
            CHECK(made.percent(Medal::gold) < gold_before);
            CHECK(((seconds >= 30 || stage.id == "tour-first-wall") && seconds <= 180));
            CHECK(made.median(&Attempt::last_brick_seconds) <= 10);
            CHECK(bronze_for(PlayerKind::still) == 0);
            gold_before = made.percent(Medal::gold);
        }
    }
}

}  // namespace
}  // namespace pong::contest
