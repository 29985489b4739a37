#include "net/meeting/meeting.hpp"

#include <algorithm>
#include <cmath>
#include <string>
#include <utility>

#include "net/meeting/timing.hpp"

namespace pong {
namespace {

// In seconds.
constexpr double idle_report_interval = 0.05;
constexpr double starvation_to_notice = 3;  // the slowest game has a tick in less than this
constexpr double longest_delivery = 3;      // of a game's last inputs, before the end is shown anyway

Blank rival_in_words(const PeerStatus& status) {
    return {"name", status.rival_name.empty() ? tr_later("The other player") : Message{status.rival_name}};
}

Parting desync_parting() {
    return {wire::Farewell::desync, Ending::desync,
            tr_later("The two games no longer agree (a desync), so the match has been stopped.")};
}

}  // namespace

PeerMeeting::PeerMeeting(std::shared_ptr<Network> network, PeerOptions options, const Terms& terms,
                         const std::optional<Court>& court, PeerStatus& status, double now)
    : options_(std::move(options)),
      own_(court ? Player::one : Player::two),
      link_(std::move(network), options_, terms, now),
      lobby_(terms, options_, court, now),
      status_(status),
      now_(now),
      report_due_at_(now) {
    status_.rival_name = terms.rival_name;
    status_.assists = lobby_.assists();
    status_.has_code = terms.has_code;
    status_.notice.clear();
    status_.is_unreached = false;
}

void PeerMeeting::receive(const Datagram& datagram, double now) {
    const std::optional<wire::Message> message = link_.admit(datagram, now);
    if (!message) return;
    const auto* report = std::get_if<wire::Report>(&*message);
    if (report == nullptr) {
        lobby_.receive(*message, now);
    } else if (status_.state != PeerState::ended) {
        hear(*report);
    } else if (report->farewell == wire::Farewell::none && link_.has_room(now)) {
        now_ = now;
        send_report();  // they go on talking, so our farewell may have been lost
    }
}

void PeerMeeting::hear(const wire::Report& report) {
    rival_ = report;
    if (!game_ || report.game != status_.games_started) return;
    game_->receive(report.progress);

    // The rival counts after a pause or a silence that we missed.
    const double rivals_count =
        std::min(report.count_tenths / 10.0, countdown_seconds) - link_.round_trip() / 2;
    if (rivals_count > count_left_ + silence_to_notice) count_left_ = rivals_count;
}

void PeerMeeting::update(double now, const TickViewer& view) {
    double seconds = now - std::exchange(now_, now);
    if (seconds > silence_to_notice) count_left_ = countdown_seconds;  // this process was stopped
    if (link_.silence(now) <= silence_to_notice) seconds = std::min(seconds, silence_to_notice);

    if (const std::optional<Parting> parting = lobby_.update(link_, now)) {
        part(*parting);
        return;
    }
    if (!status_.setup && lobby_.has_court()) status_.setup = lobby_.setup(1);
    if (ready_for_ > status_.games_started && rival_.ready_for >= ready_for_ &&
        rival_.farewell == wire::Farewell::none)
        start_game();

    const bool had_shown_end = has_shown_end_;
    waited_ = is_out_of_touch() ? waited_ + seconds : 0;
    status_.seconds_left = 0;
    status_.state = game_ ? play(seconds, view) : wait_in_lobby();
    const std::optional<Parting> parting = reason_to_part();
    if (parting && game_ && !game_->desync() && game_->end_alone()) status_.state = finish(longest_delivery);
    update_status();

    // The end of a game is shown for at least one update, even if the rival has already gone.
    const bool has_just_finished = has_shown_end_ && !had_shown_end;
    if (parting && (!has_just_finished || game_->desync())) {
        part(*parting);
    } else if (link_.has_room(now) && (status_.state == PeerState::playing || now >= report_due_at_)) {
        send_report();
    }
}

void PeerMeeting::update_status() {
    status_.round_trip = link_.round_trip();
    status_.court_share = lobby_.court_share();
    status_.is_ready[own_] = ready_for_ > status_.games_started;
    status_.is_ready[other(own_)] = rival_.ready_for > status_.games_started;
    status_.is_pausing[other(own_)] = rival_.is_pausing;
    status_.may_end_pause =
        status_.state == PeerState::paused && rival_.is_pausing && paused_for_ >= patience_with_a_pause;
    status_.owes_inputs = has_shown_end_ && !game_->is_delivered() && rival_.farewell == wire::Farewell::none;
}

void PeerMeeting::start_game() {
    const Setup& setup = status_.setup.emplace(lobby_.setup(++status_.games_started));
    game_ = std::make_unique<GameLink>(setup, status_.assists, own_, options_.make_seat(setup, own_));
    count_left_ = countdown_seconds;
    finished_for_ = 0;
    has_shown_end_ = false;
}

PeerState PeerMeeting::wait_in_lobby() {
    if (!status_.setup) return PeerState::connecting;
    if (!is_out_of_touch()) return PeerState::lobby;
    status_.seconds_left = patience() - waited_;
    return PeerState::silent;
}

PeerState PeerMeeting::play(double seconds, const TickViewer& view) {
    // A farewell brings the rival's last inputs, which may be all that the game lacks.
    if (rival_.farewell != wire::Farewell::none) game_->play_out(view);
    if (game_->is_finished()) return finish(seconds);

    if (is_out_of_touch()) {
        count_left_ = countdown_seconds;
        status_.seconds_left = patience() - waited_;
        return PeerState::silent;
    }
    if (status_.is_pausing[own_] || rival_.is_pausing) {
        count_left_ = countdown_seconds;
        if (rival_.is_pausing) paused_for_ += seconds;
        status_.seconds_left = std::max(patience_with_a_pause - paused_for_, 0.0);
        return PeerState::paused;
    }
    if (count_left_ > 0) {
        status_.seconds_left = count_left_;
        count_left_ = std::max(count_left_ - seconds, 0.0);
        return PeerState::countdown;
    }
    paused_for_ = 0;
    game_->advance(seconds, view);
    if (game_->is_finished()) return finish(0);
    if (game_->starved_for() < starvation_to_notice) return PeerState::playing;
    status_.seconds_left = patience() - game_->starved_for();
    return PeerState::silent;
}

/// The end is shown once the rival can finish too, or has had a fair time to.
PeerState PeerMeeting::finish(double seconds) {
    finished_for_ += seconds;
    count_left_ = 0;
    if (has_shown_end_ && is_out_of_touch()) {
        status_.seconds_left = patience() - waited_;
        return PeerState::silent;
    }
    has_shown_end_ =
        game_->is_delivered() || rival_.farewell != wire::Farewell::none || finished_for_ > longest_delivery;
    return has_shown_end_ ? PeerState::over : PeerState::playing;
}

bool PeerMeeting::is_out_of_touch() const {
    return link_.silence(now_) > silence_to_notice || rival_.hears_nothing;
}

double PeerMeeting::patience() const {
    return link_.has_heard_report() ? patience_with_silence : patience_with_a_call;
}

std::optional<Parting> PeerMeeting::reason_to_part() const {
    if (game_ && game_->desync()) return desync_parting();
    if (rival_.farewell != wire::Farewell::none) return rivals_parting();
    if (waited_ < patience() && (!game_ || game_->starved_for() < patience())) return std::nullopt;
    return Parting{wire::Farewell::lost, Ending::lost,
                   tr_later("{name} was out of touch for {seconds} seconds.",
                            {rival_in_words(status_), {"seconds", std::llround(patience())}})};
}

Parting PeerMeeting::rivals_parting() const {
    const wire::Farewell farewell = rival_.farewell;
    const Blank rival = rival_in_words(status_);
    switch (farewell) {
        case wire::Farewell::desync: return desync_parting();
        case wire::Farewell::lost:
            return {farewell, Ending::lost, tr_later("{name} lost touch with this machine.", {rival})};
        case wire::Farewell::plays_differently: return {farewell, Ending::refused, lobby_.mismatch()};
        case wire::Farewell::bad_court:
            return {farewell, Ending::refused,
                    tr_later("{name} could not load the court. {reason}",
                             {rival, {"reason", lobby_.mismatch()}})};
        case wire::Farewell::long_pause:
            return {farewell, Ending::long_pause,
                    tr_later("{name} ended the game, as your pause went on too long.", {rival})};
        default: return {farewell, Ending::peer_left, tr_later("{name} has left.", {rival})};
    }
}

void PeerMeeting::part(const Parting& parting) {
    constexpr int copies = 4;  // since the program may exit before it could learn of a loss
    status_.end(parting.ending, parting.reason);
    farewell_ = parting.farewell;
    if (rival_.farewell != wire::Farewell::none) return;
    for (int copy = 0; copy < copies; ++copy) send_report();
}

void PeerMeeting::send_report() {
    link_.send_report({.farewell = farewell_,
                       .is_pausing = status_.is_pausing[own_],
                       .count_tenths = static_cast<std::uint8_t>(std::floor(count_left_ * 10)),
                       .ready_for = ready_for_,
                       .game = static_cast<std::uint16_t>(status_.games_started),
                       .progress = game_ ? game_->progress() : wire::Progress{}},
                      now_);
    report_due_at_ = now_ + idle_report_interval;
}

void PeerMeeting::get_ready() {
    const bool is_between_games = game_ ? has_shown_end_ : status_.setup.has_value();
    if (!is_between_games || status_.is_ready[own_]) return;
    ready_for_ = static_cast<std::uint16_t>(status_.games_started + 1);
    status_.is_ready[own_] = true;
    report_due_at_ = now_;
}

void PeerMeeting::set_pausing(bool is_pausing) {
    if (std::exchange(status_.is_pausing[own_], is_pausing) != is_pausing) report_due_at_ = now_;
}

void PeerMeeting::end_long_pause() {
    if (!std::exchange(status_.may_end_pause, false) || status_.state == PeerState::ended) return;
    part({wire::Farewell::long_pause, Ending::long_pause,
          tr_later("{name} paused for too long, so the game was ended.", {rival_in_words(status_)})});
}

void PeerMeeting::leave() {
    if (status_.state != PeerState::ended) part({wire::Farewell::left, Ending::left, tr_later("You left.")});
}

}  // namespace pong
