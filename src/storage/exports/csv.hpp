#pragma once

#include <optional>

#include "pong/game/match.hpp"
#include "storage/output.hpp"

namespace pong {

/// Where the CSV goes. An empty path means that it is not wanted.
struct CsvOptions {
    FilePath trace;
    FilePath bounces;
    Tick every = 1;  ///< ticks between rows of the trace
};

/// A tick's bounces and collisions, in the order they happened.
std::vector<Contact> bounces_in(const Events& events);

/// Streams a game's trace and bounces as CSV, with numbers that read back exactly.
class CsvLog {
public:
    CsvLog(const CsvOptions& options, const Court& court);

    /// Call at tick 0, with no events, and after each step.
    void add(const Match& match, const Events& events) {
        if (trace_ && match.tick % every_ == 0) add_trace(*trace_, match);
        if (bounces_ && !events.contacts.empty()) add_bounces(*bounces_, match, events);
    }

    void finish();

private:
    static void add_trace(Output& output, const Match& match);
    static void add_bounces(Output& output, const Match& match, const Events& events);

    std::optional<Output> trace_;
    std::optional<Output> bounces_;
    Tick every_;
};

}  // namespace pong
