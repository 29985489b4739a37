#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "net/wire/bytes.hpp"
#include "pong/game/input.hpp"

namespace pong::wire {

/// As runs of equal inputs, each giving only what differs from the run before. At most 255 inputs.
/// Nobody may add balls online, so drops are left out.
void write_inputs(ByteWriter& writer, std::span<const Input> inputs);

/// Fails the reader if there are more than `most`, or if one is not an input that a player could give.
std::vector<Input> read_inputs(ByteReader& reader, std::size_t most);

}  // namespace pong::wire
