#include "net/meeting/court_transfer.hpp"

#include <algorithm>
#include <cstdint>
#include <string_view>
#include <utility>

namespace pong {
namespace {

constexpr std::size_t piece_window = 64;  // the bits of an acknowledgement

std::size_t pieces_in(std::size_t bytes) {
    return (bytes + wire::piece_bytes - 1) / wire::piece_bytes;
}

std::string_view piece_of(std::string_view text, std::size_t index) {
    return text.substr(index * wire::piece_bytes, wire::piece_bytes);
}

}  // namespace

CourtSender::CourtSender(std::string text, double pieces_a_second)
    : text_(std::move(text)), pieces_a_second_(pieces_a_second), pieces_(pieces_in(text_.size())) {}

void CourtSender::receive(const wire::CourtAck& ack) {
    is_wanted_ = true;
    first_missing_ = std::clamp<std::size_t>(ack.first_missing, first_missing_, pieces_.size());
    for (std::size_t bit = 0; bit < piece_window && ack.first_missing + bit < pieces_.size(); ++bit)
        pieces_[ack.first_missing + bit].has_arrived |= (ack.held >> bit & 1U) != 0;
}

std::optional<wire::CourtPiece> CourtSender::next(double now, double round_trip) {
    constexpr double longest_burst = 0.1;  // seconds' worth
    if (!is_wanted_ || busy_until_ > now) return std::nullopt;
    const double overdue = 0.2 + 1.5 * round_trip;
    const std::size_t end = std::min(first_missing_ + piece_window, pieces_.size());
    for (std::size_t index = first_missing_; index < end; ++index) {
        PieceState& piece = pieces_[index];
        if (piece.has_arrived || (piece.sent_at && now - *piece.sent_at < overdue)) continue;
        piece.sent_at = now;
        busy_until_ = std::max(busy_until_.value_or(now), now - longest_burst) + 1 / pieces_a_second_;
        const std::string_view part = piece_of(text_, index);
        return wire::CourtPiece{static_cast<std::uint16_t>(index), Bytes(part.begin(), part.end())};
    }
    return std::nullopt;
}

double CourtSender::share() const {
    return static_cast<double>(first_missing_) / static_cast<double>(pieces_.size());
}

CourtReceiver::CourtReceiver(std::size_t bytes) : text_(bytes, '\0'), has_arrived_(pieces_in(bytes)) {}

bool CourtReceiver::receive(const wire::CourtPiece& piece) {
    if (piece.index >= has_arrived_.size() || has_arrived_[piece.index]) return false;
    if (piece.bytes.size() != piece_of(text_, piece.index).size()) return false;
    std::ranges::copy(piece.bytes, &text_[piece.index * wire::piece_bytes]);
    has_arrived_[piece.index] = true;
    while (!is_complete() && has_arrived_[first_missing_]) ++first_missing_;
    return true;
}

wire::CourtAck CourtReceiver::ack() const {
    wire::CourtAck ack{.first_missing = static_cast<std::uint16_t>(first_missing_)};
    for (std::size_t bit = 0; bit < piece_window && first_missing_ + bit < has_arrived_.size(); ++bit) {
        if (has_arrived_[first_missing_ + bit]) ack.held |= std::uint64_t{1} << bit;
    }
    return ack;
}

double CourtReceiver::share() const {
    return static_cast<double>(first_missing_) / static_cast<double>(has_arrived_.size());
}

}  // namespace pong
