#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "app/online/socket/socket.hpp"

namespace pong {

/// Opens a host's or a relay's socket. It serves the page in this folder or, if that is empty, one that is
/// installed or built. With no page it still takes desktops.
std::shared_ptr<Socket> open_with_page(const std::string& local_address, std::uint16_t port, ServerRole role,
                                       const FilePath& page_folder = {});

/// Says on standard error why browsers cannot join, if they cannot.
void print_page_trouble(const Socket& socket);

}  // namespace pong
