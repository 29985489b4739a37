#include "app/signals.hpp"

#include <csignal>

#include "storage/output.hpp"

namespace pong {
namespace {

volatile std::sig_atomic_t stop_signal = 0;

void handle_unless_ignored(int number, void (*handler)(int)) {
    if (std::signal(number, handler) == SIG_IGN) std::signal(number, SIG_IGN);
}

void remove_drafts_and_end(int number) {
    remove_drafts();
    std::signal(number, SIG_DFL);
    std::raise(number);
}

}  // namespace

void remove_drafts_on_signals() {
    handle_unless_ignored(SIGINT, remove_drafts_and_end);
    handle_unless_ignored(SIGTERM, remove_drafts_and_end);
#ifndef _WIN32
    handle_unless_ignored(SIGHUP, remove_drafts_and_end);
    handle_unless_ignored(SIGQUIT, remove_drafts_and_end);
#endif
}

void catch_stop_signals() {
    const auto note = [](int number) { stop_signal = number; };
    handle_unless_ignored(SIGINT, note);
    handle_unless_ignored(SIGTERM, note);
#ifndef _WIN32
    handle_unless_ignored(SIGHUP, note);
#endif
}

bool is_told_to_stop() {
    return stop_signal != 0;
}

void quit_on_hang_up() {
#ifndef _WIN32
    for (const int number : {SIGHUP, SIGQUIT})
        handle_unless_ignored(number, [](int) { std::raise(SIGTERM); });
#endif
}

}  // namespace pong
