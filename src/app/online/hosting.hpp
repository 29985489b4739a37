#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "app/online/socket/socket.hpp"

namespace pong {

/// Opens a host's or a relay's socket. It serves the page in this folder or, if that is empty, one that is
/// installed or built. If browsers cannot join, it says why on standard error, and still takes desktops.
std::shared_ptr<Socket> open_with_page(const std::string& local_address, std::uint16_t port, ServerRole role,
                                       const FilePath& page_folder = {});

}  // namespace pong
