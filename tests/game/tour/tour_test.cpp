#include "storage/tour.hpp"

#include <fmt/format.h>

#include <set>

#include "game/games.hpp"
#include "game/tour/attempts.hpp"

// `scripts/tour-report` prints the table in docs/tour.md.
namespace pong::contest {
namespace {

std::vector<CourtEntry> all_stages() {
    std::vector<CourtEntry> stages;
    for (const Chapter& chapter : load_tour())
        stages.insert(stages.end(), chapter.stages.begin(), chapter.stages.end());
    return stages;
}

/// The mean of the figure that medals are judged by. A failure counts as twice what silver allows.
double mean_measure(const Court& court, const Entrant& who) {
    constexpr int tries = 16;
    double sum = 0;
    for (const Attempt& each : Attempts(court, who, tries).all)
        sum += each.medal == Medal::none ? 2 * court.goal->silver : each.measure;
    return sum / tries;
}

TEST_CASE("The tour has four chapters of five stages, and each ends with a different habit", "[tour]") {
    std::set<Habit> habits;
    for (const Chapter& chapter : load_tour()) {
        CHECK(chapter.name.size() <= 8);
        REQUIRE(chapter.stages.size() == 5);
        habits.insert(chapter.stages.back().court->goal.value().habit.value());
        for (const CourtEntry& stage : chapter.stages) {
            CAPTURE(stage.id);
            CHECK(stage.court->name.size() <= 16);
            CHECK(stage.court->description.size() <= 110);
        }
    }
    CHECK(habits.size() == 4);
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

TEST_CASE("Answering a rival's habit does better than only returning the ball", "[tour][balance]") {
    for (const Chapter& chapter : load_tour()) {
        CAPTURE(chapter.name);
        const Court& court = chapter.stages.back().court.value();
        const double answering = mean_measure(court, challenger(court));
        CHECK(answering < mean_measure(court, duellist({.error = plain_style(court).error})));

        Court without_habit = court;
        without_habit.goal->habit.reset();
        CHECK(answering < mean_measure(without_habit, challenger(court)));
    }
}

TEST_CASE("Gold gets rarer with every stage of a chapter, and no stage drags", "[.tour-report]") {
    constexpr int tries = 200;
    fmt::print(
        "| Chapter | Stage | Bronze | Silver | Gold | Seconds | On the last brick | Beginner's bronze |\n");
    fmt::print("|---|---|---|---|---|---|---|---|\n");
    bool is_first_chapter = true;
    for (const Chapter& chapter : load_tour()) {
        double gold_before = never;
        for (const CourtEntry& stage : chapter.stages) {
            CAPTURE(stage.id);
            const Court& court = stage.court.value();
            const Attempts made(court, challenger(court), tries);
            const double seconds = made.median(&Attempt::seconds);
            const double last_brick = made.median(&Attempt::last_brick_seconds);
            const std::string beginners =
                is_first_chapter
                    ? fmt::format("{:.0f}%", Attempts(court, beginner(), tries).percent(Medal::bronze))
                    : "";
            fmt::print("| {} | {} | {:.0f}% | {:.0f}% | {:.0f}% | {:.0f} | {} | {} |\n", chapter.name,
                       court.name, made.percent(Medal::bronze), made.percent(Medal::silver),
                       made.percent(Medal::gold), seconds,
                       last_brick > 0 ? fmt::format("{:.1f}", last_brick) : "", beginners);
            CHECK(made.percent(Medal::gold) < gold_before);
            CHECK((seconds >= 30 && seconds <= 180));
            CHECK(last_brick <= 10);
            CHECK(Attempts(court, computer(PlayerKind::still), tries).percent(Medal::bronze) == 0);
            gold_before = made.percent(Medal::gold);
        }
        is_first_chapter = false;
    }
}

}  // namespace
}  // namespace pong::contest
