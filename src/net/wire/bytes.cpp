#include "net/wire/bytes.hpp"

#include <algorithm>

namespace pong {

void ByteWriter::text(std::string_view words) {
    words = words.substr(0, UINT8_MAX);
    number(static_cast<std::uint8_t>(words.size()));
    bytes_.insert(bytes_.end(), words.begin(), words.end());
}

void ByteWriter::bytes(std::span<const std::uint8_t> more) {
    bytes_.insert(bytes_.end(), more.begin(), more.end());
}

void ByteWriter::pad_to(std::size_t size) {
    bytes_.resize(std::max(size, bytes_.size()));
}

std::string ByteReader::text() {
    const std::span<const std::uint8_t> read = bytes(number<std::uint8_t>());
    return {read.begin(), read.end()};
}

std::span<const std::uint8_t> ByteReader::bytes(std::size_t count) {
    require(count <= rest_.size());
    if (!is_ok_) return {};
    const std::span<const std::uint8_t> read = rest_.first(count);
    rest_ = rest_.subspan(count);
    return read;
}

}  // namespace pong
