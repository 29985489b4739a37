#pragma once

#include <cstddef>
#include <map>

#include "net/datagram.hpp"

namespace pong {

/// Holds back machines that keep failing, whatever port they use. A full list forgets its mildest offender,
/// so one machine's failures never count against another.
class StrikeList {
public:
    static constexpr std::size_t most_machines = 1024;

    /// A machine is barred while it has `allowed` strikes, and one is forgiven every `seconds_each`.
    StrikeList(int allowed, double seconds_each) : allowed_(allowed), seconds_each_(seconds_each) {}

    void strike(const Address& address, double now);
    bool bars(const Address& address, double now) const;
    std::size_t size() const { return clear_at_.size(); }

private:
    int allowed_;
    double seconds_each_;
    std::map<decltype(Address::ip), double> clear_at_;  // when the last strike will have been forgiven
};

}  // namespace pong
