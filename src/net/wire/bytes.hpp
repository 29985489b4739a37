#pragma once

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "net/datagram.hpp"

namespace pong {

/// A datagram's first byte says whose it is.
inline constexpr std::uint8_t handshake_mark = 'P';
inline constexpr std::uint8_t sealed_mark = 'S';
inline constexpr std::uint8_t discovery_mark = 'D';
inline constexpr std::uint8_t relay_mark = 'R';

/// Builds a datagram. Numbers go lowest byte first.
class ByteWriter {
public:
    template <std::unsigned_integral Number>
    void number(Number value) {
        for (std::size_t i = 0; i < sizeof(Number); ++i)
            bytes_.push_back(static_cast<std::uint8_t>(std::uint64_t{value} >> (8 * i)));
    }

    /// A byte for the length, and then the text, cut to 255 bytes.
    void text(std::string_view words) {
        words = words.substr(0, UINT8_MAX);
        number(static_cast<std::uint8_t>(words.size()));
        bytes_.insert(bytes_.end(), words.begin(), words.end());
    }

    void bytes(std::span<const std::uint8_t> more) { bytes_.insert(bytes_.end(), more.begin(), more.end()); }

    void address(const Address& place) {
        bytes(place.ip);
        number(place.port);
        number(place.scope);
    }

    /// Adds zeros up to this size.
    void pad_to(std::size_t size) { bytes_.resize(std::max(size, bytes_.size())); }

    std::size_t size() const { return bytes_.size(); }
    const Bytes& written() const { return bytes_; }
    Bytes take() { return std::move(bytes_); }

private:
    Bytes bytes_;
};

/// Reads what a `ByteWriter` wrote. A read past the end gives zero or nothing and marks the reader as failed,
/// so a caller reads every field and then asks once whether all is well.
class ByteReader {
public:
    explicit ByteReader(std::span<const std::uint8_t> bytes) : rest_(bytes) {}

    template <std::unsigned_integral Number>
    Number number() {
        std::uint64_t value = 0;
        const std::span<const std::uint8_t> read = bytes(sizeof(Number));
        for (std::size_t i = 0; i < read.size(); ++i) value |= std::uint64_t{read[i]} << (8 * i);
        return static_cast<Number>(value);
    }

    /// As it was sent: it may hold any bytes at all.
    std::string text() {
        const std::span<const std::uint8_t> read = bytes(number<std::uint8_t>());
        return {read.begin(), read.end()};
    }

    std::span<const std::uint8_t> bytes(std::size_t count) {
        require(count <= rest_.size());
        if (!is_ok_) return {};
        return std::exchange(rest_, rest_.subspan(count)).first(count);
    }

    std::span<const std::uint8_t> rest() { return bytes(rest_.size()); }

    /// Fails the reader unless a value that was read makes sense.
    void require(bool condition) { is_ok_ = is_ok_ && condition; }

    std::size_t left() const { return rest_.size(); }
    bool is_ok() const { return is_ok_; }

    /// All is well, and nothing is left over.
    bool is_done() const { return is_ok_ && rest_.empty(); }

private:
    std::span<const std::uint8_t> rest_;
    bool is_ok_ = true;
};

}  // namespace pong
