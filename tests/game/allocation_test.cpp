#include <cstdlib>
#include <new>

#include "game/games.hpp"

// AddressSanitizer has an operator new of its own, which is worth more there than this count.
#if !defined(PONG_SANITIZED) && !defined(__SANITIZE_ADDRESS__)

namespace {
thread_local std::size_t allocations = 0;
}

void* operator new(std::size_t size) {
    ++allocations;
    if (void* memory = std::malloc(size)) return memory;
    throw std::bad_alloc();
}
void operator delete(void* memory) noexcept {
    std::free(memory);
}
void operator delete(void* memory, std::size_t /*size*/) noexcept {
    std::free(memory);
}

namespace pong {

TEST_CASE("A tick allocates nothing, on any court") {
    for (const CourtEntry& entry : list_courts({})) {
        Trial trial(entry.court.value(), PlayerKind::hard, PlayerKind::normal);
        const std::size_t before = allocations;
        trial.finish();
        const std::size_t made = allocations - before;
        CHECK(before > 0);
        CHECK(made == 0);
    }
}

}  // namespace pong

#endif
