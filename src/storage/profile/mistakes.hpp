#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "storage/toml/field.hpp"

namespace pong {

/// What is wrong in a file that is read for all that is right in it.
struct Mistakes {
    std::vector<std::string> messages;

    /// Runs `read`, and notes any `BadInput` in place of throwing it.
    void forgive(const std::function<void()>& read);

    /// Notes each key of the table that is not one of these.
    void note_unknown_keys(const Field& table, std::span<const std::string_view> known);

    /// The document without the lines that are not TOML. Throws `BadInput` if there are too many.
    Field parse(std::string text, const std::string& origin);
};

}  // namespace pong
