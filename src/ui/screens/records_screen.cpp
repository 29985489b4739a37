#include "ui/screens/records_screen.hpp"

#include <fmt/format.h>

#include "ui/goals/goal_picture.hpp"
#include "ui/goals/goal_words.hpp"
#include "ui/picture/hud.hpp"
#include "ui/replay/replay_list.hpp"
#include "ui/screens/exporting.hpp"
#include "ui/screens/play_screen.hpp"
#include "ui/widgets/card.hpp"

namespace pong {
namespace {

constexpr std::size_t courts_in_view = 10;

struct RecordsButton {
    std::string_view label;
    Box box;
};

constexpr std::array records_buttons{RecordsButton{"Export my progress", {{520, 622}, {836, 664}}},
                                     RecordsButton{"Replays", {{848, 622}, {1038, 664}}},
                                     RecordsButton{"Back", {{1050, 622}, {1240, 664}}}};

/// The part of a row that the levels share.
Box cells_box(std::size_t place) {
    const double top = 116 + 50 * static_cast<double>(place);
    return {{520, top}, {1240, top + 43}};
}

bool is_played_against_levels(const CourtEntry& entry) {
    return entry.court && !entry.court->goal && scoring(*entry.court) == Scoring::points &&
           entry.court->world.paddles[Player::one] && entry.court->world.paddles[Player::two];
}

void draw_cell(Canvas& canvas, const Box& box, std::string_view words, bool is_beaten, Focus focus) {
    const Palette& palette = canvas.palette;
    if (focus == Focus::here) canvas.rect(grown(box, 3), palette.bright, 9);
    canvas.rect(box, mix(palette.panel, palette.good, is_beaten ? 0.2 : 0), 6);
    canvas.paragraph(words, box.centre(), box.size().x - 8,
                     {18, is_beaten ? palette.good : palette.quiet, Align::centre,
                      is_beaten ? Weight::bold : Weight::regular},
                     1);
}

}  // namespace

RecordsScreen::RecordsScreen(const AppState& app, std::string news)
    : news_(std::move(news)), sources_(court_sources(app.profile.folder("courts"))) {
    for (std::size_t row = 0; row < sources_.size() && sources_[row].built_in; ++row)
        entries_.emplace(row, read_entry(sources_[row]));
    if (is_level(app.settings.opponent))
        level_ = static_cast<std::size_t>(std::ranges::find(levels, app.settings.opponent) - levels.begin());
    select(0);
}

Navigation RecordsScreen::enter(AppState& app) {
    app.notice = news_;
    return Stay{};
}

std::size_t RecordsScreen::end_shown() const {
    return std::min(first_shown_ + courts_in_view, sources_.size());
}

void RecordsScreen::select(std::size_t row) {
    row_ = row;
    if (row >= sources_.size()) return;
    first_shown_ = std::clamp(first_shown_, row + 1 - std::min(row + 1, courts_in_view), row);
    for (std::size_t shown = first_shown_; shown < end_shown(); ++shown) {
        if (!entries_.contains(shown)) entries_.emplace(shown, read_entry(sources_[shown]));
    }
}

/// Says whether there is anything at that point.
bool RecordsScreen::select_at(Vec2 point) {
    for (std::size_t button = 0; button < records_buttons.size(); ++button) {
        if (!contains(records_buttons.at(button).box, point)) continue;
        select(sources_.size() + button);
        return true;
    }
    for (std::size_t row = first_shown_; row < end_shown(); ++row) {
        const Box cells = cells_box(row - first_shown_);
        if (!contains(cells, point)) continue;
        select(row);
        for (std::size_t level = 0; level < levels.size(); ++level) {
            if (point.x >= card_box(cells, level, levels.size()).low.x) level_ = level;
        }
        return true;
    }
    return false;
}

Navigation RecordsScreen::handle(const Command& command, AppState& app) {
    const int step = command.action == Action::up || command.action == Action::left ? -1 : 1;
    switch (command.action) {
        case Action::back: return GoBack{};
        case Action::watch: return std::make_shared<ReplayList>(app);
        case Action::confirm: return choose(app);
        case Action::up:
        case Action::down: select(cycled(row_, step, back_row() + 1)); break;
        case Action::left:
        case Action::right:
            if (row_ < sources_.size()) {
                level_ = cycled(level_, step, levels.size());
            } else {
                select(sources_.size() + cycled(row_ - sources_.size(), step, records_buttons.size()));
            }
            break;
        case Action::point: select_at(command.at); break;
        case Action::press: return select_at(command.at) ? choose(app) : Stay{};
        default: break;
    }
    return Stay{};
}

Navigation RecordsScreen::choose(AppState& app) const {
    if (row_ == back_row()) return GoBack{};
    if (row_ == replays_row()) return std::make_shared<ReplayList>(app);
    if (row_ == export_row()) {
        export_progress(app);
        return Stay{};
    }
    const CourtEntry& entry = entries_.at(row_);
    app.notice = entry.error;
    if (!entry.court) return Stay{};
    const PlayerKind level = entry.court->goal ? level_or_normal(app.settings.opponent) : levels.at(level_);
    return std::make_shared<PlayScreen>(start_series(entry, level, app.settings, app.new_seed()), app);
}

/// Counts the built-in courts only, so that the total is the same for everyone.
std::string RecordsScreen::describe_progress(const AppState& app) const {
    int beaten = 0;
    int pairings = 0;
    for (const auto& [row, entry] : entries_) {
        if (!sources_[row].built_in || !is_played_against_levels(entry)) continue;
        const Record record = app.profile.record(entry.record_key);
        for (const PlayerKind level : levels) {
            ++pairings;
            if (tally_against(record, level).wins > 0) ++beaten;
        }
    }
    return fmt::format("{} of {} beaten", beaten, pairings);
}

void RecordsScreen::draw_row(Canvas& canvas, const AppState& app, std::size_t row) const {
    const Palette& palette = canvas.palette;
    const CourtEntry& entry = entries_.at(row);
    const Record record = app.profile.record(entry.record_key);
    const Box cells = cells_box(row - first_shown_);
    const double y = cells.centre().y;
    canvas.text(shortened(entry.court ? entry.court->name : text_of(sources_[row].path.filename()), 22),
                {40, y},
                {22, row == row_ ? palette.bright : palette.quiet, Align::left,
                 row == row_ ? Weight::bold : Weight::regular});
    if (!entry.court)
        return draw_cell(canvas, cells, "This court has a mistake in it", false, focus_if(row == row_));

    if (entry.court->goal) {
        const std::string best = describe_best(*entry.court, record);
        draw_medal_row(canvas, record, {464, y}, 9);
        return draw_cell(canvas, cells, best.empty() ? describe_task(*entry.court) : best, !best.empty(),
                         focus_if(row == row_));
    }

    const Scoring kind = scoring(*entry.court);
    const std::string best = fmt::format("{} {}", kind == Scoring::points ? "rally" : "score", record.best);
    canvas.text(record.best > 0 ? best : "–", {496, y},
                {20, record.best > 0 ? palette.bright : palette.quiet, Align::right});
    if (!is_played_against_levels(entry)) {
        const std::string words = kind == Scoring::nothing ? "free play"
                                  : record.best > 0        ? fmt::format("beat {}", record.best)
                                                           : "no score yet";
        return draw_cell(canvas, cells, words, false, focus_if(row == row_));
    }
    for (std::size_t level = 0; level < levels.size(); ++level) {
        const Tally tally = tally_against(record, levels.at(level));
        const std::string words = tally.wins > 0
                                      ? fmt::format("won {} of {}", tally.wins, tally.wins + tally.losses)
                                  : tally.losses > 0 ? fmt::format("lost {}", tally.losses)
                                                     : "unbeaten";
        draw_cell(canvas, card_box(cells, level, levels.size()), words, tally.wins > 0,
                  focus_if(row == row_ && level == level_));
    }
}

void RecordsScreen::draw(Canvas& canvas, const AppState& app, double /*blend*/) const {
    const Palette& palette = canvas.palette;
    canvas.text("RECORDS", {40, 44}, {32, palette.bright, Align::left, Weight::bold});
    canvas.text(describe_progress(app), {1240, 44}, {20, palette.good, Align::right});
    canvas.text("Best", {496, 94}, {20, palette.quiet, Align::right});
    for (std::size_t level = 0; level < levels.size(); ++level) {
        canvas.text(player_labels[levels.at(level)],
                    {card_box(cells_box(0), level, levels.size()).centre().x, 94},
                    {20, palette.players[Player::two], Align::centre, Weight::bold});
    }
    for (std::size_t row = first_shown_; row < end_shown(); ++row) draw_row(canvas, app, row);
    if (sources_.size() > courts_in_view) {
        canvas.text(fmt::format("Courts {} to {} of {}", first_shown_ + 1, end_shown(), sources_.size()),
                    {40, 643}, {17, palette.quiet});
    }
    for (std::size_t button = 0; button < records_buttons.size(); ++button) {
        const auto& [label, box] = records_buttons.at(button);
        draw_card(canvas, box, label, "", focus_if(row_ == sources_.size() + button));
    }
}

std::vector<Hint> RecordsScreen::hints(const AppState& app) const {
    return {{"↑ ↓ ← →", "choose"},
            hint(app, Action::confirm, row_ < sources_.size() ? "play" : "select"),
            hint(app, Action::watch, "replays"),
            hint(app, Action::back, "back")};
}

}  // namespace pong
