#pragma once

#include <span>
#include <string>
#include <string_view>

#include "pong/game/court.hpp"
#include "storage/toml/field.hpp"

namespace pong {

/// The court that a court file describes, with `KEY=VALUE` overrides laid over it. `origin` names the file
/// in messages, and its stem names a court that has no name. Throws `BadInput`.
Court parse_court(std::string_view text, const std::string& origin,
                  std::span<const std::string> overrides = {});

/// The same from a table, which may be part of a larger file.
Court read_court(const Field& file, std::string_view usual_name);

}  // namespace pong
