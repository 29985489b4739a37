// What a link to a court opens. Nothing is stored until the player asks for it.

#include <array>

#include "storage/courts/own_courts.hpp"
#include "storage/languages/court_words.hpp"
#include "ui/features/editor/editor.hpp"
#include "ui/features/lab/lab.hpp"
#include "ui/features/replay/replays.hpp"
#include "ui/features/share/challenge.hpp"
#include "ui/features/share/poster.hpp"
#include "ui/features/share/share.hpp"
#include "ui/hooks.hpp"
#include "ui/menus/chosen_game.hpp"
#include "ui/play/demo.hpp"
#include "ui/play/play_screen.hpp"
#include "ui/play/score/players.hpp"

namespace pong {
namespace {

class LinkedCourtScreen : public Screen {
public:
    LinkedCourtScreen(const Setup& setup, const std::optional<Challenge>& challenge, AppState& app)
        : Screen(app),
          challenge_(suits_a_challenge(setup) ? challenge : std::nullopt),
          series_(series_from_link(setup, challenge_)),
          entry_{.court = setup.court},
          briefing_(contest_on(setup.court).briefing(setup.court, {})),
          thumbnail_(thumbnail_of(setup.court, app)) {}

    void enter() override { is_kept_ = !record_key(court(), app_.profile.folder("courts")).empty(); }
    void uncover() override { enter(); }

    void show(Page& page, double /*blend*/) override {
        const std::string heading = challenge_ ? tr("A challenge") : tr("A court for you");
        show_poster(page, page.frame(heading, go_back()),
                    {.picture = thumbnail_,
                     .aspect = 1.8,
                     .words = [this](Column& column) { show_words(column); },
                     .controls = [this](Column& column) { show_controls(column); }});
        page.announce(listed({heading, tr_court(court(), court().name), dare()}));
    }

private:
    const Court& court() const { return series_.setup.court; }

    std::string dare() const {
        if (!challenge_) return "";
        return tr("Beat {name}: {figure}", {{"name", challenger_name(*challenge_)},
                                            {"figure", describe_challenge(court(), *challenge_)}});
    }

    void show_words(Column& column) const {
        const Palette& palette = column.canvas.palette;
        if (challenge_) {
            column.text(dare(), Style::heading, palette.players[Player::two]);
            column.text(tr("Figures are taken on trust."), Style::small);
        }
        if (briefing_) {
            briefing_(column);
        } else {
            column.text(tr_court(court(), court().name), Style::heading, palette.accent);
            column.text(tr_court(court(), court().description), Style::small, palette.bright);
        }
        if (const std::optional<PlayerKind> rival = computer_rival(series_.setup);
            rival && challenge_ && takes_any_opponent(entry_))
            column.text(tr("Against {level}", {{"level", tr(player_labels[*rival])}}), Style::small);
        column.text(tr("A game from a link sets no record."), Style::small);
    }

    void show_controls(Column& column) {
        if (!challenge_ && court().question.empty() && takes_any_opponent(entry_)) show_opponent(column);
        column.button({tr("Play"), [this] { play_it(); }, Action::none, Emphasis::primary, "", true});
        const Act keep_it = is_kept_ ? Act{} : [this] { keep(); };
        column.buttons({{is_kept_ ? tr("In your courts") : tr("Keep this court"), keep_it},
                        {tr("Edit this court"), [this] { app_.go(screen_for_editing(court(), app_)); }}});
    }

    void show_opponent(Column& column) {
        PlayerKind& rival = series_.setup.players[Player::two];
        Choice choice = opponent_choice(entry_, app_);
        choice.value = tr(player_labels[rival]);
        choice.adjust = [this, &rival, adjust = choice.adjust](int step) {
            app_.settings.opponent = rival;
            adjust(step);
            rival = app_.settings.opponent;
        };
        column.choice(choice);
    }

    void play_it() {
        if (!challenge_ && !court().question.empty()) return app_.go(screen_for_experiment(court(), app_));
        app_.go(std::make_shared<PlayScreen>(series_, app_));
        series_ = next_game(series_);
    }

    void keep() {
        or_explain(to_tr("Not saved: {reason}"), app_, [this] {
            add_own_courts(std::array{OwnCourt{court().name, court().source}}, app_.profile.folder("courts"));
            is_kept_ = true;
            app_.notice = tr("It is kept. Find it on the title, under Change.");
        });
    }

    std::optional<Challenge> challenge_;
    Series series_;
    CourtEntry entry_;
    Fill briefing_;
    Picture thumbnail_;
    bool is_kept_ = false;
};

/// A link leaves out the checkpoints by which the viewer finds each point. Playing the game through brings
/// them back, if that is quick and leads to the same end.
Replay with_all_checkpoints(const Replay& replay) {
    if (std::ranges::any_of(replay.checkpoints, &Checkpoint::is_edit)) return replay;
    Playback playback(replay);
    Recorder recorder(playback.session());
    for (Tick work = 0; !playback.has_ended(); work += work_of_tick(playback.match())) {
        if (work > 16 * work_per_slice) return replay;
        playback.tick();
        recorder.add_tick(playback.session());
    }
    return playback.divergence() || replay.is_cut_short ? replay : recorder.replay(playback.match());
}

}  // namespace

std::shared_ptr<Screen> screen_for_linked_court(const Setup& setup, const std::optional<Challenge>& challenge,
                                                AppState& app) {
    return std::make_shared<LinkedCourtScreen>(setup, challenge, app);
}

std::shared_ptr<Screen> screen_for_shared(const Link& link, AppState& app) {
    if (link.kind == LinkKind::replay) return screen_for_replay(with_all_checkpoints(replay_in(link)), app);
    const std::optional<Challenge>& challenge = link.challenge;
    const Setup setup = challenge ? person_against(challenge->opponent, court_in(link), challenge->seed)
                                  : person_against(app.settings.opponent, court_in(link), app.new_seed());
    return screen_for_linked_court(setup, challenge, app);
}

}  // namespace pong
