#include "storage/languages/language.hpp"

#include "storage/courts/court_library.hpp"
#include "storage/languages/court_words.hpp"
#include "storage/languages/plural_rule.hpp"
#include "storage/languages/tr.hpp"
#include "testing.hpp"

namespace pong {
namespace {

Language best_of(const std::vector<std::string>& wishes) {
    return best_language(wishes);
}

TEST_CASE("The first wish that the game speaks is chosen, in any country's form") {
    CHECK(best_of({"de_AT.UTF-8"}).code == "de");
    CHECK(best_of({"", "tlh", "pt-PT", "de"}).code == "pt_BR");
    CHECK(best_of({"en-GB", "uk"}).code == "en");
    CHECK(best_of({"C"}).code == "en");
}

TEST_CASE("The plural rule of a language that is not shipped is followed") {
    const auto forms = [](std::string_view rule) {
        std::string found;
        for (const unsigned count : {0U, 1U, 2U, 5U, 12U, 22U, 101U, 103U})
            found += std::to_string(plural_form(rule, count));
        return found;
    };
    const std::string polish = "(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);";
    const std::string arabic =
        "n==0 ? 0 : n==1 ? 1 : n==2 ? 2 : n%100>=3 && n%100<=10 ? 3 : n%100>=11 ? 4 : 5;";
    CHECK(forms(polish) == "20122121");
    CHECK(forms(arabic) == "01234453");
    CHECK(forms("0;") == "00000000");
    CHECK(forms("!(n - 1 - 1)") == "00100000");
}

TEST_CASE("A count takes its language's form") {
    const auto balls = [](int count) { return tr_count("{count} ball", "{count} balls", count); };
    CHECK(balls(0) == "0 balls");
    const Speaking french(best_of({"fr"}));
    CHECK(balls(0) == "0 balle");
    const Speaking ukrainian(best_of({"uk"}));
    CHECK(balls(21) == "21 м’яч");
    CHECK(balls(3) == "3 м’ячі");
    CHECK(balls(11) == "11 м’ячів");
}

TEST_CASE("A sentence with no translation stays in English") {
    const Speaking german(best_of({"de"}));
    CHECK(tr("No catalogue has {this}", {{"this", "{that}"}}) == "No catalogue has {that}");
    CHECK(tr_count("{count} yak", "{count} yaks", 2) == "2 yaks");
    CHECK(tr("").empty());
}

TEST_CASE("A number takes its language's decimal mark") {
    CHECK(tr_number("-2.5 m/s") == "-2.5 m/s");
    const Speaking german(best_of({"de"}));
    CHECK(tr_number("-2.5 m/s") == "-2,5 m/s");
}

TEST_CASE("A message is shown translated and printed in English, with the messages inside it") {
    const Speaking german(best_of({"de"}));
    const Message message = tr_later("{name} has left.", {{"name", tr_later("The other player")}});
    CHECK(message.english == "The other player has left.");
    CHECK(message.translated() == "Dein Gegenüber ist gegangen.");
}

TEST_CASE("A built-in court's words are translated, and a user's are not") {
    const Speaking german(best_of({"de"}));
    Court court = load_court("mirror", {}, std::vector<std::string>{"rules.points=3"});
    CHECK(tr_court(court, court.name) == "Spiegel");
    court.description = "Settings";
    CHECK(tr_court(court, court.name) == "Mirror");
    CHECK(tr_court(court, court.description) == "Settings");
}

}  // namespace
}  // namespace pong
