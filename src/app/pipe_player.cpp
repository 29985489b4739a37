#include "app/pipe_player.hpp"

#include <utility>

#include "app/standard_streams.hpp"

namespace pong {
namespace {

/// In a window, a program that answers within this plays the very game that it would with no window.
constexpr int grace_milliseconds = 1;

}  // namespace

Input PipePlayer::decide(const Court& /*court*/, const Match& match) {
    if (match.tick <= std::exchange(last_tick_, match.tick)) held_.ticks = 0;  // the lab has rewound the game
    if (held_.ticks == 0) {
        int milliseconds = 0;
        if (game_asked_about_ == 0) {
            unsent_ += state_line(game_, match.phase, match);
            game_asked_about_ = game_;
            milliseconds = timing_ == Timing::real_time ? grace_milliseconds : without_limit;
        }
        if (!take_answer(milliseconds) && has_left_) throw ProgramHasLeft{};
    }
    held_.ticks = std::max(held_.ticks - 1, 0);
    return held_.input;
}

void PipePlayer::end_game(const Match& match) {
    unsent_ += state_line(game_++, Phase::over, match);
    held_ = {.ticks = 0};
    send(timing_ == Timing::real_time ? 0 : without_limit);
}

void PipePlayer::keep_in_touch() {
    send(0);
    if (game_asked_about_ != 0) take_answer(0);
    if (!receive(0) && has_left_) throw ProgramHasLeft{};
}

/// Whether the answer has come.
bool PipePlayer::take_answer(int milliseconds) {
    if (!send(milliseconds) || !receive(milliseconds)) return false;
    const std::size_t end = std::min(received_.find('\n'), received_.size());
    const Answer answer = parse_answer(std::string_view(received_).substr(0, end), ++lines_read_);
    received_.erase(0, end + 1);
    if (std::exchange(game_asked_about_, 0) == game_)
        held_ = answer;  // a late one may be about the game before
    return true;
}

/// Whether all has been sent.
bool PipePlayer::send(int milliseconds) {
    has_left_ |= write_standard_output(unsent_, milliseconds) == Transfer::closed;
    return unsent_.empty();
}

/// Whether there is a line to read. The last needs no line end, and one that is too long is cut short.
bool PipePlayer::receive(int milliseconds) {
    while (received_.find('\n') == std::string::npos && received_.size() <= 2 * longest_answer) {
        const Transfer result = read_standard_input(received_, milliseconds);
        has_left_ |= result == Transfer::closed;
        if (result != Transfer::done) return result == Transfer::closed && !received_.empty();
    }
    return true;
}

}  // namespace pong
