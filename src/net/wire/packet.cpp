#include "net/wire/packet.hpp"

#include <utility>

#include "net/wire/bytes.hpp"
#include "net/wire/input_runs.hpp"
#include "storage/profile/settings.hpp"
#include "storage/text.hpp"

namespace pong::wire {
namespace {

constexpr std::size_t longest_name = 24;  // characters, of up to 4 bytes
constexpr std::size_t longest_court_name = 60;
constexpr std::size_t least_hello_bytes = 128;  // so that no answer to a stranger is longer

/// `fields` lists each message once, for a `FieldWriter` to write or a `FieldReader` to read.
struct FieldWriter {
    ByteWriter bytes;

    template <class Wire, class Value>
    void number(const Value& value, std::uint64_t /*least*/ = 0, std::uint64_t /*most*/ = UINT64_MAX) {
        bytes.number(static_cast<Wire>(value));
    }
    void text(const std::string& words, std::string (*clean)(std::string_view)) { bytes.text(clean(words)); }
    void inputs(const std::vector<Input>& list) { write_inputs(bytes, list); }
    void rest(const Bytes& all) { bytes.bytes(all); }
    void padding() { bytes.pad_to(least_hello_bytes); }
    void unknown_rest() { padding(); }
};

struct FieldReader {
    ByteReader bytes;
    std::size_t size = 0;

    template <class Wire, class Value>
    void number(Value& value, std::uint64_t least = 0, std::uint64_t most = UINT64_MAX) {
        const std::uint64_t read = bytes.number<Wire>();
        bytes.require(read >= least && read <= most);
        if (bytes.is_ok()) value = static_cast<Value>(read);
    }
    void text(std::string& words, std::string (*clean)(std::string_view)) { words = clean(bytes.text()); }
    void inputs(std::vector<Input>& list) { list = read_inputs(bytes, most_inputs); }
    void rest(Bytes& all) {
        const std::span<const std::uint8_t> read = bytes.rest();
        all.assign(read.begin(), read.end());
    }
    void padding() {
        bytes.require(bytes.rest().empty() ? size >= least_hello_bytes : size == least_hello_bytes);
    }
    void unknown_rest() { bytes.rest(); }
};

void flag(auto& codec, bool& value) {
    codec.template number<std::uint8_t>(value, 0, 1);
}

template <class Enum>
void choice(auto& codec, Enum& value) {
    codec.template number<std::uint8_t>(value, 0, static_cast<std::uint64_t>(Enum::count) - 1);
}

void percent(auto& codec, int& game_speed) {
    codec.template number<std::uint8_t>(game_speed, slowest_game, fastest_game);
}

void tick_number(auto& codec, Tick& tick) {
    codec.template number<std::uint32_t>(tick);
}

/// Unsigned numbers, each as wide as its type.
template <class... Numbers>
void numbers(auto& codec, Numbers&... values) {
    (codec.template number<Numbers>(values), ...);
}

void fields(auto& codec, Build& build) {
    numbers(codec, build.protocol);
    codec.text(build.version, clean_name);
}

void fields(auto& codec, Hello& hello) {
    fields(codec, hello.build);
    if (hello.build.protocol != protocol_number) {
        codec.unknown_rest();
        return;
    }
    numbers(codec, hello.cookie);
    codec.text(hello.code, clean_name);
    codec.text(hello.name, clean_name);
    choice(codec, hello.kind);
    flag(codec, hello.wants_large_paddle);
    percent(codec, hello.game_speed);
    codec.padding();
}

void fields(auto& codec, Challenge& challenge) {
    numbers(codec, challenge.cookie);
}

void fields(auto& codec, Wait& wait) {
    codec.text(wait.name, clean_name);
}

void fields(auto& codec, Refusal& refusal) {
    choice(codec, refusal.objection);
    fields(codec, refusal.build);
}

void fields(auto& codec, Offer& offer) {
    fields(codec, offer.build);
    codec.text(offer.name, clean_name);
    codec.text(offer.court_name, clean_court_name);
    codec.template number<std::uint32_t>(offer.court_bytes, 1, most_court_bytes);
    numbers(codec, offer.trial_hash);
    codec.template number<std::uint64_t>(offer.seed, 0, largest_seed);
    for (PlayerKind& kind : offer.players) choice(codec, kind);
    percent(codec, offer.assists.game_speed);
    for (bool& is_large : offer.assists.large_paddle) flag(codec, is_large);
}

void fields(auto& codec, CourtPiece& piece) {
    numbers(codec, piece.index);
    codec.rest(piece.bytes);
}

void fields(auto& codec, CourtAck& ack) {
    numbers(codec, ack.first_missing, ack.held);
}

void fields(auto& codec, Report& report) {
    Stamps& stamps = report.stamps;
    numbers(codec, stamps.sequence, stamps.challenge, stamps.response, stamps.time, stamps.echo);
    codec.template number<std::uint8_t>(report.sender, 0, 1);
    choice(codec, report.farewell);
    flag(codec, report.is_pausing);
    flag(codec, report.hears_nothing);
    numbers(codec, report.count_tenths, report.ready_for, report.game);

    Progress& progress = report.progress;
    tick_number(codec, progress.inputs_received);
    tick_number(codec, progress.hashed_tick);
    numbers(codec, progress.hash);
    tick_number(codec, progress.first_input);
    codec.inputs(progress.inputs);
}

/// An empty message of the kind that has this place in the variant.
template <std::size_t Index = 0>
std::optional<Message> blank_message(std::size_t kind) {
    if constexpr (Index < std::variant_size_v<Message>) {
        return kind == Index ? Message(std::in_place_index<Index>) : blank_message<Index + 1>(kind);
    } else {
        return std::nullopt;
    }
}

}  // namespace

std::string clean_name(std::string_view name) {
    return shortened(one_line(name), longest_name);
}

std::string clean_court_name(std::string_view name) {
    return shortened(one_line(name), longest_court_name);
}

Bytes write_packet(Packet packet) {
    FieldWriter writer;
    writer.bytes.number(peer_mark);
    writer.bytes.number(static_cast<std::uint8_t>(packet.message.index()));
    writer.bytes.number(packet.token);
    std::visit([&](auto& message) { fields(writer, message); }, packet.message);
    return writer.bytes.take();
}

std::optional<Packet> read_packet(std::span<const std::uint8_t> bytes) {
    FieldReader reader{ByteReader(bytes), bytes.size()};
    if (bytes.size() > longest_packet || reader.bytes.number<std::uint8_t>() != peer_mark)
        return std::nullopt;
    std::optional<Message> message = blank_message(reader.bytes.number<std::uint8_t>());
    if (!message) return std::nullopt;
    const auto token = reader.bytes.number<std::uint64_t>();
    std::visit([&](auto& blank) { fields(reader, blank); }, *message);
    if (!reader.bytes.is_done()) return std::nullopt;
    return Packet{token, std::move(*message)};
}

}  // namespace pong::wire
