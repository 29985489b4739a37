#pragma once

#include <span>
#include <vector>

#include "pong/game/match.hpp"

namespace pong {

/// A value for each tick from 0 on, of which only the latest are kept.
template <class Value>
class TickLog {
public:
    /// At least this many are kept, and at most twice as many.
    static constexpr Tick kept = 1024;

    /// The first tick that has no value yet.
    Tick next() const { return first_ + std::ssize(values_); }

    void add(const Value& value) {
        if (std::ssize(values_) == 2 * kept) {
            values_.erase(values_.begin(), values_.begin() + kept);
            first_ += kept;
        }
        values_.push_back(value);
    }

    bool has(Tick tick) const { return first_ <= tick && tick < next(); }

    const Value& at(Tick tick) const { return values_.at(static_cast<std::size_t>(tick - first_)); }

    /// Empty unless the log has that tick.
    std::span<const Value> from(Tick tick) const {
        if (!has(tick)) return {};
        return std::span(values_).subspan(static_cast<std::size_t>(tick - first_));
    }

private:
    Tick first_ = 0;
    std::vector<Value> values_;
};

}  // namespace pong
