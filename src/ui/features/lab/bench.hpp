#pragma once

#include <deque>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "ui/app_state.hpp"
#include "ui/features/lab/freeze.hpp"
#include "ui/features/lab/lab_log.hpp"
#include "ui/play/game_on_screen.hpp"

namespace pong {

/// How the lab is watched.
struct LabOptions {
    int halvings = 0;  ///< of the pace
    bool freezes = true;
    bool predicts = false;  ///< what comes after a contact is hidden until it is asked for

    double pace() const { return 1.0 / (1 << halvings); }
};

/// What the lab remembers of one game or experiment, from one visit to the next. No other game shares it.
struct LabMemory {
    LabOptions options;
    std::optional<std::vector<Ball>> arrangement;  ///< the bodies as they were last set out by hand
    std::optional<Replay> earlier_run;             ///< as it was before a rewind or a restart
};

/// A game under study. The bench moves it through time, stops it at contacts and changes it by hand.
class Bench {
public:
    Bench(std::shared_ptr<RecordedGame> game, AppState& app);

    RecordedGame& game() const { return *game_; }
    const Court& court() const { return game_->court(); }
    const World& world() const { return game_->match().world; }
    LabOptions& options() const { return memory().options; }
    const LabLog& log() const { return log_; }
    std::string_view last_push() const { return pushes_.latest(); }
    bool is_experiment() const { return !court().question.empty(); }

    /// Whether it is no longer set up as its court says.
    bool is_changed() const { return memory().arrangement || has_other_settings(court(), world()); }

    /// The chosen body as the latest tick left it. It is null if there is none.
    const Ball* watched() const;
    int watched_id() const { return watched_id_; }
    void watch(int id);

    /// The contact on show, or null, and its place among those of its tick.
    const Freeze* freeze() const { return freezes_.empty() ? nullptr : &freezes_.front(); }
    int freeze_number() const { return freezes_passed_ + 1; }
    int freeze_count() const { return freezes_passed_ + static_cast<int>(freezes_.size()); }
    Moment moment() const;

    /// Every number on screen is read from these, so that one frame shows one instant.
    std::vector<Ball> shown_bodies() const;

    void tick();
    void go_on_or_pause();
    void step();
    void rewind();
    void restart();
    void undo_every_change();
    void export_run();

    /// These are for a game that can be edited. A body that has no room where it is put is refused.
    void change(const World& changed);
    bool change_watched(const Ball& body);
    void set_disc_count(int count);
    int disc_count() const;

private:
    LabMemory& memory() const { return game_->features.of<LabMemory>(); }
    void find_freezes();
    void pass_freeze();
    bool may_go_back();
    void remember_run();
    void arrange(const World& changed);
    void carry_over(const World& left);
    void after_change();

    AppState& app_;
    std::shared_ptr<RecordedGame> game_;
    LabLog log_;
    PushLog pushes_;
    std::deque<Freeze> freezes_;  // of the latest tick and not yet passed; the first is on show
    int freezes_passed_ = 0;
    int watched_id_ = 0;
    bool is_revealed_ = false;  // the student has asked what came after the freeze on show
};

}  // namespace pong
