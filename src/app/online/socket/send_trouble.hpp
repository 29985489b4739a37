#pragma once

#include <boost/asio/error.hpp>
#include <string>

#include "app/frame_timer.hpp"
#include "storage/languages/tr.hpp"

namespace pong {

/// One failure among successes is no trouble, since a name may have an address that cannot be reached.
class SendTrouble {
public:
    /// Call with the outcome of each send.
    void note(const boost::system::error_code& error);

    /// For the player. Empty while datagrams go.
    Message words() const;

private:
    static constexpr double failing_seconds = 1;

    FrameTimer clock_;
    double sent_at_ = -failing_seconds;
    boost::system::error_code failure_;
};

}  // namespace pong
