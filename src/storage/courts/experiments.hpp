#pragma once

#include <vector>

#include "pong/game/court.hpp"
#include "storage/files.hpp"

namespace pong {

/// The courts that ask a question: the built-in ones and then those in the user's folder, each in order of
/// name.
std::vector<Court> list_experiments(const FilePath& folder);

}  // namespace pong
