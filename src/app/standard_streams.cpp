#include "app/standard_streams.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <system_error>

#ifdef _WIN32
#include <io.h>
#include <windows.h>
#else
#include <poll.h>
#include <unistd.h>
#endif

namespace pong {
namespace {

enum Stream { standard_input, standard_output, standard_error };  // their file descriptors

constexpr std::size_t piece_bytes = 512;  // a pipe that is ready takes this much at once, on any system

bool is_ready(Stream stream, int milliseconds) {
    if (milliseconds == without_limit) return true;  // the read or write does the waiting
#ifdef _WIN32
    // Windows can say only whether a pipe has something to read.
    DWORD waiting = 0;
    return stream != standard_input ||
           PeekNamedPipe(GetStdHandle(STD_INPUT_HANDLE), nullptr, 0, nullptr, &waiting, nullptr) == 0 ||
           waiting > 0;
#else
    pollfd request{stream, static_cast<short>(stream == standard_input ? POLLIN : POLLOUT), 0};
    return poll(&request, 1, milliseconds) > 0;
#endif
}

}  // namespace

Transfer read_standard_input(std::string& text, int milliseconds) {
    if (!is_ready(standard_input, milliseconds)) return Transfer::not_ready;
    std::array<char, piece_bytes> piece{};
    const auto count = read(standard_input, piece.data(), piece_bytes);
    if (count <= 0) return Transfer::closed;
    text.append(piece.data(), static_cast<std::size_t>(count));
    return Transfer::done;
}

Transfer write_standard_output(std::string& text, int milliseconds) {
    std::size_t sent = 0;
    while (sent < text.size() && is_ready(standard_output, milliseconds)) {
        const auto count = write(standard_output, &text[sent], std::min(text.size() - sent, piece_bytes));
        if (count < 0 && errno == EPIPE) return Transfer::closed;
        if (count < 0)
            throw std::system_error(errno, std::generic_category(), "cannot write to standard output");
        sent += static_cast<std::size_t>(count);
    }
    return text.erase(0, sent).empty() ? Transfer::done : Transfer::not_ready;
}

bool is_standard_error_a_terminal() {
    return isatty(standard_error) != 0;
}

}  // namespace pong
