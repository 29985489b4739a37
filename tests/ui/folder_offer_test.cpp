#include "sdl/user_folder.hpp"
#include "ui/fit.hpp"

namespace pong {
namespace {

/// At a paused game on a desktop, whose file manager only notes what it is asked.
struct DesktopVisit : Visit {
    DesktopVisit() : Visit(court_named("classic")) {
        app().host.open_folder = [this](const FilePath& folder) {
            opened.push_back(folder);
            return has_file_manager;
        };
        wait(200);
        tap(Key::space);
    }

    std::vector<FilePath> opened;
    bool has_file_manager = true;
};

TEST_CASE("After a save, any device opens the folder") {
    DesktopVisit visit;
    visit.tap(Key::e);
    check_fit(visit);
    const Vec2 button = visit.find("Open the folder").value().box().centre();
    CHECK(visit.opened.empty());
    visit.tap(Key::e);
    visit.tap(PadButton::y);
    visit.click(button);
    visit.touch(button);
    CHECK(visit.opened == std::vector(4, visit.home.folder / "replays"));
    CHECK(toml_files_in(visit.home.folder / "replays").size() == 1);
}

TEST_CASE("The offer of a folder goes with its notice") {
    DesktopVisit visit;
    visit.tap(Key::e);
    visit.tap(Key::down);
    visit.app().notice = "Something else.";
    CHECK_FALSE(visit.sees("Open the folder"));
    visit.tap(Key::e);
    CHECK(visit.opened.empty());
}

TEST_CASE("An export offers its folder too, and names it if it cannot be opened") {
    DesktopVisit visit;
    visit.has_file_manager = false;
    visit.tap(Key::tab);
    visit.tap(Key::e, 2);
    CHECK(visit.opened == std::vector{visit.home.folder / "exports"});
    CHECK(visit.sees("could not be opened"));
}

TEST_CASE("A folder's URL escapes all that could mean something else") {
    CHECK(file_url(path_from("/home/Zoë B/50% #1?/a;b&'c'")) ==
          "file:///home/Zo%C3%AB%20B/50%25%20%231%3F/a%3Bb%26%27c%27");
#ifdef _WIN32
    CHECK(file_url("C:\\My Games") == "file:///C:/My%20Games");
    CHECK(file_url("\\\\school\\home") == "file://school/home");
#endif
}

}  // namespace
}  // namespace pong
