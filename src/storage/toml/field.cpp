#include "storage/toml/field.hpp"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <cmath>
#include <new>
#include <sstream>
#include <utility>

#include "storage/files.hpp"
#include "storage/text.hpp"
#include "storage/toml/advice.hpp"
#include "storage/toml/checks.hpp"

namespace pong {
namespace {

constexpr std::string_view override_prefix = "--set ";

std::string clipped(std::string_view text) {
    return one_line(shortened(text, 60));
}

/// "file:line", or the override that a value came from.
std::string location(const toml::source_region& source) {
    const std::string origin = source.path ? *source.path : "";
    return origin.starts_with(override_prefix) ? clipped(origin)
                                               : fmt::format("{}:{}", origin, source.begin.line);
}

std::string as_toml(const toml::node& node,
                    toml::format_flags flags = toml::format_flags::allow_unicode_strings) {
    std::ostringstream stream;
    stream << toml::toml_formatter(node, flags);
    return stream.str();
}

/// Nodes are moved and not copied, because a copy forgets its line.
void lower_keys(toml::node& node) {
    if (toml::array* array = node.as_array()) {
        for (toml::node& item : *array) lower_keys(item);
    } else if (toml::table* table = node.as_table()) {
        toml::table lowered;
        for (auto&& [key, value] : *table) {
            lower_keys(value);
            if (lowered.contains(lower_case(key))) {
                throw BadInput(fmt::format("{}: {}: given twice, in different letter case",
                                           location(value.source()), clipped(lower_case(key))));
            }
            lowered.insert(lower_case(key), std::move(value));
        }
        table->clear();
        for (auto&& [key, value] : lowered) table->insert(key, std::move(value));
    }
}

std::string_view line_of(std::string_view text, toml::source_index number) {
    for (; number > 1 && text.find('\n') < text.size() - 1; --number) text.remove_prefix(text.find('\n') + 1);
    return text.substr(0, text.find_first_of("\r\n"));
}

toml::table parse_table(std::string_view text, const std::string& origin) {
    check_text(text, origin);
    check_limits(text, origin);
    try {
        toml::table table = toml::parse(text, origin);
        lower_keys(table);
        return table;
    } catch (const toml::parse_error& error) {
        const std::string_view line = line_of(text, error.source().begin.line);
        const bool is_repeat = error.description().find("redefine") != std::string_view::npos;
        const std::string advice = is_repeat ? "it is given twice" : advice_for_line(line);
        throw BadInput(one_line(fmt::format("{}: `{}` is not valid TOML: {}", location(error.source()),
                                            clipped(line), advice.empty() ? error.description() : advice)));
    } catch (const std::bad_alloc&) {
        throw BadInput(one_line(origin + ": there is not enough memory to read this file"));
    }
}

toml::table parse_override(const std::string& line) {
    const std::string origin = std::string(override_prefix) + line;
    if (valid_utf8_length(line) < line.size()) throw BadInput(clipped(origin) + ": this is not UTF-8 text");
    const std::size_t equals = line.find('=');
    const std::size_t start = equals == std::string::npos ? equals : line.find_first_not_of(' ', equals + 1);
    if (start == std::string::npos)
        throw BadInput(clipped(origin) + ": expected KEY=VALUE, such as gravity=500");
    try {
        return parse_table(line, origin);
    } catch (const BadInput&) {
        if (std::string_view("[{\"'").find(line[start]) != std::string_view::npos) throw;
        return parse_table(line.substr(0, start) + toml_string(line.substr(start)), origin);  // a bare word
    }
}

void lay_over(toml::table& base, toml::table& top) {
    // These are two names for one key, so either replaces the other.
    if (top.contains("elasticity")) base.erase("restitution");
    if (top.contains("restitution")) base.erase("elasticity");
    for (auto&& [key, value] : top) {
        toml::table* existing = base[key].as_table();
        if (existing != nullptr && value.is_table()) {
            lay_over(*existing, *value.as_table());
        } else {
            base.insert_or_assign(key, std::move(value));
        }
    }
}

std::optional<double> number_in(const toml::node* node, Range range) {
    if (node == nullptr || !node->is_number()) return std::nullopt;
    const double value = node->is_integer() ? static_cast<double>(node->as_integer()->get())
                                            : node->as_floating_point()->get();
    return value >= range.low && value <= range.high ? std::optional(value) : std::nullopt;  // false for nan
}

Tree tree_of(const toml::node& node) {
    if (node.is_string()) return Tree::of(node.as_string()->get());
    if (const std::optional<double> number = number_in(&node, {-1e15, 1e15})) return Tree::of(*number);
    if (node.is_value()) return {.kind = Tree::Kind::literal, .text = as_toml(node)};
    Tree tree{node.is_table() ? Tree::Kind::table : Tree::Kind::list};
    if (const toml::array* array = node.as_array()) {
        for (const toml::node& item : *array) tree.parts.push_back(tree_of(item));
        return tree;
    }
    std::vector<std::pair<std::string_view, const toml::node*>> entries;
    for (const auto& [key, value] : *node.as_table()) entries.emplace_back(key.str(), &value);
    std::ranges::stable_sort(entries, {}, [](const auto& entry) {
        return std::pair{entry.second->source().begin.line, entry.second->source().begin.column};
    });
    for (const auto& [key, value] : entries) tree.parts.emplace_back(tree_of(*value)).key = key;
    return tree;
}

}  // namespace

struct Field::Place {
    std::shared_ptr<const toml::table> document;
    const toml::node* node = nullptr;
    const toml::node* nearest = nullptr;  // the node, or else its closest ancestor that exists
    std::string name;
    std::optional<std::size_t> entry;

