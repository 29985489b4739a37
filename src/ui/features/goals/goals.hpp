#pragma once

#include "ui/play/contest.hpp"
#include "ui/play/court_layer.hpp"

namespace pong {

/// A task and three medals, in place of the usual records.
const Contest& goal_contest();

/// What each medal asks, the best so far, and the prizes.
void show_medal_terms(Column& column, const Court& court, const Record& record);

/// The progress, the medal in reach and the lives, in the top bar.
std::unique_ptr<CourtLayer> goal_layer();

/// Words over the court just before its twist, and as it happens.
std::unique_ptr<CourtLayer> twist_layer();

}  // namespace pong
