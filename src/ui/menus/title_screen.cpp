#include "ui/menus/title_screen.hpp"

#include "storage/languages/language.hpp"
#include "ui/hooks.hpp"
#include "ui/kit/text_box.hpp"
#include "ui/menus/chosen_game.hpp"
#include "ui/menus/court_picker.hpp"
#include "ui/menus/language_screen.hpp"
#include "ui/menus/records_screen.hpp"
#include "ui/menus/settings_screen.hpp"

namespace pong {

TitleScreen::TitleScreen(AppState& app) : Screen(app) {
    TitleScreen::uncover();
}

void TitleScreen::uncover() {
    chosen_ = chosen_court(app_);
    description_ = describe_game(chosen_, app_);
    cards_ = title_cards(app_);
    start_demo();
}

void TitleScreen::show_new_records() {
    cards_ = title_cards(app_);
}

void TitleScreen::start_demo() {
    demo_.reset();
    if (const std::optional<Court>& court = chosen_.court) demo_.emplace(*court, app_.new_seed());
    while (demo_ && demo_->match().phase == Phase::waiting) demo_->tick(app_);
}

void TitleScreen::tick() {
    if (demo_) demo_->tick(app_);
    if (demo_ && demo_->is_still()) start_demo();
}

double TitleScreen::pace() const {
    return demo_ && !app_.settings.reduced_motion ? demo_->court().pace : 0;
}

void TitleScreen::show(Page& page, double blend) {
    Canvas& canvas = page.canvas;
    if (demo_) {
        const Palette palette = canvas.palette;
        draw_demo(canvas, canvas.whole(), *demo_, blend, app_.settings);
        canvas.palette = palette;
    }
    draw_backdrop(canvas, 0.66);

    const Box room = at_most(grown(page.area, {-1.5 * margin_of(canvas), -spacing}), {1120, 900});
    const Vec2 size = room.size();
    if (size.y < 480 && !Page::is_narrow(room)) {
        Box cards = room;
        const Box play = cut_left(cards, 0.46 * size.x);
        cut_left(cards, 3 * spacing);
        page.column(
            play, [&](Column& column) { show_play(column, size.y / 22); }, Anchor::middle);
        page.column(
            cards,
            [&](Column& column) {
                show_cards(column, size.y - 2 * least_target - 3 * spacing);
                show_links(column);
            },
            Anchor::middle);
    } else {
        page.column(
            room,
            [&](Column& column) {
                show_play(column, std::min(size.x / 21, size.y / 28));
                column.space(0.03 * size.y);
                show_cards(column, (Page::is_narrow(room) ? 0.42 : 0.29) * size.y);
                column.space(0.01 * size.y);
                show_links(column);
            },
            Anchor::middle);
    }
    page.announce("Pong");
}

void TitleScreen::show_play(Column& column, double logo_cell) {
    Page& page = column.page;
    Canvas& canvas = column.canvas;
    const double cell = std::floor(logo_cell);
    const Box logo = column.take(6.2 * cell);
    draw_block_text(canvas, "PONG", {logo.centre().x, logo.low.y}, cell, canvas.palette.bright,
                    Align::centre);

    const Act start = [this] { play_chosen(chosen_court(app_), app_); };
    const double width = std::min(column.width, 400.0);
    const double height = 1.25 * row_height(canvas);
    add_button(page, at_most(column.take(height), {width, height}),
               {.label = tr("Play"), .press = start, .emphasis = Emphasis::primary});
    if (app_.controls.last_device() == Device::pad) page.on(Action::pause, start);

    const std::string change = tr("Change");
    const TextStyle link = styled(canvas, Style::strong, canvas.palette.accent, Align::right);
    const TextStyle small = styled(canvas, Style::small);
    const double link_width = canvas.width_of(change, link);
    const double words_height =
        std::min(text_height(canvas, description_, width - link_width - 5 * spacing, small), 66.0);
    const double row = std::max(row_height(canvas), words_height + spacing);
    Box box = at_most(column.take(row), {width, row});
    page.add({.box = box, .label = change, .value = description_, .press = open<CourtPicker>()});
    canvas.rect(box, faded(canvas.palette.panel, 0.9), rounding);
    box = grown(box, {-2 * spacing, 0});
    draw_text(canvas, change, cut_right(box, link_width), link);
    cut_right(box, spacing);
    draw_text(canvas, description_, box, small);
    if (!chosen_.court) column.text(chosen_.error, Style::small, canvas.palette.bad, Align::centre);
}

/// In a row where they fit. Otherwise they are in twos, and an odd one out has the first row to itself.
void TitleScreen::show_cards(Column& column, double height) const {
    const std::size_t count = cards_.size();
    const std::size_t per_row = column.width / static_cast<double>(count) >= 190 ? count : 2;
    const std::size_t rows = (count + per_row - 1) / per_row;
    for (std::size_t first = 0; first < count;) {
        const std::size_t in_row = first == 0 && count % per_row > 0 ? count % per_row : per_row;
        const Box row = at_most(column.take(std::max(height / static_cast<double>(rows) - spacing, 96.0)),
                                {300.0 * static_cast<double>(per_row), 1000});
        for (std::size_t place = 0; place < in_row; ++place)
            add_card(column.page, cell_of(row, place, in_row), cards_[first++]);
    }
}

void TitleScreen::show_links(Column& column) {
    std::vector<Button> links{{tr("Records"), open<RecordsScreen>()},
                              {tr("Settings"), open<SettingsScreen>()},
                              {std::string(spoken_language().name()), open<LanguageScreen>()}};
    if (app_.settings.muted) links.push_back({tr("Unmute"), [this] { app_.settings.muted = false; }});
    if (app_.host.choose_file) links.push_back({tr("Open a file"), app_.host.choose_file});
    if (app_.host.can_quit) {
        const Act quit = [this] { app_.go(Quit{}); };
        links.push_back({tr("Quit"), quit});
        column.page.on(Action::back, [this, quit] { app_.go(Question{tr("Quit Pong?"), tr("Quit"), quit}); });
    }
    if (column.width < 800) return column.buttons(links);
    Box row = at_most(column.take(least_target), {300.0 * static_cast<double>(cards_.size()), least_target});
    for (Button& link : links) {
        link.emphasis = Emphasis::quiet;
        const bool is_last = &link == &links.back() && app_.host.can_quit;
        add_button(column.page, (is_last ? cut_right : cut_left)(row, width_of(column.page, link)), link);
        cut_left(row, spacing);
    }
}

}  // namespace pong
