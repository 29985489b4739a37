#include "storage/output.hpp"

#include "storage/scratch.hpp"

namespace pong {
namespace {

TEST_CASE("An output that is not finished leaves the old file and nothing else") {
    const Scratch scratch;
    {
        Output output(path_from(scratch.write("out.csv", "old")));
        output.write(std::string(100'000, 'x'));
        CHECK(scratch.read("out.csv") == "old");
    }
    CHECK(scratch.read("out.csv") == "old");
    CHECK(std::distance(std::filesystem::directory_iterator(scratch.folder), {}) == 1);
}

}  // namespace
}  // namespace pong
