#include "ui/goals/goal_courts.hpp"

namespace pong {
namespace {

/// While this lives, the user's folder cannot be written, as on a drive that has been pulled out.
struct FolderAway {
    explicit FolderAway(const FilePath& folder) : home(folder) { std::filesystem::rename(home, away); }
    ~FolderAway() {
        std::error_code ignored;
        std::filesystem::rename(away, home, ignored);
    }
    FolderAway(const FolderAway&) = delete;
    FolderAway& operator=(const FolderAway&) = delete;

    FilePath home;
    FilePath away = FilePath(home) += "-away";
};

TEST_CASE("A medal and a setting that could not be saved are saved later") {
    GoalVisit visit(two_return_court);
    visit.tap(Key::enter, 2);
    {
        const FolderAway trouble(visit.home.folder);
        visit.tap(Key::m);
        visit.tap(Key::space);  // a notice waits while a person steers
        CHECK(visit.sees("cannot be saved for now"));
        visit.tap(Key::space);
        visit.wait_until_still();
    }
    REQUIRE(visit.saved() == Record{});
    SECTION("while the game waits") {
        visit.screens.keep_up(0);
    }
    SECTION("on leaving") {
        visit.send(QuitRequest{});
    }
    SECTION("when the window is hidden") {
        visit.send(Visibility{false});
    }
    CHECK(visit.saved() == Record{.unaided = {Medal::silver, 2}});
    CHECK(Profile(visit.home.folder).load_settings().muted);
    CHECK_FALSE(visit.app().profile.has_unsaved());
}

TEST_CASE("A medal is not new if another copy has saved a better one during the game") {
    const bool has_rival_copy = GENERATE(false, true);
    GoalVisit visit(two_return_court);
    visit.tap(Key::enter, 2);
    const std::string key = record_key(visit.game().court(), visit.courts());
    if (has_rival_copy) Profile(visit.home.folder).add_game(key, {.unaided = {Medal::gold, 1}});
    visit.wait_until_still();
    CHECK(visit.sees("A new medal") == !has_rival_copy);
}

}  // namespace
}  // namespace pong
