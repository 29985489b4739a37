#include "ui/features/tour/tour_card.hpp"

// PLACEHOLDER
namespace pong {
Card tour_card(AppState&) {
    return {{.label = "Tour", .press = [] {}, .line = "0 of 60 medals"}};
}
}  // namespace pong
