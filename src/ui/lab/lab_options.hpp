#pragma once

namespace pong {

/// How the lab is watched. It stays as it was left, from one visit to the next.
struct LabOptions {
    int halvings = 0;  ///< of the pace
    bool freezes = true;
    bool predicts = false;  ///< what comes after a contact is hidden until it is asked for

    double pace() const { return 1.0 / (1 << halvings); }
};

}  // namespace pong
