#include "ui/menus/court_picker.hpp"

#include <utility>

#include "storage/languages/court_words.hpp"
#include "ui/hooks.hpp"
#include "ui/menus/chosen_game.hpp"
#include "ui/play/demo.hpp"

namespace pong {

CourtPicker::CourtPicker(AppState& app) : Screen(app), shelf_(app.profile.folder("courts")) {
    const auto found = std::ranges::find(shelf_.sources, app.settings.court, &CourtSource::id);
    if (found != shelf_.sources.end()) chosen_ = static_cast<std::size_t>(found - shelf_.sources.begin());
}

void CourtPicker::show(Page& page, double /*blend*/) {
    const Vec2 card = is_compact(page.canvas) ? Vec2{136, 112} : Vec2{186, 172};
    page.with_controls(
        page.frame(tr("Choose a court"), go_back()),
        [&](Column& column) {
            column.grid(shelf_.sources.size(), card,
                        [&](std::size_t place, const Box& box) { show_card(page, place, box); });
        },
        [&](Column& column) { show_choices(column); });
    page.on(Action::pause, [this] { start(); });
}

void CourtPicker::show_card(Page& page, std::size_t place, const Box& box) {
    if (page.shows(box) && !cards_.contains(place)) {
        const CourtEntry& entry = shelf_.entry(place);
        cards_[place] = {{.label = court_label(entry), .line = entry.court ? "" : tr("It has a mistake")},
                         entry.court ? thumbnail_of(*entry.court, app_) : Picture{}};
    }
    Card card = cards_.contains(place) ? cards_[place] : Card{{shelf_.sources[place].id}};
    card.button.press = [this, place] { choose(place); };
    card.button.is_first = place == chosen_;
    if (place == chosen_) card.button.emphasis = Emphasis::chosen;
    add_card(page, box, card);
}

void CourtPicker::show_choices(Column& column) {
    const CourtEntry& entry = shelf_.entry(chosen_);
    const Palette& palette = column.canvas.palette;
    if (!is_compact(column.canvas)) column.text(court_label(entry), Style::heading);
    if (const std::optional<Court>& court = entry.court) {
        column.text(tr_court(*court, court->description), Style::small);
        column.text(contest_on(*court).describe_record(*court, app_.profile.record(entry.record_key)),
                    Style::small, palette.good);
    } else {
        column.text(entry.error, Style::small, palette.bad);
    }
    column.choice(any_opponent_choice(entry, app_));
    column.choice(length_choice(entry, app_));
    column.button({tr("Play"), [this] { start(); }, Action::pause, Emphasis::primary});
}

/// A second press on a court plays it.
void CourtPicker::choose(std::size_t place) {
    if (std::exchange(chosen_, place) == place) return start();
    app_.settings.court = shelf_.sources[place].id;
    app_.sounds.push_back({Cue::menu});
}

void CourtPicker::start() {
    reread();
    play_chosen(shelf_.entry(chosen_), app_);
}

void CourtPicker::reread() {
    shelf_.forget_entries();
    cards_.clear();
}

}  // namespace pong
