#include "net/discovery.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "net/wire/bytes.hpp"
#include "storage/text.hpp"

namespace pong {
namespace {

enum class DiscoveryKind : std::uint8_t { call, answer };

constexpr std::size_t listed_word_bytes = 64;
constexpr std::size_t listed_word_characters = 32;
constexpr std::size_t discovery_call_bytes = 20 + 2 * listed_word_bytes;  // as long as the longest answer
constexpr std::size_t most_listed_games = 32;
constexpr int most_answers_a_frame = 256;
constexpr double seconds_between_calls = 1;
constexpr double seconds_listed = 3.5;  // so a game outlasts two lost answers

/// The answer repeats the time of the call, which gives the round trip.
ByteWriter discovery_header(DiscoveryKind kind, double called_at) {
    ByteWriter writer;
    writer.number(discovery_mark);
    writer.number(static_cast<std::uint8_t>(kind));
    writer.number(std::bit_cast<std::uint64_t>(called_at));
    return writer;
}

double read_discovery_header(ByteReader& reader, DiscoveryKind kind) {
    reader.require(reader.number<std::uint8_t>() == discovery_mark);
    reader.require(reader.number<std::uint8_t>() == static_cast<std::uint8_t>(kind));
    return std::bit_cast<double>(reader.number<std::uint64_t>());
}

std::string_view cut_for_listing(std::string_view words) {
    return words.substr(0, valid_utf8_length(words.substr(0, listed_word_bytes)));
}

std::optional<FoundGame> read_found_game(const Datagram& datagram, double now) {
    ByteReader reader(datagram.bytes);
    FoundGame game{.address = datagram.peer, .heard_at = now};
    game.round_trip = now - read_discovery_header(reader, DiscoveryKind::answer);
    reader.require(game.round_trip >= 0 && game.round_trip < seconds_listed);
    game.id = reader.number<std::uint64_t>();
    game.name = shortened(one_line(reader.text()), listed_word_characters);
    game.court = shortened(one_line(reader.text()), listed_word_characters);
    return reader.is_done() ? std::optional(game) : std::nullopt;
}

}  // namespace

GameFinder::GameFinder(std::shared_ptr<Network> network) : network_(std::move(network)) {}

void GameFinder::update(double now) {
    if (!called_at_ || now - *called_at_ >= seconds_between_calls) {
        called_at_ = now;
        ByteWriter call = discovery_header(DiscoveryKind::call, now);
        call.pad_to(discovery_call_bytes);
        const Bytes bytes = call.take();
        for (const Address& everyone : network_->broadcast_addresses(usual_game_port))
            network_->send({everyone, bytes});
    }
    for (int count = 0; count < most_answers_a_frame; ++count) {
        const std::optional<Datagram> datagram = network_->receive();
        if (!datagram) break;
        if (const std::optional<FoundGame> game = read_found_game(*datagram, now)) note(*game);
    }
    std::erase_if(games_, [&](const FoundGame& game) { return now - game.heard_at > seconds_listed; });
}

/// A host may answer at several addresses. It is listed once, at the one that is easiest to read.
void GameFinder::note(const FoundGame& game) {
    const auto known = std::ranges::find_if(games_, [&](const FoundGame& listed) {
        return listed.id == game.id || listed.address == game.address;
    });
    if (known == games_.end()) {
        if (games_.size() < most_listed_games) games_.push_back(game);
    } else if (known->address == game.address || (is_ipv4(game.address) && !is_ipv4(known->address))) {
        *known = game;
    }
}

void answer_call(Network& network, const Datagram& call, const OpenGame& game) {
    ByteReader reader(call.bytes);
    const double called_at = read_discovery_header(reader, DiscoveryKind::call);
    if (!reader.is_ok() || call.bytes.size() < discovery_call_bytes) return;
    if (network.broadcast_addresses(usual_game_port).empty()) return;  // so a relay cannot ask for the names
    ByteWriter answer = discovery_header(DiscoveryKind::answer, called_at);
    answer.number(game.id);
    answer.text(cut_for_listing(game.name));
    answer.text(cut_for_listing(game.court));
    network.send({call.peer, answer.take()});
}

}  // namespace pong
