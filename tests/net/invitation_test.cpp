#include "net/invitation.hpp"

#include "pong/game/random.hpp"
#include "storage/files.hpp"
#include "storage/languages/language.hpp"
#include "testing.hpp"

namespace pong {

TEST_CASE("A code is read in any case, with or without its dash", "[invitation]") {
    for (const char* typed : {"K7M2QX9P", "k7m2-qx9p", " K7m2 Qx9p\r\n"})
        CHECK(clean_code(typed) == "K7M2QX9P");
    for (const char* typed : {"", "K7M2QX9", "K7M2QX9PP", "K7M2.X9P", "K7M2QXé"})
        CHECK_FALSE(clean_code(typed));
}

TEST_CASE("A drawn code uses 40 bits and no characters that look alike", "[invitation]") {
    for (unsigned bit = 0; bit < 40; ++bit) CHECK(draw_code(std::uint64_t{1} << bit) != draw_code(0));
    Random random;
    for (int draw = 0; draw < 100; ++draw) {
        const std::string code = draw_code(random.next());
        CHECK(clean_code(code) == code);
        CHECK(code.find_first_of("0O1I") == std::string::npos);
    }
}

TEST_CASE("An invitation reads back as it was written", "[invitation]") {
    const Invitation written{GENERATE("192.0.2.14", "mylaptop", "2001:db8::1", "[fe80::1%eth0]:5000"),
                             GENERATE("", "K7M2QX9P"), GENERATE(false, true)};
    const Invitation read = read_invitation(invitation_text(written));
    CHECK(read.address == written.address);
    CHECK(read.code == written.code);
    CHECK(read.uses_relay == written.uses_relay);
}

TEST_CASE("An address and a code may come alone, together or inside a message", "[invitation]") {
    CHECK(read_invitation("k7m2-qx9p").code == "K7M2QX9P");
    CHECK(read_invitation("server01").address == "server01");
    CHECK(read_invitation("192.0.2.14 abcd1234").code == "ABCD1234");
    CHECK(read_invitation("K7M2-QX9P 192.0.2.14").address == "192.0.2.14");
    CHECK(read_invitation("Your friend runs: `pong join ::1 --code=K7M2-QX9P`\n").code == "K7M2QX9P");
    for (const char* typed : {" ", "a --code", "a --code 123", "a K7M2QX9P b", "a:0", "--port 5"})
        CHECK_THROWS_AS(read_invitation(typed), BadInput);
}

TEST_CASE("A link names a host by its port, and a relay by https", "[invitation]") {
    const auto read = [](const char* link) { return invitation_text(read_invitation(link)); };
    CHECK(read("http://192.0.2.14:47072/#join=K7M2-QX9P") == "pong join 192.0.2.14:47072 --code K7M2-QX9P");
    CHECK(read("192.0.2.14:5000/#join=K7M2-QX9P") == "pong join 192.0.2.14:5000 --code K7M2-QX9P");
    CHECK(read("http://[2001:db8::1]:5000/#join=K7M2QX9P") ==
          "pong join \"[2001:db8::1]:5000\" --code K7M2-QX9P");
    CHECK(read("https://[2001:db8::1]/#join=K7M2QX9P") == "pong join --relay 2001:db8::1 --code K7M2-QX9P");
    CHECK(read("https://pong.example:8443/#join=K7M2QX9P") ==
          "pong join --relay pong.example --code K7M2-QX9P");
    CHECK(read("#join=K7M2-QX9P") == "pong join --code K7M2-QX9P");
}

TEST_CASE("A link is found in what people paste", "[invitation]") {
    const std::string pasted = GENERATE(
        "https://pong.example/#join=K7M2-QX9P", "  HTTPS://Pong.Example/#JOIN=k7m2-qx9p\r\n",
        "Come and join me: https://pong.example/#join=K7M2-QX9P. Be quick!",
        "<https://pong.example#join=K7M2QX9P>", "[a game](https://pong.example/#join=K7M2-QX9P)",
        "“pong.example/#join=K7M2-QX9P”,", "_https://pong.example/play/?from=chat#join=K7M2-QX9P&x=1_",
        "https://pong.example/\n#join=K7M2-\nQX9P", "\u200Ehttps://pong.example/#join=K7M2\u2011QX9P\u200E",
        "See https://other.example https://pong.example/#join=K7M2-QX9P",
        "https://mail.example/out?to=https%3A%2F%2Fpong.example%2F%23join%3DK7M2-QX9P&id=7",
        "pong join 'https://pong.example/#join=K7M2-QX9P'", "https://pong.example K7M2-QX9P");
    CAPTURE(pasted);
    CHECK(invitation_text(read_invitation(pasted)) == "pong join --relay pong.example --code K7M2-QX9P");
}

TEST_CASE("A link that is cut short anywhere is said to be", "[invitation]") {
    const std::string link = "http://192.0.2.14:47072/#join=K7M2-QX9P";
    for (std::size_t length = std::string_view("http://").size(); length < link.size(); ++length) {
        for (const char* end : {"", "…", "... see you"}) {
            const std::string pasted = "Play me: " + link.substr(0, length) + end;
            CAPTURE(pasted);
            CHECK_THROWS_WITH(
                read_invitation(pasted),
                std::string(
                    "the link is cut short; a whole one ends in #join= and a code such as K7M2-QX9P"));
        }
    }
    for (const char* wrong : {"http://a:5/#join=K7M2-QX9PP", "http://a:0/#join=K7M2-QX9P",
                              "http://a@b:5/#join=K7M2-QX9P", "http:///#join=K7M2-QX9P"})
        CHECK_THROWS_AS(read_invitation(wrong), BadInput);
}

TEST_CASE("A relay is named by its address or by its page's", "[invitation]") {
    for (const char* typed : {" pong.example ", "pong.example/", "https://pong.example",
                              "https://Pong.example:8443/#join=K7M2-QX9P"})
        CHECK(read_relay_address(typed) == "pong.example");
    for (const char* typed : {"192.0.2.9:5000", "http://192.0.2.9:5000/"})
        CHECK(read_relay_address(typed) == "192.0.2.9:5000");
    for (const char* typed : {"", "two words", "https://", "name:x"})
        CHECK_THROWS_AS(read_relay_address(typed), BadInput);
}

TEST_CASE("An address splits into its host and port", "[invitation]") {
    const auto split = [](const char* typed) {
        const HostAndPort parts = split_address(typed, 9);
        return parts.host + " " + std::to_string(parts.port);
    };
    CHECK(split("name") == "name 9");
    CHECK(split("name:65535") == "name 65535");
    CHECK(split("::1") == "::1 9");
    CHECK(split("[::1]") == "::1 9");
    CHECK(split("[::1]:80") == "::1 80");
    for (const char* typed : {"", ":80", "name:", "name:65536", "name:x", "[::1", "[]", "http://name", "a b"})
        CHECK_THROWS_AS(split(typed), BadInput);
}

TEST_CASE("A bad code is refused in the player's language, in a link or out of one", "[invitation]") {
    const Speaking german(best_language(std::vector<std::string>{"de"}));
    for (const char* typed : {"#join=K7M2QX9PP", "--code K7M2", "192.0.2.14 K7M2"})
        CHECK_THROWS_WITH(read_invitation(typed), Catch::StartsWith("ein Code hat acht"));
}

TEST_CASE("A mistyped number is refused, and not taken for a name or for another machine", "[invitation]") {
    for (const char* typed :
         {"0.0.0.0", "255.0.10.199:80", "1st.example", "1:2:3:4:5:6:7:8", "::ffff:1.2.3.4"})
        CHECK_NOTHROW(split_address(typed, 9));
    for (const char* typed : {"47072", "192.168.1", "192.168.1.", "192.168..1", "192.168.1.256",
                              "192.168.1.010", "192.168.1.1.5000", "192.168.1.1:1:2"})
        CHECK_THROWS_AS(split_address(typed, 9), BadInput);
}

}  // namespace pong
