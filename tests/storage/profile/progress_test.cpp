#include "storage/courts/court_library.hpp"
#include "storage/profile/profile.hpp"
#include "storage/scratch.hpp"
#include "storage/text.hpp"

namespace pong {
namespace {

/// One copy of the game, with its folder.
struct GameCopy {
    Scratch home;
    Profile profile{home.folder};

    void win(int games) {
        for (int game = 0; game < games; ++game)
            profile.add_game("classic", {5, {{PlayerKind::easy, {1, 0}}}});
    }
    int wins() const { return Profile(home.folder).record("classic").against[PlayerKind::easy].wins; }
    std::string take(const GameCopy& other) { return take(other.profile.progress_text()); }
    std::string take(const std::string& text) { return profile.import_progress(text, "p.toml"); }
    FilePath courts() const { return home.folder / "courts"; }
};

TEST_CASE("Progress carried to and fro counts each game once") {
    GameCopy page;
    GameCopy desktop;
    page.win(2);
    desktop.win(3);
    const std::string early = page.profile.progress_text();
    CHECK(desktop.take(early) == "Imported records on 1 court, and 0 new courts.");
    CHECK(desktop.take(early) == "You already have all that is in this file.");
    CHECK(desktop.wins() == 5);
    page.take(desktop);
    page.win(1);
    desktop.win(1);
    for (int round = 0; round < 2; ++round) {
        desktop.take(page);
        page.take(desktop);
        page.take(early);
    }
    CHECK(desktop.wins() == 7);
    CHECK(page.wins() == 7);
}

TEST_CASE("Progress brings a medal with its court, and keeps a better one") {
    GameCopy from;
    GameCopy to;
    const std::string text = "\xEF\xBB\xBF# \"\"\" ''' \\ é\r\nsize = [7, 5]\r\n";
    const std::string key =
        record_key(load_court(from.home.write("courts/Mój kort.toml", text)), from.courts());
    from.profile.add_game(key, {.unaided = {Medal::silver, 9}, .assisted = {Medal::silver, 8}});
    to.profile.add_game(key, {.assisted = {Medal::gold, 3}});
    to.take(from);
    CHECK(to.home.read("courts/Mój kort.toml") == text);
    CHECK(to.profile.record(key) == Record{.unaided = {Medal::silver, 9}, .assisted = {Medal::gold, 3}});
}

TEST_CASE("Progress never overwrites a court, nor brings one twice") {
    GameCopy one;
    GameCopy two;
    one.home.write("courts/mine.toml", "size = [7, 5]");
    two.home.write("courts/Mine.toml", "size = [8, 5]");
    for (int round = 0; round < 2; ++round) {
        one.take(two);
        two.take(one);
    }
    CHECK(one.home.read("courts/mine.toml") == "size = [7, 5]");
    CHECK(one.home.read("courts/Mine-2.toml") == "size = [8, 5]");
    CHECK(toml_files_in(one.courts()).size() == 2);
    CHECK(toml_files_in(two.courts()).size() == 2);
}

TEST_CASE("Progress can name a court anything, and it lands in the courts folder") {
    const auto [name, stem] =
        GENERATE(table<std::string, std::string>({{"../settings", "settings"},
                                                  {"/a/b", "a-b"},
                                                  {R"(C:\..\a)", "C--..-a"},
                                                  {"..", "court"},
                                                  {"", "court"},
                                                  {"NUL", "court-NUL"},
                                                  {"Classic", "Classic-2"},
                                                  {std::string("a\0\nb", 4), "a  b"},
                                                  {std::string(300, 'a'), std::string(55, 'a') + "…"}}));
    GameCopy copy;
    copy.take(text_of(CarriedProgress{{}, {{name, "size = [7, 5]"}}}));
    CHECK(copy.home.read("courts/" + stem + ".toml") == "size = [7, 5]");
}

TEST_CASE("Progress may be a plain records file of any format, as an editor may have saved it") {
    const std::string text = sample(GENERATE("records-1.toml", "records-2.toml"));
    GameCopy copy;
    copy.win(1);
    copy.take(text);
    copy.take("\xEF\xBB\xBF\r\n" + upper_case(text));
    CHECK(copy.wins() == 5);
    CHECK(copy.profile.record("solo").best == 41);
}

TEST_CASE("Progress is told from other files") {
    CHECK(holds_progress(Profile().progress_text()));
    for (const char* name : {"settings-2.toml", "court-1-classic.toml", "replay-1-classic.toml"})
        CHECK_FALSE(holds_progress(sample(name)));
}

TEST_CASE("Progress with a mistake is refused whole, and the message says why") {
    const std::string good =
        "[[own_court]]\nname = 'a'\ntext = 'size = [7, 5]'\n[[record]]\ncourt = 'a'\nbest = 1\n";
    const auto [text, words] =
        GENERATE_COPY(table<std::string, std::string>({{"", "p.toml: this is neither"},
                                                       {"version = 99\nnew = 1\n" + good, "newer Pong"},
                                                       {good + "easy.wins = -1", "p.toml:7"},
                                                       {good + "[[own_court]]\nname = 'b'", "text"},
                                                       {good + "[[rec", "p.toml:7"}}));
    GameCopy copy;
    CHECK(mentions(refusal_of([&, text = text] { copy.take(text); }), words));
    CHECK(std::filesystem::is_empty(copy.home.folder));
}

TEST_CASE("Progress that cannot be saved is refused") {
    const Scratch home;
    Profile profile(home.folder / "missing");
    CHECK(mentions(refusal_of([&] { profile.import_progress(sample("records-2.toml"), "p.toml"); }),
                   "p.toml could not be imported: cannot write in"));
}

}  // namespace
}  // namespace pong
