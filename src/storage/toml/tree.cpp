#include "storage/toml/tree.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "storage/toml/field.hpp"

namespace pong {
namespace {

std::string key_as_written(const std::string& key) {
    const bool is_bare = key.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-") == std::string::npos;
    return is_bare && !key.empty() ? key : toml_string(key);
}

std::string value_as_written(const Tree& value);

std::string key_and_value(const Tree& value) {
    return key_as_written(value.key) + " = " + value_as_written(value);
}

std::string value_as_written(const Tree& value) {
    if (value.kind == Tree::Kind::number) return fmt::format("{}", value.number);
    if (value.kind == Tree::Kind::text) return toml_string(value.text);
    if (value.kind == Tree::Kind::literal) return value.text;

    // Several strings stand one under another, so that a wall of bricks is a picture.
    const bool is_table = value.kind == Tree::Kind::table;
    const bool is_stacked = !is_table && value.parts.size() > 1 && value.parts[0].kind == Tree::Kind::text;
    std::string inside;
    for (const Tree& part : value.parts) {
        if (!inside.empty()) inside += is_stacked ? ",\n  " : ", ";
        inside += is_table ? key_and_value(part) : value_as_written(part);
    }
    if (is_table) return "{ " + inside + " }";
    return is_stacked ? "[\n  " + inside + ",\n]" : "[" + inside + "]";
}

std::string section_as_written(const std::string& heading, const Tree& table) {
    std::string text = "\n" + heading + "\n";
    for (const Tree& part : table.parts) text += key_and_value(part) + "\n";
    return text;
}

}  // namespace

bool Tree::operator==(const Tree& other) const {
    return kind == other.kind && key == other.key && number == other.number && text == other.text &&
           parts == other.parts;
}

const Tree& Tree::operator[](std::string_view path) const {
    static const Tree nothing;
    const std::size_t dot = path.find('.');
    const auto found = std::ranges::find(parts, path.substr(0, dot), &Tree::key);
    if (found == parts.end()) return nothing;
    return dot == std::string_view::npos ? *found : (*found)[path.substr(dot + 1)];
}

void Tree::set(std::string_view path, Tree value) {
    if (!value && !(*this)[path]) return;
    if (kind != Kind::table) *this = {.kind = Kind::table, .key = key};
    const std::size_t dot = path.find('.');
    const std::string first(path.substr(0, dot));
    auto found = std::ranges::find(parts, first, &Tree::key);
    if (found == parts.end()) found = parts.insert(found, {.key = first});
    if (dot != std::string_view::npos) return found->set(path.substr(dot + 1), std::move(value));
    *found = std::move(value);
    found->key = first;
    if (!*found) parts.erase(found);
}

std::string tidy_toml(const Tree& table) {
    const auto is_table = [](const Tree& value) { return value.kind == Tree::Kind::table; };
    std::string plain;
    std::string sections;
    for (const Tree& part : table.parts) {
        const std::string name = key_as_written(part.key);
        if (is_table(part)) {
            sections += section_as_written("[" + name + "]", part);
        } else if (!part.parts.empty() && std::ranges::all_of(part.parts, is_table)) {
            for (const Tree& entry : part.parts) sections += section_as_written("[[" + name + "]]", entry);
        } else {
            plain += key_and_value(part) + "\n";
        }
    }
    return plain + sections;
}

}  // namespace pong
