#include "app/online/socket/inbox.hpp"

#include <chrono>
#include <utility>

namespace pong {
namespace {

/// How many datagrams one sender may have waiting, when this many wait in all.
std::size_t room_for_one_sender(std::size_t in_all) {
    if (in_all < 4096) return 256;  // four seconds of a match
    return in_all < 8192 ? 4 : 0;
}

}  // namespace

void Inbox::put(Datagram datagram) {
    const std::lock_guard lock(mutex_);
    const auto found = by_sender_.find(datagram.peer);
    const std::size_t waiting = found == by_sender_.end() ? 0 : found->second.size();
    if (waiting >= room_for_one_sender(size_)) return;
    if (waiting == 0) turns_.push_back(datagram.peer);
    by_sender_[datagram.peer].push_back({std::move(datagram.bytes), clock_.since_lap()});
    ++size_;
    filled_.notify_one();
}

std::optional<Datagram> Inbox::take() {
    const std::lock_guard lock(mutex_);
    if (turns_.empty()) return std::nullopt;
    const Address sender = turns_.front();
    turns_.pop_front();
    std::list<Arrival>& arrivals = by_sender_.at(sender);
    Datagram datagram{sender, std::move(arrivals.front().bytes), clock_.since_lap() - arrivals.front().time};
    arrivals.pop_front();
    --size_;
    if (arrivals.empty()) {
        by_sender_.erase(sender);
    } else {
        turns_.push_back(sender);
    }
    return datagram;
}

bool Inbox::is_empty() const {
    const std::lock_guard lock(mutex_);
    return size_ == 0;
}

void Inbox::wait(double seconds) {
    std::unique_lock lock(mutex_);
    filled_.wait_for(lock, std::chrono::duration<double>(seconds), [this] { return size_ > 0; });
}

}  // namespace pong
