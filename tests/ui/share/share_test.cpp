#include "ui/features/share/share.hpp"

#include "storage/exports/replay_file.hpp"
#include "storage/links/page_address.hpp"
#include "ui/features/lab/lab_screen.hpp"
#include "ui/features/replay/replay_screen.hpp"
#include "ui/features/replay/seeking.hpp"
#include "ui/fit.hpp"
#include "ui/goals/goal_courts.hpp"

namespace pong {
namespace {

struct LinkVisit : Visit {
    explicit LinkVisit(const std::string& link) { paste(link); }

    void paste(const std::string& text) {
        app().clipboard->write(text);
        send(ClipboardKey::paste);
    }
    void play_to_the_end() {
        click("Play");
        wait_until_still();
    }
    std::vector<FilePath> courts() { return toml_files_in(app().profile.folder("courts")); }
};

std::string court_link(std::string_view text, const std::optional<Challenge>& challenge = {}) {
    return link_text({LinkKind::court, std::string(text), challenge}, "https://example.org/");
}

std::string copied_link(Visit& visit) {
    visit.click("Copy link");
    return visit.app().clipboard->read();
}

TEST_CASE("A result sends a challenge, and the friend sends an answer back") {
    GoalVisit sender(two_return_court);
    sender.app().settings.name = "Ann";
    sender.finish();
    const std::int64_t seed = sender.game().setup().seed;
    sender.click_on_result("Challenge");
    CHECK(sender.sees("on trust"));

    LinkVisit other(copied_link(sender));
    other.app().settings.name = "Bo";
    CHECK(other.sees("Beat Ann: 2 returns"));
    CHECK(other.sees("on trust"));
    other.play_to_the_end();
    CHECK(other.sees("Level with Ann (2 returns)"));
    other.click("Try again");
    CHECK(other.sees("To beat: 2 returns"));
    CHECK(other.game().setup().seed == seed);
    other.wait_until_still();
    other.click("Send it back");
    CHECK(read_link(copied_link(other)).challenge == Challenge{seed, 2, "Bo"});
}

TEST_CASE("Less beats a task's figure, and more beats a run's or a match's") {
    const std::string task(two_return_court);
    const std::string run =
        "size = [1200, 600]\nedges.left = 'goal'\npaddle1.position = [43, 100]\n"
        "ball = { position = [600, 500], velocity = [-900, 0] }\nrules.kind = 'survival'";
    const std::string match(rival_court.substr(0, rival_court.find("goal = { task")));
    const auto [court, figure, verdict] = GENERATE_REF(
        table<std::string, int, std::string>({{task, 3, "You beat Ann (3 returns)"},
                                              {task, 1, "Still to beat: Ann (1 return)"},
                                              {run, 4, "Still to beat: Ann (4 returns)"},
                                              {match, -2, "You beat Ann (2 points behind)"},
                                              {match, 2, "Still to beat: Ann (2 points ahead)"}}));
    LinkVisit visit(court_link(court, Challenge{7, figure, "Ann"}));
    visit.play_to_the_end();
    INFO(visit.words());
    CHECK(visit.sees(verdict));
    CHECK(visit.focused() == (verdict.starts_with("You") ? "Send it back" : "Try again"));
}

TEST_CASE("A challenge is played against the sender's opponent, and tells of an assist") {
    Visit sender(plain_match({"rules.points=1", "rules.win_by=1"}), PlayerKind::human, PlayerKind::hard);
    sender.app().settings.large_paddle = true;
    sender.wait_until_still();
    sender.click_on_result("Challenge");
    LinkVisit other(copied_link(sender));
    CHECK(other.sees("with an assist"));
    other.click("Play");
    CHECK(other.game().setup().players[Player::two] == PlayerKind::hard);
}

TEST_CASE("A game with no figure shares its court, and no challenge") {
    Visit visit(plain_match({"rules.points=1", "rules.win_by=1"}), PlayerKind::human, PlayerKind::human);
    visit.wait_until_still();
    CHECK_FALSE(visit.offers("Challenge"));
    visit.click("Share");
    CHECK_FALSE(read_link(copied_link(visit)).challenge);
}

TEST_CASE("A link sets no record, even if it holds a built-in court to the letter") {
    LinkVisit visit(court_link(load_court("classic").source));
    visit.play_to_the_end();
    visit.click("Rematch");
    visit.wait_until_still();
    CHECK_FALSE(visit.sees("changed court"));
    visit.send(QuitRequest{});
    CHECK(Profile(visit.home.folder).record("classic").against.empty());
    CHECK(Profile(visit.home.folder).record("classic").best == 0);
}

TEST_CASE("A linked court is stored only when it is kept, and replaces no other") {
    const std::string name = GENERATE("Mine", "classic", "../courts/mine");
    LinkVisit visit(court_link("name = '" + name + "'\nsize = [800, 600]"));
    CHECK(visit.courts().empty());
    visit.home.write("courts/mine.toml", "size = [900, 600]");
    visit.click("Keep this court");
    CHECK(visit.courts().size() == 2);
    CHECK(visit.home.read("courts/mine.toml") == "size = [900, 600]");
    CHECK(load_court("classic", visit.app().profile.folder("courts")).source == load_court("classic").source);
    CHECK_FALSE(visit.offers("Keep this court"));
}

TEST_CASE("Editing a linked court and saving it replaces no other") {
    LinkVisit visit(court_link("name = 'Mine'\nsize = [800, 600]"));
    visit.home.write("courts/mine.toml", "name = \"Mine\"\nsize = [900, 600]\n");
    visit.click("Edit this court");
    visit.click("Save");
    CHECK(visit.courts().size() == 2);
    CHECK(visit.home.read("courts/mine.toml") == "name = \"Mine\"\nsize = [900, 600]\n");
}

TEST_CASE("A link's words stay text") {
    LinkVisit visit(court_link(
        "name = \"{count} %s\\n<b>\"\n" + std::string(two_return_court.substr(two_return_court.find("size"))),
        Challenge{1, 3, "{figure} {"}));
    CHECK(visit.sees("{count} %s <b>"));
    CHECK(visit.sees("Beat {figure} {: 3 returns"));
}

TEST_CASE("A paste of a cut link says so, and one of other text does nothing") {
    LinkVisit visit("Hello");
    CHECK(visit.app().notice.empty());
    visit.paste(court_link(two_return_court).substr(0, 100));
    CHECK(visit.sees("cut short"));
    CHECK(visit.is_on<TitleScreen>());
}

TEST_CASE("A linked experiment opens in the lab") {
    LinkVisit visit(court_link(load_court("lab-head-on").source));
    visit.click("Play");
    CHECK(visit.is_on<LabScreen>());
}

TEST_CASE("A link starts with the page setting, or else with the page that the game is in") {
    Visit visit;
    const auto link = [&] {
        visit.screens.go(screen_for_sharing(load_court("solo"), visit.app()));
        return copied_link(visit);
    };
    if (page_address({}).empty()) {
        CHECK(link().starts_with("#court="));
        CHECK(visit.sees("paste the link"));
        visit.app().features.of<OwnPage>().address = "http://192.0.2.1/";
        CHECK(link().starts_with("http://192.0.2.1/#court="));
    }
    visit.app().settings.page = "https://example.org/pong/";
    CHECK(link().starts_with("https://example.org/pong/#court="));
}

TEST_CASE("A short replay is shared as a link, with each of its points to jump to") {
    Visit sender(plain_match({"rules.points=3"}));
    sender.wait_until_still();
    const Replay replay = sender.game().replay();
    sender.click("Share");
    sender.click("Replay");
    LinkVisit other(copied_link(sender));
    REQUIRE(other.is_on<ReplayScreen>());
    CHECK(marks_of(other.game().replay()) == marks_of(replay));
    other.click("Share");
    CHECK(copied_link(other) == sender.app().clipboard->read());
}

TEST_CASE("A replay that is too long for a link says so, and is saved once") {
    Visit visit(plain_match(), PlayerKind::hard, PlayerKind::hard);
    visit.wait(300 * ticks_per_second);
    visit.tap(Key::escape);
    visit.click("Share");
    for (const char* kind : {"Replay", "Court", "Replay"}) visit.click(kind);
    CHECK(visit.sees("too long for a link"));
    CHECK_FALSE(visit.offers("Copy link"));
    const std::vector<FilePath> files = toml_files_in(visit.app().profile.folder("replays"));
    REQUIRE(files.size() == 1);
    CHECK(load_replay(files.front()).length() == Tick{300} * ticks_per_second);
}

TEST_CASE("A challenge, its result and its answer fit every window") {
    LinkVisit visit(court_link(two_return_court, Challenge{1, 3, "Quick Otter"}));
    visit.app().settings.page = "https://example.org/";
    check_fit(visit);
    visit.play_to_the_end();
    check_fit(visit);
    visit.click("Send it back");
    check_fit(visit);
}

}  // namespace
}  // namespace pong
