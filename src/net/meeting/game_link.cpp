#include "net/meeting/game_link.hpp"

#include <algorithm>
#include <span>
#include <utility>
#include <vector>

namespace pong {

GameLink::GameLink(const Setup& setup, const Assists& assists, Player own, std::shared_ptr<InputSource> seat)
    : game_(setup, assists, own, std::move(seat)) {}

void GameLink::receive(const wire::Progress& progress) {
    if (last_progress_) return;
    const Tick decided = inputs_decided();
    acknowledged_ = std::clamp(progress.inputs_received, acknowledged_, decided);

    const Tick held = game_.inputs_received();
    game_.receive(progress.first_input, progress.inputs);
    if (game_.inputs_received() > held) starved_for_ = 0;

    // The rival cannot have confirmed a tick for which we have given no input.
    if (!claim_ && progress.hashed_tick > 0 && progress.hashed_tick <= decided)
        claim_ = Claim{progress.hashed_tick, progress.hash};
    check_claim();
}

void GameLink::advance(double seconds, const TickViewer& view) {
    if (is_finished()) return;
    game_.advance(seconds, view);
    starved_for_ += seconds;
    check_claim();
}

void GameLink::play_out(const TickViewer& view) {
    // Only the last of them can be unplayed, and the slowest game has a tick in less than two seconds.
    constexpr double frame = 0.01;
    const Tick end = std::min(inputs_decided(), game_.inputs_received());
    for (int left = 200; left > 0 && game_.confirmed().match.tick < end; --left) advance(frame, view);
}

bool GameLink::end_alone() {
    if (is_finished() || !game_.shown().is_over()) return false;
    last_progress_ = progress();
    const Tick held = game_.inputs_received();
    game_.receive(held, std::vector<Input>(static_cast<std::size_t>(game_.shown().match.tick - held)));
    return is_finished();
}

void GameLink::check_claim() {
    const Session& confirmed = game_.confirmed();
    if (!claim_ || last_progress_) return;
    if (claim_->tick > confirmed.match.tick) {
        if (confirmed.is_over()) desync_ = confirmed.match.tick;  // the rival has played on past our end
        return;
    }
    const std::optional<std::uint64_t> own = game_.hash_at(claim_->tick);
    if (own && static_cast<std::uint32_t>(*own) != claim_->hash) desync_ = claim_->tick;
    claim_.reset();
}

wire::Progress GameLink::progress() const {
    if (last_progress_) return *last_progress_;
    std::span<const Input> inputs = game_.own_inputs_from(acknowledged_);
    inputs = inputs.first(std::min(inputs.size(), wire::most_inputs));
    const Tick confirmed = game_.confirmed().match.tick;
    const std::optional<std::uint64_t> digest = game_.hash_at(confirmed);
    return {.inputs_received = game_.inputs_received(),
            .hashed_tick = digest ? confirmed : 0,
            .hash = static_cast<std::uint32_t>(digest.value_or(0)),
            .first_input = acknowledged_,
            .inputs = {inputs.begin(), inputs.end()}};
}

}  // namespace pong
