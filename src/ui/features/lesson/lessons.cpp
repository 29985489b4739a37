#include "ui/features/lesson/lessons.hpp"

// PLACEHOLDER
namespace pong {
std::shared_ptr<Screen> screen_for_lesson(const std::string&, AppState&) {
    throw BadInput("not yet");
}
}  // namespace pong