    Place child(const toml::node* found, std::string child_name) const {
        return {document, found, found != nullptr ? found : nearest, std::move(child_name), entry};
    }
};

Field::Field(Place place) : place_(std::make_shared<const Place>(std::move(place))) {}

Field Field::parse(std::string_view text, const std::string& origin, std::span<const std::string> overrides) {
    const auto document = std::make_shared<toml::table>(parse_table(text, origin));
    for (const std::string& line : overrides) {
        toml::table top = parse_override(line);
        lay_over(*document, top);
    }
    return Field({document, document.get(), document.get(), ""});
}

Field::operator bool() const {
    return place_->node != nullptr;
}

Field Field::operator[](std::string_view key) const {
    if (*this && !place_->node->is_table()) expected("a table");
    const toml::node* found = *this ? place_->node->as_table()->get(key) : nullptr;
    return Field(place_->child(
        found, fmt::format("{}{}{}", place_->name, place_->name.empty() ? "" : ".", clipped(key))));
}

void Field::allow(std::span<const std::string_view> keys) const {
    if (!*this) return;
    if (!place_->node->is_table()) expected(fmt::format("a table with keys among {}", one_of(keys)));
    for (const std::string& key : this->keys()) {
        if (std::ranges::find(keys, key) != keys.end()) continue;
        const std::string_view tip =
            place_->name.empty() ? "" : ". A top-level key goes above the first [table]";
        (*this)[key].fail(
            fmt::format("unknown key.{} Allowed here: {}{}", suggestion(key, keys), one_of(keys), tip));
    }
}

std::vector<std::string> Field::keys() const {
    if (!*this || !place_->node->is_table()) expected("a table");
    std::vector<std::string> keys;
    for (const auto& [key, value] : *place_->node->as_table()) keys.emplace_back(key.str());
    return keys;
}

std::vector<Field> Field::items(std::size_t most) const {
    std::vector<Field> fields;
    if (!*this) return fields;
    const toml::array* array = place_->node->as_array();
    if (array == nullptr)
        expected(place_->node->is_table() ? fmt::format("a list, each entry headed [[{}]]", place_->name)
                                          : "a list");
    if (array->size() > most) fail(fmt::format("has {} entries, and the limit is {}", array->size(), most));
    for (const toml::node& item : *array) {
        Place place = place_->child(&item, place_->name);
        place.entry = place.entry.value_or(fields.size());
        fields.push_back(Field(std::move(place)));
    }
    return fields;
}

double Field::number(Range range, std::optional<double> fallback) const {
    if (const std::optional<double> value = *this ? number_in(place_->node, range) : fallback) return *value;
    expected(fmt::format("a number from {} to {}", range.low, range.high));
}

std::int64_t Field::big_integer(std::int64_t low, std::int64_t high,
                                std::optional<std::int64_t> fallback) const {
    if (!*this && fallback) return *fallback;
    std::optional<std::int64_t> value = *this ? place_->node->value_exact<std::int64_t>() : std::nullopt;
    const std::optional<double> real = number_in(place_->node, {-0x1p53, 0x1p53});
    if (!value && real && std::floor(*real) == *real) value = static_cast<std::int64_t>(*real);
    if (value && *value >= low && *value <= high) return *value;
    expected(fmt::format("a whole number from {} to {}", low, high));
}

int Field::integer(int low, int high, std::optional<int> fallback) const {
    return static_cast<int>(big_integer(low, high, fallback));
}

Vec2 Field::pair(Range range, std::optional<Vec2> fallback) const {
    if (!*this && fallback) return *fallback;
    const toml::array* array = *this ? place_->node->as_array() : nullptr;
    if (array != nullptr && array->size() == 2) {
        const std::optional<double> x = number_in(array->get(0), range);
        const std::optional<double> y = number_in(array->get(1), range);
        if (x && y) return {*x, *y};
    }
    expected(fmt::format("two numbers in brackets, each from {} to {}", range.low, range.high));
}

bool Field::is_on() const {
    if (*this && place_->node->is_boolean()) return place_->node->as_boolean()->get();
    return word_index(std::array<std::string_view, 2>{"off", "on"}, 0) == 1;
}

std::string Field::text(std::optional<std::string_view> fallback) const {
    if (!*this && fallback) return std::string(*fallback);
    if (*this && place_->node->is_string()) return place_->node->as_string()->get();
    expected("text in quotes");
}

std::size_t Field::word_index(std::span<const std::string_view> words,
                              std::optional<std::size_t> fallback) const {
    if (!*this && fallback) return *fallback;
    std::string word = *this && place_->node->is_string() ? lower_case(text()) : "";
    word.erase(word.find_last_not_of(' ') + 1).erase(0, word.find_first_not_of(' '));
    const auto found = std::ranges::find(words, word);
    if (found == words.end()) expected(fmt::format("{}, in quotes", one_of(words)));
    return static_cast<std::size_t>(found - words.begin());
}

std::string Field::to_toml(std::string_view heading) const {
    const toml::table& table = *place_->node->as_table();
    return (heading.empty() ? as_toml(table) : as_toml(toml::table{{heading, table}})) + "\n";
}

Tree Field::tree() const {
    return tree_of(*place_->node);
}

void Field::fail(std::string_view problem) const {
    throw BadKey(
        one_line(fmt::format("{}: {}: {}", location(place_->nearest->source()), place_->name, problem)),
        {place_->name, place_->entry, one_line(problem)});
}

void Field::expected(std::string_view what) const {
    if (!*this) fail(fmt::format("is missing; it must be {}", what));
    const std::string found =
        place_->node->is_table()
            ? "a table"
            : clipped(as_toml(*place_->node, toml::format_flags::allow_unicode_strings |
                                                 toml::format_flags::relaxed_float_precision));
    // An override that is not TOML, such as gravity=9,81, arrives here as text.
    const std::string advice = advice_for_numbers(place_->node->value_or(std::string_view()));
    fail(fmt::format("must be {}, not {}{}{}", what, found, advice.empty() ? "" : "; ", advice));
}

std::string toml_string(std::string_view text) {
    return as_toml(toml::value<std::string>(valid_utf8(text)));
}

}  // namespace pong
