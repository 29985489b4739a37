#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "net/wire/message.hpp"

namespace pong {

/// Sends a court's text in pieces, at a steady rate, and each again until it is acknowledged.
class CourtSender {
public:
    CourtSender(std::string text, double pieces_a_second);

    void receive(const wire::CourtAck& ack);

    /// The next piece that is due, if any is.
    std::optional<wire::CourtPiece> next(double now, double round_trip);

    double share() const;

private:
    struct PieceState {
        bool has_arrived = false;
        std::optional<double> sent_at;
    };

    std::string text_;
    double pieces_a_second_;
    std::vector<PieceState> pieces_;
    std::size_t first_missing_ = 0;
    bool is_wanted_ = false;  // nothing goes until the guest has asked
    std::optional<double> busy_until_;
};

class CourtReceiver {
public:
    explicit CourtReceiver(std::size_t bytes);

    /// False if the piece is a repeat, or does not fit.
    bool receive(const wire::CourtPiece& piece);

    wire::CourtAck ack() const;
    bool is_complete() const { return first_missing_ == has_arrived_.size(); }
    double share() const;
    const std::string& text() const { return text_; }

private:
    std::string text_;
    std::vector<bool> has_arrived_;
    std::size_t first_missing_ = 0;
};

}  // namespace pong
