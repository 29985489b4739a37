#include "net/wire/message.hpp"

#include <algorithm>
#include <utility>

#include "net/wire/fields.hpp"
#include "storage/profile/player_name.hpp"
#include "storage/profile/settings.hpp"
#include "storage/text.hpp"

namespace pong::wire {
namespace {

void percent(auto& codec, int& game_speed) {
    codec.template number<std::uint8_t>(game_speed, slowest_game, fastest_game);
}

void tick_number(auto& codec, Tick& tick) {
    codec.template number<std::uint32_t>(tick);
}

/// Zeros hide the length of a name, and whether a few keys have gone up or down.
std::size_t padded_size(const Message& message, std::size_t size) {
    constexpr std::size_t step = 16;
    if (std::holds_alternative<CourtPiece>(message)) return std::max(size, piece_bytes + step);
    const bool has_names =
        !std::holds_alternative<Report>(message) && !std::holds_alternative<CourtAck>(message);
    return std::max<std::size_t>((size + step - 1) / step * step, has_names ? 512 : 64);
}

}  // namespace

void fields(auto& codec, Introduction& guest) {
    codec.text(guest.name, clean_name);
    choice(codec, guest.kind);
    flag(codec, guest.wants_large_paddle);
    percent(codec, guest.game_speed);
}

void fields(auto& codec, Wait& wait) {
    codec.text(wait.name, clean_name);
}

void fields(auto& codec, Dismissal& dismissal) {
    choice(codec, dismissal.objection);
}

void fields(auto& codec, Offer& offer) {
    codec.text(offer.build.version, clean_name);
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
    codec.counted(piece.bytes);
}

void fields(auto& codec, CourtAck& ack) {
    numbers(codec, ack.first_missing, ack.held);
}

void fields(auto& codec, Report& report) {
    Stamps& stamps = report.stamps;
    numbers(codec, stamps.challenge, stamps.response, stamps.time, stamps.echo);
    choice(codec, report.farewell);
    flag(codec, report.is_pausing);
    flag(codec, report.hears_nothing);
    numbers(codec, report.count_tenths, report.ready_for, report.game);

    Progress& progress = report.progress;
    tick_number(codec, progress.inputs_received);
    tick_number(codec, progress.hashed_tick);
    numbers(codec, progress.hash);
    tick_number(codec, progress.first_input);
    codec.inputs(progress.inputs, most_inputs);
}

std::string clean_court_name(std::string_view name) {
    constexpr std::size_t longest = 60;  // characters
    return shortened(one_line(name), longest);
}

Bytes write_message(Message message) {
    FieldWriter writer;
    writer.number<std::uint8_t>(message.index());
    std::visit([&](auto& kind) { fields(writer, kind); }, message);
    writer.bytes.pad_to(padded_size(message, writer.bytes.size()));
    return writer.bytes.take();
}

std::optional<Message> read_message(ByteView bytes) {
    FieldReader reader(bytes);
    std::optional<Message> message = blank_of_kind<Message>(reader.bytes.number<std::uint8_t>());
    if (!message || bytes.size() > longest_message) return std::nullopt;
    std::visit([&](auto& blank) { fields(reader, blank); }, *message);
    if (!reader.bytes.is_ok() || bytes.size() != padded_size(*message, reader.bytes_read()))
        return std::nullopt;
    return message;
}

}  // namespace pong::wire
