#pragma once

#include <string>

#include "game/input_source.hpp"
#include "storage/exports/pipe_lines.hpp"

namespace pong {

/// Thrown when the program has closed its end, which is how it asks to stop.
struct ProgramHasLeft : std::exception {};

/// A seat for another program, which reads the state from our standard output and answers on our standard
/// input.
class PipePlayer : public InputSource {
public:
    /// With no window the game waits for each answer. In a window a slow program keeps its last input.
    enum class Timing { wait_for_answers, real_time };

    explicit PipePlayer(Timing timing) : timing_(timing) {}

    /// Throws `ProgramHasLeft`, or `BadInput` for a bad line.
    Input decide(const Court& court, const Match& match) override;
    void end_game(const Match& match) override;

    /// Call while no tick is being played, to finish sending and to notice that the program has left.
    void keep_in_touch();

private:
    bool take_answer(int milliseconds);
    bool send(int milliseconds);
    bool receive(int milliseconds);

    Timing timing_;
    std::string unsent_;
    std::string received_;
    std::int64_t game_ = 1;
    std::int64_t lines_read_ = 0;
    std::int64_t game_asked_about_ = 0;  // of the question that has no answer yet, or 0 if there is none
    Answer held_{.ticks = 0};
    Tick last_tick_ = -1;
    bool has_left_ = false;
};

}  // namespace pong
