#include "ui/features/goals/goals.hpp"

// PLACEHOLDER
namespace pong {
const Contest& goal_contest() {
    static const Contest usual;
    return usual;
}
std::unique_ptr<CourtLayer> goal_layer() {
    return std::make_unique<CourtLayer>();
}
}  // namespace pong
