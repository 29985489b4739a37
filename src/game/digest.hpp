#pragma once

#include "pong/game/match.hpp"

namespace pong {

/// Mixes a tick's contacts into the match's running digest, so that its hash depends on every bounce so far.
void add_to_digest(Match& match, const std::vector<Contact>& contacts);

}  // namespace pong
