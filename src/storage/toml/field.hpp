#pragma once

#include <cstdint>
#include <initializer_list>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "pong/physics/enum_array.hpp"
#include "pong/physics/geometry.hpp"
#include "storage/files.hpp"
#include "storage/toml/tree.hpp"

namespace pong {

/// The least and the most that a number may be.
struct Range {
    double low = 0;
    double high = 0;
};

/// Which key is wrong, and how.
struct KeyMistake {
    std::string key;                   ///< such as "ramp.from"
    std::optional<std::size_t> entry;  ///< of the first list on the way there: which [[ramp]]
    std::string problem;
};

struct BadKey : BadInput {
    BadKey(const std::string& message, KeyMistake found) : BadInput(message), mistake(std::move(found)) {}

    KeyMistake mistake;
};

/// A place in a TOML document, which may be empty. Every file that we read is read through this.
///
/// Keys and words match in any letter case, and 5 is the same as 5.0. A reader gives its fallback if the
/// place is empty. Anything else that is wrong throws `BadInput`, naming the file, the line, the key and
/// what is allowed.
class Field {
public:
    /// The root of a document. Each override is a `KEY=VALUE` line laid over it.
    static Field parse(std::string_view text, const std::string& origin,
                       std::span<const std::string> overrides = {});

    explicit operator bool() const;
    Field operator[](std::string_view key) const;

    /// Checks that this is a table with no keys but these.
    void allow(std::span<const std::string_view> keys) const;
    void allow(std::initializer_list<std::string_view> keys) const { allow(std::span(keys)); }

    std::vector<std::string> keys() const;
    std::vector<Field> items(std::size_t most) const;
    double number(Range range, std::optional<double> fallback = {}) const;
    std::int64_t big_integer(std::int64_t low, std::int64_t high,
                             std::optional<std::int64_t> fallback = {}) const;
    int integer(int low, int high, std::optional<int> fallback = {}) const;
    Vec2 pair(Range range, std::optional<Vec2> fallback = {}) const;
    bool is_on() const;  ///< "on" or true; off if empty
    std::string text(std::optional<std::string_view> fallback = {}) const;
    std::size_t word_index(std::span<const std::string_view> words,
                           std::optional<std::size_t> fallback = {}) const;

    template <class Enum, std::size_t Count>
    Enum word(const EnumArray<Enum, std::string_view, Count>& names, Enum fallback) const {
        return static_cast<Enum>(word_index(names.values, static_cast<std::size_t>(fallback)));
    }

    /// This table as a TOML document, or as the part of one that is under `[heading]`.
    std::string to_toml(std::string_view heading = "") const;

    /// A copy that can be changed. The place must not be empty.
    Tree tree() const;

    /// Throws `BadKey`.
    [[noreturn]] void fail(std::string_view problem) const;

private:
    struct Place;  // keeps toml++, which is slow to compile, out of this header
    explicit Field(Place place);
    [[noreturn]] void expected(std::string_view what) const;

    std::shared_ptr<const Place> place_;
};

/// Any text as a TOML string, with its quotes.
std::string toml_string(std::string_view text);

}  // namespace pong
