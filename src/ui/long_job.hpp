#pragma once

#include <optional>
#include <string>

namespace pong {

struct AppState;

/// Work that may not fit in a frame. The game stands still meanwhile, and Esc cancels it by destroying it.
class LongJob {
public:
    virtual ~LongJob() = default;

    /// Does a few milliseconds of it. Gives the share that is done, or nothing once it has finished.
    virtual std::optional<double> advance(AppState& app) = 0;

    /// Shown above the progress bar.
    virtual std::string label() const = 0;
};

}  // namespace pong
