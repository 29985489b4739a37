#include "storage/courts/fingerprint.hpp"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <algorithm>
#include <array>
#include <string>

#include "pong/game/random.hpp"
#include "storage/text.hpp"

namespace pong {
namespace {

constexpr auto keys_for_show =
    std::to_array<std::string_view>({"name", "description", "look", "colours", "units", "question"});

/// Facts that hold on any court that does not say otherwise.
constexpr auto usual_facts = std::to_array<std::string_view>({"gravity=0",
                                                              "restitution=1",
                                                              "drag=0",
                                                              "lift=0",
                                                              "pace=1",
                                                              "edges",
                                                              "edges.left=wall",
                                                              "edges.right=wall",
                                                              "edges.bottom=wall",
                                                              "edges.top=wall",
                                                              "ball",
                                                              "ball.spread=0",
                                                              "ball.count=1",
                                                              "ball.limit=0",
                                                              "ball.spin=0",
                                                              "paddle1.side=left",
                                                              "paddle1.bounce=mirror",
                                                              "paddle1.aim=0.6",
                                                              "paddle1.grace=0",
                                                              "paddle1.swing=0",
                                                              "paddle2.bounce=mirror",
                                                              "paddle2.aim=0.6",
                                                              "paddle2.grace=0",
                                                              "paddle2.swing=0",
                                                              "rules",
                                                              "rules.kind=free",
                                                              "rules.points=11",
                                                              "rules.win_by=2",
                                                              "rules.speed_up=1",
                                                              "rules.serve=random",
                                                              "rules.wait=1"});

std::string plain_spelling(const toml::node& value) {
    if (value.is_boolean()) return value.as_boolean()->get() ? "on" : "off";
    if (value.is_number()) return fmt::format("{}", value.value_or(0.0) + 0.0);  // adding 0 turns -0 into 0
    std::string word = ascii_lower_case(value.value_or(std::string_view{}));
    std::erase(word, ' ');
    return word;
}

std::string plain_key(std::string_view key) {
    const std::string word = ascii_lower_case(key);
    return word == "elasticity" ? "restitution" : word;
}

/// A fact is the place of a table, such as "paddle2", or of a value, such as "size.0=1200".
/// Their fingerprints are summed, so their order does not matter.
std::uint64_t sum_of_facts(const toml::node& node, const std::string& place) {
    if (std::ranges::count(keys_for_show, place) > 0) return 0;
    std::uint64_t sum = 0;
    if (const toml::array* array = node.as_array()) {
        for (std::size_t index = 0; index < array->size(); ++index)
            sum += sum_of_facts((*array)[index], fmt::format("{}.{}", place, index));
        return sum;
    }
    if (const toml::table* table = node.as_table()) {
        for (const auto& [key, value] : *table)
            sum += sum_of_facts(value, (place.empty() ? "" : place + ".") + plain_key(key));
    }
    const std::string fact = node.is_table() ? place : place + "=" + plain_spelling(node);
    return std::ranges::count(usual_facts, fact) > 0 ? sum : sum + text_fingerprint(fact);
}

}  // namespace

std::uint64_t text_fingerprint(std::string_view text) {
    std::uint64_t fingerprint = 0;
    for (const char byte : text) fingerprint = scramble(fingerprint + static_cast<unsigned char>(byte));
    return fingerprint;
}

std::uint64_t game_fingerprint(std::string_view court_text) {
    return sum_of_facts(toml::parse(court_text), "");
}

}  // namespace pong
