#include "ui/features/lab/lab_memory.hpp"

#include <algorithm>
#include <cstdint>
#include <map>

namespace pong {
namespace {

/// The hash of the start, and of each change by hand up to a tick.
std::map<Tick, std::uint64_t> states_set_in(const Replay& run, Tick end) {
    std::map<Tick, std::uint64_t> states;
    for (const Checkpoint& checkpoint : run.checkpoints) {
        if (checkpoint.tick() == 0 || (checkpoint.is_edit && checkpoint.tick() <= end))
            states[checkpoint.tick()] = hash(checkpoint.match);
    }
    return states;
}

bool begins_with(const Replay& run, const Replay& start) {
    const auto has_same_inputs = [&](Player player) {
        const std::vector<InputChange>& all = run.inputs[player];
        const auto end = std::ranges::lower_bound(all, start.length(), {}, &InputChange::tick);
        return std::equal(all.begin(), end, start.inputs[player].begin(), start.inputs[player].end(),
                          [](const InputChange& one, const InputChange& two) {
                              return one.tick == two.tick && one.input == two.input;
                          });
    };
    return std::ranges::all_of(both_players, has_same_inputs) &&
           states_set_in(run, start.length()) == states_set_in(start, start.length());
}

}  // namespace

Replay watched_run(const LabMemory& memory, Replay present) {
    const std::optional<Replay>& earlier = memory.earlier_run;
    if (earlier && earlier->length() > present.length() &&
        (present.length() == 0 || begins_with(*earlier, present)))
        return *earlier;
    return present;
}

}  // namespace pong
