#include "app/signals.hpp"

#include <csignal>

#include "storage/output.hpp"

namespace pong {
namespace {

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

void quit_on_hang_up() {
#ifndef _WIN32
    for (const int number : {SIGHUP, SIGQUIT})
        handle_unless_ignored(number, [](int) { std::raise(SIGTERM); });
#endif
}

}  // namespace pong
