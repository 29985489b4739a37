#include "app/standard_streams.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <system_error>

#include "storage/file_system.hpp"

#ifdef _WIN32
#include <fcntl.h>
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

}  // namespace

#ifdef _WIN32

namespace {

bool exists(DWORD stream) {
    return GetFileType(GetStdHandle(stream)) != FILE_TYPE_UNKNOWN;
}

/// Windows can say only whether a pipe has something to read, and cannot wait for that.
bool becomes_ready(Stream stream, int milliseconds) {
    if (stream != standard_input) return true;
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::milliseconds(milliseconds);
    DWORD waiting = 0;
    while (PeekNamedPipe(GetStdHandle(STD_INPUT_HANDLE), nullptr, 0, nullptr, &waiting, nullptr) != 0 &&
           waiting == 0) {
        if (std::chrono::steady_clock::now() >= deadline) return false;
        SwitchToThread();
    }
    return true;
}

}  // namespace

void prepare_standard_streams() {
    if (!exists(STD_OUTPUT_HANDLE)) std::freopen("NUL", "wb", stdout);
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
    std::setvbuf(stderr, nullptr, _IONBF, 0);  // Windows would hold back what goes to a pipe
    // The console outlives us, so it gets its own code page back.
    static const UINT code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    std::atexit([] {
        std::fflush(stdout);
        SetConsoleOutputCP(code_page);
    });
}

bool has_standard_error() {
    return exists(STD_ERROR_HANDLE);
}

#else

namespace {

bool becomes_ready(Stream stream, int milliseconds) {
    pollfd request{stream, static_cast<short>(stream == standard_input ? POLLIN : POLLOUT), 0};
    return poll(&request, 1, milliseconds) > 0;
}

}  // namespace

void prepare_standard_streams() {
    std::signal(SIGPIPE, SIG_IGN);  // a closed pipe is then a failed write
    std::signal(SIGXFSZ, SIG_IGN);  // and so is a file that outgrows its limit
}

bool has_standard_error() {
    return true;
}

#endif

namespace {

bool is_ready(Stream stream, int milliseconds) {
    return milliseconds == without_limit ||
           becomes_ready(stream, milliseconds);  // or the transfer does the waiting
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
        const auto size = static_cast<unsigned>(std::min(text.size() - sent, piece_bytes));
        const auto count = write(standard_output, &text[sent], size);
        if (count < 0 && last_file_error() == std::errc::broken_pipe) return Transfer::closed;
        if (count < 0) throw std::system_error(last_file_error(), "cannot write to standard output");
        sent += static_cast<std::size_t>(count);
    }
    return text.erase(0, sent).empty() ? Transfer::done : Transfer::not_ready;
}

bool is_standard_error_a_terminal() {
    return isatty(standard_error) != 0;
}

}  // namespace pong
