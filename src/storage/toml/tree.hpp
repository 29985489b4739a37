#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "pong/physics/geometry.hpp"

namespace pong {

/// A TOML value that can be changed, with its keys in the order of the file. A copy is a snapshot.
/// A path is keys with dots between, such as "ball.speed".
struct Tree {
    /// A literal is any other value, such as `true`, as the file spells it.
    enum class Kind { nothing, number, text, literal, list, table };

    static Tree of(double value) { return {.kind = Kind::number, .number = value}; }
    static Tree of(std::string_view words) { return {.kind = Kind::text, .text = std::string(words)}; }
    static Tree of(Vec2 point) { return {.kind = Kind::list, .parts = {of(point.x), of(point.y)}}; }

    explicit operator bool() const { return kind != Kind::nothing; }
    bool operator==(const Tree& other) const;

    /// Nothing, if there is no such key.
    const Tree& operator[](std::string_view path) const;

    /// Makes any tables on the way. Setting nothing takes the key out.
    void set(std::string_view path, Tree value);
    void erase(std::string_view path) { set(path, {}); }

    double number_or(double usual) const { return kind == Kind::number ? number : usual; }
    Vec2 pair() const { return parts.size() == 2 ? Vec2{parts[0].number, parts[1].number} : Vec2{}; }

    Kind kind = Kind::nothing;
    std::string key;  ///< in the table that holds it
    double number = 0;
    std::string text;
    std::vector<Tree> parts;  ///< of a list or a table
};

/// A table as a person would write it: plain keys, then each [table] and [[entry]] after an empty line.
std::string tidy_toml(const Tree& table);

}  // namespace pong
