#include "storage/links/link.hpp"

#include "game/games.hpp"
#include "game/replay/playback.hpp"
#include "storage/links/page_address.hpp"
#include "storage/scratch.hpp"
#include "storage/text.hpp"

namespace pong {
namespace {

const std::string some_page = "https://some-long-user-name.example.org/pong/";

Replay computers_replay(const Court& court, PlayerKind who, int seconds) {
    const Setup setup{court, {{who, who}}, 1};
    Session session(setup, make_seats(setup));
    Recorder recorder(session);
    while (session.match.tick < Tick{seconds} * ticks_per_second && !session.is_over()) {
        session.tick();
        recorder.add_tick(session);
    }
    return recorder.replay(session.match);
}

TEST_CASE("A link's data is raw deflate in base64url with no padding") {
    // A stored block of RFC 1951, 3.2.4: 01, the length 0004 and its complement, and then "pong".
    CHECK(read_link("#court=AQQA-_9wb25n").text == "pong");
}

TEST_CASE("A mistyped link that still unpacks is said to be damaged") {
    CHECK_THROWS_WITH(court_in(read_link("#court=AQQA-_9wb25m")), Catch::Contains("link is damaged"));
    CHECK_THROWS_WITH(replay_in(read_link("#replay=AQQA-_9wb25m")), Catch::Contains("link is damaged"));
}

TEST_CASE("A link with any one character mistyped is refused, unless it still holds the same text") {
    const Link link = link_to(load_court("solo"));
    const std::string text = link_text(link, "");
    for (std::size_t at = std::string_view("#court=").size(); at < text.size(); ++at) {
        for (const char slip : {'A', 'l', '0', '_'}) {
            const std::string mistyped = std::string(text).replace(at, 1, 1, slip);
            std::string source = link.text;
            refusal_of([&] { source = court_in(read_link(mistyped)).source; });
            REQUIRE(source == link.text);
        }
    }
}

TEST_CASE("Every built-in court fits in a chat message, and comes out of its link as it went in") {
    for (const CourtEntry& entry : list_courts({}, Listing::all)) {
        Link link = link_to(entry.court.value());
        link.challenge = {largest_seed, 1000, "Quick Otter", PlayerKind::expert, true};
        const std::string text = link_text(link, some_page);
        CAPTURE(entry.id);
        CHECK(text.size() < 2000);
        CHECK(text.starts_with(some_page + "#court="));
        CHECK(court_in(read_link(text)).source == entry.court.value().source);
        CHECK(read_link(text).challenge == link.challenge);
    }
}

TEST_CASE("A court that goes by its file's name keeps that name in a link") {
    const Court court = parse_court("\xEF\xBB\xBFsize = [800, 600]", "Ice house.toml");
    CHECK(court_in(read_link(link_text(link_to(court), ""))).name == "Ice house");
}

TEST_CASE("A link is found in a message, and a site's own additions are passed over") {
    const Link link = link_to(load_court("solo"));
    const std::string text = link_text(link, some_page);
    for (const std::string& message :
         {"Try <" + text + ">!", "(" + text + ").\nBye", text + "&utm_source=chat", "“" + text + "”"}) {
        CHECK(has_link(message));
        CHECK(read_link(message).text == link.text);
        CHECK_FALSE(read_link(message).challenge);
    }
    CHECK_FALSE(has_link("http://192.0.2.14:47072/#join=K7M2-QX9P"));
}

TEST_CASE("A link that a mail program has wrapped is put together again") {
    Link link = link_to(load_court("classic"));
    if (GENERATE(false, true)) link.challenge = {12, 34, "Zoë Otter", PlayerKind::hard};
    const std::string line_end = GENERATE("\n", "\r\n> > ");
    const std::string text = link_text(link, some_page);
    for (std::size_t width = 60; width <= 132; ++width) {
        std::string mail = "Try this:" + line_end;
        for (std::size_t at = 0; at < text.size(); at += width) mail += text.substr(at, width) + line_end;
        CAPTURE(width);
        const Link read = read_link(mail + line_end + "Bye for now");
        REQUIRE(read.text == link.text);
        REQUIRE(read.challenge == link.challenge);
    }
}

TEST_CASE("A word on the line after a link is no part of it") {
    Link link = link_to(load_court("classic"));
    if (GENERATE(false, true)) link.challenge = {12, 34, "Ann"};
    const Link read = read_link(link_text(link, some_page) + "\nBye");
    CHECK(read.text == link.text);
    CHECK(read.challenge == link.challenge);
}

TEST_CASE("A link that is cut anywhere before the name says that it was cut short") {
    Link link = link_to(load_court("classic"));
    link.challenge = {12, 34, "Ann", PlayerKind::hard};
    const std::string text = link_text(link, "");
    for (std::size_t size = std::string_view("#court=").size(); size <= text.find("Ann", text.find("&by="));
         ++size) {
        if (size == text.find('&')) continue;  // that is a whole link, to the court alone
        CAPTURE(size);
        CHECK(mentions(refusal_of([&] { read_link(text.substr(0, size)); }), "cut short"));
    }
}

TEST_CASE("A challenge is refused if its numbers or its opponent are none of ours") {
    const std::string court = link_text(link_to(load_court("classic")), "");
    for (const char* rest :
         {"&seed=-1&beat=1&by=A", "&seed=9007199254740992&beat=1&by=A", "&seed=1&beat=1e3&by=A",
          "&seed=1&beat=-2147483648&by=A", "&seed=1&beat=1&against=pipe&by=A", "&seed=1&beat=1&by=A%4",
          "&seed=1&beat=1&by=%-1"})
        CHECK(mentions(refusal_of([&] { read_link(court + rest); }), "damaged"));
}

TEST_CASE("A challenger's name is one short line of text") {
    Link link = link_to(load_court("solo"));
    link.challenge = {.name = "Zoë & #court=1%"};
    CHECK(read_link(link_text(link, "")).challenge == link.challenge);
    link.challenge = {.name = "A\nB\x1b" + std::string(100, 'c')};
    const std::string name = read_link(link_text(link, "")).challenge.value().name;
    CHECK(name.starts_with("A B c"));
    CHECK(characters(name).size() <= 24);
}

TEST_CASE("A link unpacks no further than a file may be long") {
    const auto refusal = [](LinkKind kind, std::size_t bytes) {
        return refusal_of([&] { read_link(link_text({kind, std::string(bytes, '#')}, "")); });
    };
    CHECK(refusal(LinkKind::court, 1U << 20U) == "accepted");
    CHECK(mentions(refusal(LinkKind::court, (1U << 20U) + 1), "limit of 1 MB"));
    CHECK(mentions(refusal(LinkKind::replay, (20U << 20U) + 1), "limit of 20 MB"));
    const Link crowd{LinkKind::court, "size = [800, 600]\nball.count = 99999999"};
    CHECK(mentions(refusal_of([&] { court_in(crowd); }), "ball.count"));
}

TEST_CASE("A replay's link leaves out checkpoints, and still plays to the same end") {
    const Replay whole = computers_replay(plain_match({"rules.points=1000"}), PlayerKind::still, 400);
    const Replay linked = replay_in(read_link(replay_link_text(whole, some_page).value()));
    CHECK(linked.checkpoints.size() == 3);  // the ends, and one to keep each gap within 300 s
    Playback playback(linked);
    while (!playback.has_ended()) playback.tick();
    CHECK_FALSE(playback.divergence());
    CHECK(hash(playback.match()) == hash(whole.checkpoints.back().match));
}

TEST_CASE("A replay that a chat program would cut gets no link") {
    CHECK_FALSE(replay_link_text(computers_replay(plain_match(), PlayerKind::hard, 600), ""));
}

TEST_CASE("A page's address is one that a link can start with") {
    for (const char* good : {"", "https://example.org/pong/", "HTTP://192.0.2.1:8000/?language=de"})
        CHECK(is_page_address(good));
    for (const char* bad :
         {"example.org", "https://", "javascript:1", "https://a/#b", "https://a/b c", "https://a\n"})
        CHECK_FALSE(is_page_address(bad));
}

}  // namespace
}  // namespace pong
