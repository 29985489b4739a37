#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace pong {

/// Eight capitals and digits, from a code typed in any case, with or without a dash. Nothing if it is not
/// one.
std::optional<std::string> clean_code(std::string_view typed);

/// A new code, with no characters that look alike.
std::string draw_code(std::uint64_t random_bits);

/// "K7M2-QX9P".
std::string shown_code(std::string_view code);

/// All that a guest needs. An address or a code may also come alone.
struct Invitation {
    std::string address;  ///< "host[:port]", or "[IPv6]:port"
    std::string code;
    bool uses_relay = false;
};

/// One line to paste, such as "pong join 192.0.2.14 --code K7M2-QX9P", which also works in a terminal.
std::string invitation_text(const Invitation& invitation);

/// Reads such a line, a link, an address, a code, or both. Throws `BadInput`.
///
/// `http://ADDRESS:PORT/#join=CODE` is taken for a host, though a relay may answer there. A link by https
/// or with no port has come through a proxy, and means the relay at that name, on its usual port.
Invitation read_invitation(std::string_view typed);

/// A relay's address as `Invitation` holds it, from that or from its web address. Throws `BadInput`.
std::string read_relay_address(std::string_view typed);

struct HostAndPort {
    std::string host;
    std::uint16_t port = 0;
};

/// Splits "name", "name:port", "::1" or "[::1]:port". Throws `BadInput`.
HostAndPort split_address(std::string_view address, std::uint16_t usual_port);

}  // namespace pong
