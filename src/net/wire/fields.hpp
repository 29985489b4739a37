#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "net/privacy/secrets.hpp"
#include "net/wire/bytes.hpp"
#include "net/wire/input_runs.hpp"

// Each packet lists its fields once, in a function `fields`, for a `FieldWriter` to write or a `FieldReader`
// to read.
namespace pong::wire {

using TextCleaner = std::string (*)(std::string_view);

struct FieldWriter {
    ByteWriter bytes;

    template <class Wire, class Value>
    void number(const Value& value, std::uint64_t /*least*/ = 0, std::uint64_t /*most*/ = UINT64_MAX) {
        bytes.number(static_cast<Wire>(value));
    }
    void text(const std::string& words, TextCleaner clean) { bytes.text(clean(words)); }
    void inputs(const std::vector<Input>& list, std::size_t /*most*/) { write_inputs(bytes, list); }
    void fixed(ByteView all) { bytes.bytes(all); }
    void counted(const Bytes& all) {
        number<std::uint16_t>(all.size());
        fixed(all);
    }
    void rest(const Bytes& all) { fixed(all); }
    void checksum() { number<std::uint32_t>(short_hash({}, bytes.written())); }
    void unknown_rest() {}
};

struct FieldReader {
    explicit FieldReader(ByteView all) : whole(all), bytes(all) {}

    ByteView whole;
    ByteReader bytes;

    template <class Wire, class Value>
    void number(Value& value, std::uint64_t least = 0, std::uint64_t most = UINT64_MAX) {
        const std::uint64_t read = bytes.number<Wire>();
        bytes.require(read >= least && read <= most);
        if (bytes.is_ok()) value = static_cast<Value>(read);
    }
    void text(std::string& words, TextCleaner clean) { words = clean(bytes.text()); }
    void inputs(std::vector<Input>& list, std::size_t most) { list = read_inputs(bytes, most); }
    void fixed(std::span<std::uint8_t> all) { std::ranges::copy(bytes.bytes(all.size()), all.begin()); }
    void counted(Bytes& all) { all = copied(bytes.bytes(bytes.number<std::uint16_t>())); }
    void rest(Bytes& all) { all = copied(bytes.rest()); }
    void checksum() {
        const auto sum = static_cast<std::uint32_t>(short_hash({}, whole.first(bytes_read())));
        bytes.require(bytes.number<std::uint32_t>() == sum);
    }
    void unknown_rest() { bytes.rest(); }

    static Bytes copied(ByteView read) { return {read.begin(), read.end()}; }
    std::size_t bytes_read() const { return whole.size() - bytes.left(); }
};

void flag(auto& codec, bool& value) {
    codec.template number<std::uint8_t>(value, 0, 1);
}

template <class Enum>
void choice(auto& codec, Enum& value) {
    codec.template number<std::uint8_t>(value, 0, static_cast<std::uint64_t>(Enum::count) - 1);
}

/// Unsigned numbers, each as wide as its type.
template <class... Numbers>
void numbers(auto& codec, Numbers&... values) {
    (codec.template number<Numbers>(values), ...);
}

/// An empty message of the kind that has this place in the variant.
template <class Variant, std::size_t Index = 0>
std::optional<Variant> blank_of_kind(std::size_t kind) {
    if constexpr (Index < std::variant_size_v<Variant>) {
        return kind == Index ? Variant(std::in_place_index<Index>) : blank_of_kind<Variant, Index + 1>(kind);
    } else {
        return std::nullopt;
    }
}

/// The form of all that goes in the open: a mark, the body's kind, a number that names the caller, and the
/// body's fields.
template <class Variant>
Bytes write_marked(std::uint8_t mark, std::uint64_t caller, Variant body) {
    FieldWriter writer;
    writer.bytes.number(mark);
    writer.number<std::uint8_t>(body.index());
    writer.bytes.number(caller);
    std::visit([&](auto& kind) { fields(writer, kind); }, body);
    return writer.bytes.take();
}

/// `Whole` holds the caller's number and then the body. Nothing, unless the bytes are exactly one of them.
template <class Whole>
std::optional<Whole> read_marked(std::uint8_t mark, ByteView bytes) {
    FieldReader reader(bytes);
    if (bytes.size() > longest_datagram || reader.bytes.number<std::uint8_t>() != mark) return std::nullopt;
    auto body = blank_of_kind<decltype(Whole::body)>(reader.bytes.number<std::uint8_t>());
    if (!body) return std::nullopt;
    const auto caller = reader.bytes.number<std::uint64_t>();
    std::visit([&](auto& blank) { fields(reader, blank); }, *body);
    return reader.bytes.is_done() ? std::optional(Whole{caller, std::move(*body)}) : std::nullopt;
}

}  // namespace pong::wire
