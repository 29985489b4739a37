#include "ui/screens/title_screen.hpp"

#include "ui/lesson/lesson_screen.hpp"
#include "ui/match/record_keeping.hpp"
#include "ui/picture/court_picture.hpp"
#include "ui/picture/hud.hpp"
#include "ui/replay/replay_list.hpp"
#include "ui/screens/play_screen.hpp"
#include "ui/screens/settings_screen.hpp"
#include "ui/widgets/block_text.hpp"

namespace pong {
namespace {

enum class TitleRow { play, court, opponent, lesson, replays, settings, quit, count };

constexpr std::array opponents{PlayerKind::easy, PlayerKind::normal, PlayerKind::hard, PlayerKind::expert,
                               PlayerKind::human};

bool has_two_paddles(const CourtEntry& entry) {
    return entry.court && entry.court->world.paddles[Player::one] && entry.court->world.paddles[Player::two];
}

}  // namespace

TitleScreen::TitleScreen(AppState& app) {
    for (const CourtEntry& built_in : list_courts({})) {
        if (built_in.court) name_owners_.emplace(built_in.court->name, built_in.id);
    }
    choose_court(app, 0);
    start_demo(app);
}

Navigation TitleScreen::handle(const Command& command, AppState& app) {
    if (command.action == Action::back) menu_.select(static_cast<std::size_t>(TitleRow::quit));
    if (command.action == Action::pause && app.controls.last_device() == Device::pad) return play(app);
    const std::optional<MenuChoice> choice = menu_.handle(command, items(app));
    if (!choice) return Stay{};

    const auto row = static_cast<TitleRow>(choice->item);
    if (row == TitleRow::lesson) return std::make_shared<LessonScreen>();
    if (row == TitleRow::replays) return std::make_shared<ReplayList>(app);
    if (row == TitleRow::settings) return std::make_shared<SettingsScreen>(app);
    if (row == TitleRow::quit) return Quit{};
    if (choice->step == 0) return play(app);
    if (row == TitleRow::court) {
        choose_court(app, choice->step);
        app.settings.court = chosen_.id;
        start_demo(app);
    } else {
        const auto place =
            static_cast<std::size_t>(std::ranges::find(opponents, app.settings.opponent) - opponents.begin());
        app.settings.opponent = opponents.at(cycled(place, choice->step, opponents.size()));
    }
    app.sounds.push_back({Cue::menu});
    return Stay{};
}

/// Moves `step` courts along the list. The court is read afresh each time, so that it can be edited while the
/// game is open. No other is read, since there may be hundreds.
void TitleScreen::choose_court(const AppState& app, int step) {
    const std::vector<CourtSource> sources = court_sources(app.profile.folder("courts"));
    const auto found = std::ranges::find(sources, app.settings.court, &CourtSource::id);
    const std::size_t place = found == sources.end() ? 0 : static_cast<std::size_t>(found - sources.begin());
    chosen_ = read_entry(sources.at(step == 0 ? place : cycled(place, step, sources.size())));

    const std::optional<Court>& court = chosen_.court;
    const bool is_name_its_own =
        court && name_owners_.emplace(court->name, chosen_.id).first->second == chosen_.id;
    court_label_ = is_name_its_own ? court->name : text_of(path_from(chosen_.id).filename());
}

void TitleScreen::start_demo(AppState& app) {
    demo_.reset();
    if (const std::optional<Court>& court = chosen_.court) demo_.emplace(*court, app.new_seed());
    while (demo_ && demo_->match().phase == Phase::waiting) demo_->tick(app);
}

Navigation TitleScreen::play(AppState& app) {
    choose_court(app, 0);
    start_demo(app);
    const std::optional<Court>& court = chosen_.court;
    if (!court) return Stay{};
    return std::make_shared<PlayScreen>(person_against(app.settings.opponent, *court, app.new_seed()), app);
}

void TitleScreen::tick(AppState& app) {
    if (demo_) demo_->tick(app);
    if (demo_ && demo_->is_still()) start_demo(app);
}

double TitleScreen::pace(const AppState& app) const {
    return demo_ && !app.settings.reduced_motion ? demo_->court().pace : 0;
}

std::vector<MenuItem> TitleScreen::items(const AppState& app) const {
    const bool has_opponent = has_two_paddles(chosen_);
    const EnumTable<TitleRow, MenuItem> rows{{
        {"Play"},
        {"Court", court_label_, true},
        {"Opponent", has_opponent ? std::string(player_labels[app.settings.opponent]) : "None", has_opponent},
        {"Physics lesson"},
        {"Replays"},
        {"Settings"},
        {"Quit"},
    }};
    return {rows.begin(), rows.end()};
}

void TitleScreen::draw(Canvas& canvas, const AppState& app, double blend) const {
    const Palette& palette = canvas.palette;
    if (demo_)
        draw_court(canvas, demo_->scene(blend), CourtView::fit(demo_->court()), app.settings, Detail::bare);
    canvas.veil(0.65);
    draw_block_text(canvas, "PONG", {640, 90}, 24, palette.bright, Align::centre);
    canvas.rect({{388, 236}, {892, 572}}, faded(palette.background, 0.7), 12);
    menu_.draw(canvas, items(app));
    if (const std::optional<Court>& court = chosen_.court) {
        canvas.paragraph(court->description, {640, 592}, 1100, {18, palette.quiet, Align::centre}, 2);
        const Record record = app.profile.record(chosen_.record_key);
        canvas.text(describe_record(*court, record, app.settings.opponent), {640, 30},
                    {18, palette.quiet, Align::centre});
    } else {
        canvas.paragraph(chosen_.error, {640, 588}, 1200, {16, palette.bad, Align::centre}, 3);
    }
}

std::vector<Hint> TitleScreen::hints(const AppState& app) const {
    const auto row = static_cast<TitleRow>(menu_.selected());
    const bool starts = row == TitleRow::play || row == TitleRow::court || row == TitleRow::opponent;
    return {menu_hint(Axis::y, "choose"), menu_hint(Axis::x, "change"),
            hint(app, Action::confirm, starts ? "start" : "select"),
            hint(app, Action::mute, app.settings.muted ? "unmute" : "mute"),
            hint(app, Action::fullscreen, "full screen")};
}

}  // namespace pong
