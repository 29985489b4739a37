#include "ui/menus/records_screen.hpp"

#include <utility>

#include "storage/output.hpp"
#include "storage/safe_write.hpp"
#include "ui/hooks.hpp"
#include "ui/menus/chosen_game.hpp"
#include "ui/play/score/players.hpp"
#include "ui/play/score/series.hpp"

namespace pong {
namespace {

/// Writes the player's records and courts as one file, and tells them where, or why not.
void export_progress(AppState& app) {
    or_explain(to_tr("Not exported: {reason}"), app, [&app] {
        const FilePath folder = app.profile.folder("exports");
        if (folder.empty()) throw std::runtime_error(tr("there is no home folder to write in"));
        std::filesystem::create_directories(folder);
        const FilePath path = unused_path(folder, text_of(FilePath(progress_file_name).stem()), "toml");
        app.profile.refresh();
        write_file(path, app.profile.progress_text());
        app.notice = hand_over(app, path) + " " +
                     tr("It has your records, medals and courts. Open it in any Pong to add them there.");
    });
}

bool is_played_against_levels(const CourtEntry& entry) {
    return takes_any_opponent(entry) && usual_points(*entry.court);
}

bool has_room_beside(double width) {
    return width >= 760;
}

}  // namespace

RecordsScreen::RecordsScreen(AppState& app, std::string news)
    : Screen(app), news_(std::move(news)), shelf_(app.profile.folder("courts")) {}

void RecordsScreen::show(Page& page, double /*blend*/) {
    const std::string progress = describe_progress();
    std::vector<Button> buttons = records_buttons(app_);
    buttons.push_back({tr("Export my progress"), [this] { export_progress(app_); }});
    page.column(page.frame(tr("Records"), go_back()), [&](Column& column) {
        column.buttons(buttons);
        column.space();
        column.text(progress, Style::strong, page.canvas.palette.good);
        column.text(tr("Under each level are the games that you won and lost. Press one to play it."),
                    Style::small);
        const double height = has_room_beside(column.width) ? 64 : 116;
        for (std::size_t place = 0; place < shelf_.sources.size(); ++place)
            show_court(page, place, column.take(height));
    });
}

void RecordsScreen::show_court(Page& page, std::size_t place, Box box) {
    Canvas& canvas = page.canvas;
    Box words = has_room_beside(box.size().x) ? cut_left(box, 0.4 * box.size().x) : cut_top(box, 58);
    const CourtSource& source = shelf_.sources[place];
    if (!source.built_in && !page.shows(including(words, box.high))) {
        // The focus can come here, and it is then in sight and read.
        return page.add({.box = box, .label = source.id});
    }
    const CourtEntry& entry = shelf_.entry(place);
    const Record record = app_.profile.record(entry.record_key);
    const std::string label = court_label(entry);
    std::vector<Button> buttons = buttons_of(place, record);
    for (std::size_t each = 0; each < buttons.size(); ++each) {
        buttons[each].name = listed({label, buttons[each].label});
        add_button(page, cell_of(box, each, buttons.size()), buttons[each]);
    }
    if (!page.shows(words)) return;
    const std::string best =
        entry.court ? contest_on(*entry.court).describe_record(*entry.court, record) : tr("It has a mistake");
    words = grown(words, {0, -6});
    cut_right(words, spacing);
    if (!best.empty()) draw_text(canvas, best, cut_bottom(words, 21), styled(canvas, Style::small));
    draw_text(canvas, label, words, styled(canvas, Style::strong));
}

std::vector<Button> RecordsScreen::buttons_of(std::size_t place, const Record& record) {
    const auto play_against = [&](PlayerKind level) -> Act {
        return [this, place, level] { play(read_entry(shelf_.sources[place]), level, app_); };
    };
    const CourtEntry& entry = shelf_.entry(place);
    if (!is_played_against_levels(entry)) {
        return {{.label = tr("Play"),
                 .press = play_against(level_or_normal(app_.settings.opponent)),
                 .line = entry.court ? contest_on(*entry.court).describe_task(*entry.court) : ""}};
    }
    std::vector<Button> buttons;
    for (const PlayerKind level : levels) {
        const Tally tally = tally_against(record, level);
        buttons.push_back({.label = tr(player_labels[level]),
                           .press = play_against(level),
                           .emphasis = tally.wins > 0 ? Emphasis::good : Emphasis::plain,
                           .line = tally.wins + tally.losses > 0
                                       ? std::to_string(tally.wins) + " – " + std::to_string(tally.losses)
                                       : ""});
    }
    return buttons;
}

/// Counts the built-in courts only, so that the total is the same for everyone.
std::string RecordsScreen::describe_progress() {
    int beaten = 0;
    int pairings = 0;
    for (std::size_t place = 0; place < shelf_.sources.size() && shelf_.sources[place].built_in; ++place) {
        const CourtEntry& entry = shelf_.entry(place);
        if (!is_played_against_levels(entry)) continue;
        const Record record = app_.profile.record(entry.record_key);
        for (const PlayerKind level : levels) {
            ++pairings;
            if (tally_against(record, level).wins > 0) ++beaten;
        }
    }
    return tr("You have beaten {beaten} of {all} opponents", {{"beaten", beaten}, {"all", pairings}});
}

}  // namespace pong
