#pragma once

#include <memory>

#include "net/network.hpp"

namespace pong {

/// A network with one other machine in it: the server that the page came from. Every name leads there.
std::shared_ptr<Network> open_server_link();

}  // namespace pong
