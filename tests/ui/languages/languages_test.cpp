#include "sdl/user_folder.hpp"
#include "storage/courts/court_library.hpp"
#include "ui/features/opening.hpp"
#include "ui/fit.hpp"
#include "ui/menus/language_screen.hpp"

namespace pong {
namespace {

TEST_CASE("The game follows the system's language until the title changes it") {
    Visit visit;
    visit.app().features.of<LanguageWishes>().system = {"fr_CA"};
    speak_chosen_language(visit.app());
    visit.click("Français");
    CHECK(visit.sees("Traduit par un modèle"));
    visit.click("Deutsch");
    CHECK((visit.offers("Spielen") && visit.sees("Klassisch")));
    CHECK(Profile(visit.home.folder).load_settings().language == "de");
    visit.click("Deutsch");
    visit.click("Wie dieses Gerät");
    CHECK(visit.offers("Jouer"));
    CHECK(visit.app().settings.language.empty());
}

#ifndef _WIN32
TEST_CASE("LANGUAGE, LC_ALL and LC_MESSAGES outrank LANG, in that order") {
    setenv("LANG", "en_US.UTF-8", 1);
    for (const char* name : {"LANGUAGE", "LC_ALL"}) unsetenv(name);
    setenv("LC_MESSAGES", "de_DE.UTF-8", 1);
    CHECK(best_language(system_languages()).code == "de");
    setenv("LC_ALL", "fr_FR.UTF-8", 1);
    CHECK(best_language(system_languages()).code == "fr");
    setenv("LANGUAGE", "tlh:uk:en", 1);
    CHECK(best_language(system_languages()).code == "uk");
    for (const char* name : {"LANGUAGE", "LC_ALL", "LC_MESSAGES"}) unsetenv(name);
}
#endif

TEST_CASE("A language that is asked for lasts one run, and gives way to a choice") {
    Visit visit;
    visit.app().settings.language = "de";
    visit.app().features.of<LanguageWishes>().asked = "es";
    speak_chosen_language(visit.app());
    visit.click("Español");
    CHECK(visit.app().settings.language == "de");
    visit.click("English");
    CHECK(visit.offers("Play"));
}

TEST_CASE("The lab shows a language's decimal mark, and its files are the same in every language") {
    std::set<std::vector<std::string>> exports;
    for (const Language& language : all_languages()) {
        const Speaking speaking(language);
        Visit visit;
        visit.screens.go(screen_for_link("experiment", "head-on", visit.app()));
        CHECK(visit.sees(tr_number("3.00")));
        CHECK(visit.sees(".00") == (tr_number(".") == "."));
        visit.tap(Key::space);
        visit.wait(2 * ticks_per_second);
        std::vector<std::string> files;
        visit.app().host.download = [&](const FilePath& file) { files.push_back(read_file(file, 1)); };
        visit.tap(Key::e);
        CHECK(files.size() == 2);
        exports.insert(files);
    }
    CHECK(exports.size() == 1);
}

TEST_CASE("The fonts have every letter of every language") {
    Glyphs font;
    for (const Language& language : all_languages()) {
        const std::string text =
            read_file(FilePath(PONG_SOURCE_DIR) / "assets/languages" /
                          (language.code == "en" ? "pong.pot" : std::string(language.code) + ".po"),
                      1);
        const std::vector<std::string_view> letters = characters(text);
        for (const std::string_view letter : std::set(letters.begin(), letters.end())) {
            CAPTURE(language.code, letter);
            CHECK((letter == "\n" || font.has(code_point(letter))));
        }
    }
}

// `check_fit` changes the language of an open screen, which leaves the words that it made as it opened.
TEST_CASE("Screens that are opened in each language fit a phone either way up") {
    const Language language = GENERATE(from_range(all_languages()));
    const Speaking speaking(language);
    Visit visit;
    const auto check_on_phone = [&] {
        for (const Vec2 size : {Vec2{360, 640}, Vec2{640, 360}}) {
            INFO(size.x << " x " << size.y << " in " << language.code);
            visit.screens.resize(canvas_size_for(size, Growth::slowly));
            check_text(visit.screens.draw(1));
            check_by_finger(visit);
        }
    };
    check_on_phone();
    for (const std::string& label : {tr("Change"), tr("Tour"), tr("Make"), tr("Physics"), tr("Records")}) {
        visit.click(label);
        check_on_phone();
        visit.screens.go(GoBack{});
    }
    for (const char* court : {"classic", "solo", "tour-first-wall"}) {
        visit.play(person_against(PlayerKind::hard, load_court(court), 1));
        visit.tap(Key::enter);
        visit.wait_until_still();
        check_on_phone();
        visit.screens.go(GoBack{});
    }
}

}  // namespace
}  // namespace pong
