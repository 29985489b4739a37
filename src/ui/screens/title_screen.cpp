#include "ui/screens/title_screen.hpp"
#include "game/rules/rules.hpp"

#include "ui/goals/goal_words.hpp"
#include "ui/match/record_keeping.hpp"
#include "ui/online/online_screen.hpp"
#include "ui/picture/court_picture.hpp"
#include "ui/picture/hud.hpp"
#include "ui/screens/match_length.hpp"
#include "ui/screens/physics_screen.hpp"
#include "ui/screens/play_screen.hpp"
#include "ui/screens/records_screen.hpp"
#include "ui/screens/settings_screen.hpp"
#include "ui/tour/tour_screen.hpp"
#include "ui/widgets/block_text.hpp"
#include "ui/widgets/card.hpp"

namespace pong {
namespace {

enum class TitleRow { play, court, opponent, match, count };

constexpr Box card_row{{40, 526}, {1240, 630}};
constexpr Box quit_corner{{1140, 10}, {1240, 48}};

constexpr std::array opponents{PlayerKind::easy, PlayerKind::normal, PlayerKind::hard, PlayerKind::expert,
                               PlayerKind::human};

bool has_two_paddles(const CourtEntry& entry) {
    return entry.court && entry.court->world.paddles[Player::one] && entry.court->world.paddles[Player::two];
}

/// Whether the Opponent row has a say. A goal may name its own.
bool takes_any_opponent(const CourtEntry& entry) {
    return has_two_paddles(entry) && (!entry.court->goal || entry.court->goal->opponent.empty());
}

/// Nothing if the Match row has no say.
std::optional<int> usual_points(const CourtEntry& entry) {
    const std::optional<Target> target =
        entry.court && !entry.court->goal ? target_of(*entry.court) : std::nullopt;
    return target ? std::optional(target->points) : std::nullopt;
}

}  // namespace

TitleScreen::TitleScreen(AppState& app)
    : physics_(std::make_shared<PhysicsScreen>()), cards_(make_cards(app)), has_quit_(app.can_quit) {
    for (const CourtEntry& built_in : list_courts({})) {
        if (built_in.court) name_owners_.emplace(built_in.court->name, built_in.id);
    }
    choose_court(app, 0);
    start_demo(app);
}

std::vector<TitleScreen::Card> TitleScreen::make_cards(const AppState& shared) {
    std::vector<Card> cards{
        {"Tour", TourProgress(tour_stage_keys(), shared.profile).describe(),
         [](AppState& app) { return std::make_shared<TourScreen>(load_tour(), app); }},
        {"Two players", "side by side", [this](AppState& app) { return play_together(app); }},
        {"Physics", "lessons and lab", [this](AppState&) { return physics_; }},
        {"Records", "and replays", [](AppState& app) { return std::make_shared<RecordsScreen>(app); }},
        {"Settings", "keys and sound", [](AppState& app) { return std::make_shared<SettingsScreen>(app); }},
    };
    if (shared.choose_file) {
        cards.push_back({"Open", "one of your files", [](AppState& app) {
                             app.choose_file();
                             return Stay{};
                         }});
    }
    if (shared.can_quit) cards.push_back({"Quit", "", [](AppState&) { return Quit{}; }});
    if (shared.open_network) {
        cards.insert(cards.begin() + 2, {"Online", "play a friend",
                                         [](AppState& app) { return std::make_shared<OnlineScreen>(app); }});
    }
    return cards;
}

/// Quit stands alone in the corner.
Box TitleScreen::box_of_card(std::size_t card) const {
    const std::size_t in_row = cards_.size() - (has_quit_ ? 1 : 0);
    return card == in_row ? quit_corner : card_box(card_row, card, in_row);
}

Navigation TitleScreen::handle(const Command& command, AppState& app) {
    const Action action = command.action;
    if (action == Action::pause && app.controls.last_device() == Device::pad)
        return play(app.settings.opponent, app);
    move_selection(command, app);
    if (!card_) return action == Action::up || action == Action::down ? Stay{} : handle_rows(command, app);
    const bool is_clicked = action == Action::press && contains(box_of_card(*card_), command.at);
    return action == Action::confirm || is_clicked ? cards_.at(*card_).open(app) : Stay{};
}

/// Down goes through every row and then every card, so that one key reaches them all.
void TitleScreen::move_selection(const Command& command, const AppState& app) {
    constexpr std::size_t row_count = count_of<TitleRow>;
    const Action action = command.action;
    const int step = action == Action::up || action == Action::left ? -1 : 1;
    if (action == Action::up || action == Action::down) {
        std::size_t place =
            cycled(card_ ? row_count + *card_ : menu_.selected(), step, row_count + cards_.size());
        if (card_ && action == Action::up && !app.settings.one_button) place = row_count - 1;
        if (!card_ && place >= row_count && !app.settings.one_button) place = row_count;
        card_ = place < row_count ? std::nullopt : std::optional(place - row_count);
        if (!card_) menu_.select(place);
    } else if (card_ && is_move(action)) {
        card_ = cycled(*card_, step, cards_.size());
    } else if (action == Action::back && has_quit_) {
        card_ = cards_.size() - 1;  // Esc only selects Quit, so one press too many loses nothing
    } else if (action == Action::point || action == Action::press) {
        if (menu_.is_under(command.at)) card_.reset();
        for (std::size_t card = 0; card < cards_.size(); ++card) {
            if (contains(box_of_card(card), command.at)) card_ = card;
        }
    }
}

Navigation TitleScreen::handle_rows(const Command& command, AppState& app) {
    const std::vector<MenuItem> shown = items(app);
    std::optional<MenuChoice> choice = menu_.handle(command, shown);
    if (!choice) return Stay{};
    if (choice->step == 0 && app.settings.one_button && shown.at(choice->item).is_adjustable)
        choice->step = 1;
    if (choice->step == 0) return play(app.settings.opponent, app);

    const auto row = static_cast<TitleRow>(choice->item);
    if (row == TitleRow::court) {
        choose_court(app, choice->step);
        app.settings.court = chosen_.id;
        start_demo(app);
    } else if (row == TitleRow::match) {
        change_length(app.settings, usual_points(chosen_).value(), choice->step);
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

Navigation TitleScreen::play(PlayerKind opponent, AppState& app) {
    choose_court(app, 0);
    start_demo(app);
    if (!chosen_.court) return Stay{};
    return std::make_shared<PlayScreen>(start_series(chosen_, opponent, app.settings, app.new_seed()), app);
}

/// On the chosen court, or on the default one if that has no room for two.
Navigation TitleScreen::play_together(AppState& app) {
    if (takes_any_opponent(chosen_)) return play(PlayerKind::human, app);
    const CourtEntry usual = read_entry(court_sources({}).front());
    return std::make_shared<PlayScreen>(start_series(usual, PlayerKind::human, app.settings, app.new_seed()),
                                        app);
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
    const std::optional<int> points = usual_points(chosen_);
    const std::string task = chosen_.court && chosen_.court->goal ? describe_task(*chosen_.court) : "None";
    const EnumTable<TitleRow, MenuItem> rows{{
        {"Play"},
        {"Court", court_label_, true},
        {"Opponent",
         has_opponent ? std::string(player_labels[opponent_on(*chosen_.court, app.settings.opponent)])
                      : "None",
         takes_any_opponent(chosen_)},
        {"Match", points ? describe_length(app.settings, *points) : task, points.has_value()},
    }};
    return {rows.begin(), rows.end()};
}

void TitleScreen::draw(Canvas& canvas, const AppState& app, double blend) const {
    const Palette& palette = canvas.palette;
    if (demo_)
        draw_court(canvas, demo_->scene(blend), CourtView::fit(demo_->court()), app.settings, Detail::bare);
    canvas.veil(0.72);
    draw_block_text(canvas, "PONG", {640, 86}, 24, palette.bright, Align::centre);
    menu_.draw(canvas, items(app), focus_if(!card_));
    for (std::size_t card = 0; card < cards_.size(); ++card)
        draw_card(canvas, box_of_card(card), cards_[card].heading, cards_[card].line,
                  focus_if(card == card_));
    if (const std::optional<Court>& court = chosen_.court) {
        canvas.paragraph(court->description, {640, 462}, 1040, {18, palette.quiet, Align::centre}, 2);
        const Record record = app.profile.record(chosen_.record_key);
        canvas.text(describe_record(*court, record, app.settings.opponent), {640, 30},
                    {18, palette.quiet, Align::centre});
    } else {
        canvas.paragraph(chosen_.error, {640, 450}, 1200, {16, palette.bad, Align::centre}, 3);
    }
}

std::vector<Hint> TitleScreen::hints(const AppState& app) const {
    const bool is_on_quit = card_ == cards_.size() - 1;
    std::vector<Hint> row{{"↑ ↓ ← →", "choose"},
                          hint(app, Action::confirm, card_ ? "select" : "start"),
                          hint(app, Action::mute, app.settings.muted ? "unmute" : "mute"),
                          hint(app, Action::fullscreen, "full screen")};
    if (has_quit_) row.push_back(hint(app, is_on_quit ? Action::confirm : Action::back, "quit"));
    return row;
}

}  // namespace pong
