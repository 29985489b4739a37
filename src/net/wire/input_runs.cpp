#include "net/wire/input_runs.hpp"

#include <cstdint>
#include <cstdlib>

namespace pong::wire {
namespace {

// A run's first byte holds its length, and says which fields follow.
constexpr unsigned longest_run = 0x3F;
constexpr unsigned x_follows = 0x80;
constexpr unsigned y_follows = 0x40;

void write_run(ByteWriter& writer, const Input& before, const Input& input, unsigned length) {
    const unsigned head =
        length | (input.x != before.x ? x_follows : 0) | (input.y != before.y ? y_follows : 0);
    writer.number(static_cast<std::uint8_t>(head));
    if (input.x != before.x) writer.number(static_cast<std::uint8_t>(input.x + full_push));
    if (input.y != before.y) writer.number(static_cast<std::uint8_t>(input.y + full_push));
}

bool is_possible(const Input& input) {
    return std::abs(input.x) <= full_push && std::abs(input.y) <= full_push;
}

}  // namespace

void write_inputs(ByteWriter& writer, std::span<const Input> inputs) {
    writer.number(static_cast<std::uint8_t>(inputs.size()));
    Input before;
    while (!inputs.empty()) {
        unsigned length = 1;
        while (length < longest_run && length < inputs.size() && inputs[length] == inputs.front()) ++length;
        write_run(writer, before, inputs.front(), length);
        before = inputs.front();
        inputs = inputs.subspan(length);
    }
}

std::vector<Input> read_inputs(ByteReader& reader, std::size_t most) {
    const std::size_t count = reader.number<std::uint8_t>();
    reader.require(count <= most);
    std::vector<Input> inputs;
    Input input;
    while (reader.is_ok() && inputs.size() < count) {
        const unsigned head = reader.number<std::uint8_t>();
        if ((head & x_follows) != 0) input.x = reader.number<std::uint8_t>() - full_push;
        if ((head & y_follows) != 0) input.y = reader.number<std::uint8_t>() - full_push;
        const std::size_t length = head & longest_run;
        reader.require(length > 0 && inputs.size() + length <= count && is_possible(input));
        inputs.insert(inputs.end(), length, input);
    }
    return inputs;
}

}  // namespace pong::wire
