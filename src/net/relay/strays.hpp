#pragma once

#include "net/network.hpp"

namespace pong {

/// Tells a guest who took the relay for a host, or whose game is too old, why it gets no further. The answer
/// is never longer than the datagram, and nothing is remembered.
void answer_stray(Network& network, const Datagram& datagram);

}  // namespace pong
