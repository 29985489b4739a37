#pragma once

namespace pong {

/// How early the rival's input should be due, so that it is seldom late. It follows the gaps between
/// arrivals, which jitter, loss and slow frames at either end all widen.
class Margin {
public:
    void pass(double seconds) { gap_ += seconds; }
    void note_arrival();

    double seconds() const;

private:
    double gap_ = 0;  // all in real seconds
    double mean_gap_ = 1.0 / 60;
    double deviation_ = 1.0 / 120;
};

/// The share of true speed at which the rival's turn is reached just `margin` after their input for it,
/// less the short wait that nobody sees. All are in seconds at true speed: `to_turn` from now, and `lead`
/// from the last of their inputs to now.
double pace_towards(double to_turn, double lead, double margin);

}  // namespace pong
