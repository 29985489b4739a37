#include "game/session.hpp"

#include "game/computer/opponent.hpp"

namespace pong {

Session::Session(const Setup& chosen, Seats seated)
    : setup(chosen),
      seats(std::move(seated)),
      match(start_match(setup.court, static_cast<std::uint64_t>(setup.seed))) {}

void Session::tick() {
    if (is_over()) return;
    const Inputs given{
        {seats[Player::one]->decide(setup.court, match), seats[Player::two]->decide(setup.court, match)}};
    step(setup.court, match, given, events);
    inputs = given;
    if (is_over()) end_game();
}

void Session::end_game() {
    for (const auto& seat : seats) seat->end_game(match);
}

Seats make_seats(const Setup& setup, const std::shared_ptr<InputSource>& program) {
    const auto seat = [&](Player player) -> std::shared_ptr<InputSource> {
        if (setup.players[player] == PlayerKind::pipe) return program;
        return std::make_shared<Opponent>(setup.players[player], player,
                                          static_cast<std::uint64_t>(setup.seed));
    };
    return {{seat(Player::one), seat(Player::two)}};
}

}  // namespace pong
