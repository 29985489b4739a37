// PLACEHOLDER
#include "app/online/online_commands.hpp"
namespace pong {
void run_host(const OnlineOptions&, const WindowOptions&) {}
void run_join(const OnlineOptions&, const WindowOptions&) {}
}  // namespace pong
