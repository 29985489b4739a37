#include "ui/features/lesson/lesson_screen.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <sstream>
#include <string>

#include "ui/play/play_screen.hpp"

namespace pong {
namespace {

constexpr Box lesson_panel{{676, 56}, {1256, 664}};

LessonPlace start_of(const Lesson& lesson) {
    LessonPlace place;
    for (const LessonPage& page : lesson.pages) {
        LessonPlace::Answer& answer = place.answers.emplace_back();
        for (const LessonDial& dial : page.dials) answer.options.push_back(dial.start);
    }
    return place;
}

/// At the foot of the panel, to leave the words as much room as it can.
Menu lesson_menu(std::size_t rows) {
    constexpr double row_height = 2 * lesson_text;
    return Menu({.middle = lesson_panel.centre().x,
                 .top = lesson_panel.high.y - 10 - row_height * static_cast<double>(rows),
                 .width = lesson_panel.size().x - 20,
                 .row_height = row_height,
                 .rows = rows});
}

}  // namespace

LessonScreen::LessonScreen(LessonTopic topic)
    : topic_(topic), lesson_(load_lesson(topic)), place_(start_of(lesson_)) {
    turn_to(0);
}

Navigation LessonScreen::enter(AppState& app) {
    if (!app.lesson_places[topic_].answers.empty()) place_ = app.lesson_places[topic_];
    turn_to(place_.page);
    return Stay{};
}

Navigation LessonScreen::handle(const Command& command, AppState& app) {
    if (command.action == Action::back) return GoBack{};
    if (command.action == Action::pause) {
        is_running_ = !is_running_;
        if (exercise_->is_done()) run();
    }
    const std::optional<MenuChoice> choice = menu_.handle(command, items());
    return choice ? choose(*choice, app) : Stay{};
}

Navigation LessonScreen::choose(const MenuChoice& choice, AppState& app) {
    switch (rows().at(choice.item)) {
        case Row::dial:
            // One button has no left and right, so there a hold turns the dial.
            if (choice.step == 0 && !app.settings.one_button) {
                run();
            } else {
                LessonPlace::Answer& answer = place_.answers[place_.page];
                std::size_t& option = answer.options.at(choice.item);
                option = cycled(option, choice.step, page().dials.at(choice.item).options.size());
                answer.is_tried = false;
                reset_exercise();
            }
            break;
        case Row::game: {
            const Setup setup{
                page().games.at(choice.item).court, {{PlayerKind::human, PlayerKind::easy}}, app.new_seed()};
            return std::make_shared<PlayScreen>(setup, app, PlayScreen::Purpose::show_the_path);
        }
        case Row::run: run(); break;
        case Row::next:
            if (is_last_page()) {
                place_ = start_of(lesson_);  // for the next student
                return GoBack{};
            }
            turn_to(place_.page + 1);
            break;
        case Row::previous: turn_to(place_.page - 1); break;
    }
    return Stay{};
}

void LessonScreen::turn_to(std::size_t page) {
    place_.page = page;
    reset_exercise();
    if (place_.answers[page].is_tried && !exercise_->loops()) exercise_->run_to_end();
    menu_ = lesson_menu(rows().size());
}

void LessonScreen::reset_exercise() {
    exercise_ = make_exercise(lesson_, place_);
    is_running_ = exercise_->loops();
}

void LessonScreen::run() {
    reset_exercise();
    is_running_ = true;
}

void LessonScreen::tick(AppState& app) {
    const bool had_verdict = exercise_->verdict().has_value();
    exercise_->tick();
    if (!had_verdict && exercise_->verdict()) {
        place_.answers[place_.page].is_tried = true;
        if (is_solved()) {
            app.sounds.push_back({Cue::hit, 0.6});
            select_next();
        }
    }
    if (!exercise_->is_done()) return;
    is_running_ = false;
    if (exercise_->loops() && !app.settings.reduced_motion) run();
}

void LessonScreen::select_next() {
    const std::vector<Row> shown = rows();
    menu_.select(static_cast<std::size_t>(std::ranges::find(shown, Row::next) - shown.begin()));
}

std::vector<LessonScreen::Row> LessonScreen::rows() const {
    std::vector<Row> rows(page().dials.size(), Row::dial);
    rows.insert(rows.end(), page().games.size(), Row::game);
    if (!page().dials.empty() && !exercise_->loops()) rows.push_back(Row::run);
    rows.push_back(Row::next);
    if (place_.page > 0) rows.push_back(Row::previous);
    return rows;
}

std::vector<MenuItem> LessonScreen::items() const {
    const char* onward = page().dials.empty() || is_solved() ? "Next" : "Skip";
    std::vector<MenuItem> items;
    for (const Row row : rows()) {
        const std::size_t index = items.size();
        switch (row) {
            case Row::dial: {
                const LessonDial& dial = page().dials[index];
                items.push_back(
                    {dial.label, dial.options.at(place_.answers[place_.page].options.at(index)).text, true});
                break;
            }
            case Row::game: items.push_back({page().games.at(index).label}); break;
            case Row::run: items.push_back({"Try it"}); break;
            case Row::next: items.push_back({is_last_page() ? "Finish" : onward}); break;
            case Row::previous: items.push_back({"Previous"}); break;
        }
    }
    return items;
}

void LessonScreen::draw(Canvas& canvas, const AppState& /*app*/, double blend) const {
    const Palette& palette = canvas.palette;
    exercise_->draw(canvas, is_running_ ? blend : 1);
    canvas.rect(lesson_panel, palette.panel, 10);
    canvas.text(fmt::format("{} · {} of {}", lesson_.name, place_.page + 1, lesson_.pages.size()),
                {lesson_panel.high.x, 30}, {lesson_text, palette.quiet, Align::right});

    Vec2 at = lesson_panel.low + Vec2{24, 36};
    const double width = lesson_panel.size().x - 48;
    canvas.text(page().title, at, {28, palette.bright, Align::left, Face::bold});
    at.y += 44;
    std::istringstream paragraphs(page().text);
    for (std::string paragraph; std::getline(paragraphs, paragraph);)
        at.y = canvas.paragraph(paragraph, at, width, {lesson_text, palette.bright}) + 12;
    if (const std::optional<LessonVerdict> verdict = exercise_->verdict())
        canvas.paragraph(verdict->words, at, width,
                         {lesson_text, verdict->is_right ? palette.good : palette.players[Player::two]});
    menu_.draw(canvas, items());
}

std::vector<Hint> LessonScreen::hints(const AppState& app) const {
    const Row row = rows().at(menu_.selected());
    std::vector<Hint> hints{menu_hint(Axis::y, "choose")};
    std::string confirm = row == Row::dial || row == Row::run ? "try it" : "select";
    if (row == Row::dial && app.settings.one_button) {
        confirm = "change";
    } else if (!page().dials.empty()) {
        hints.push_back(menu_hint(Axis::x, "change"));
    }
    hints.push_back(hint(app, Action::confirm, confirm));
    hints.push_back(hint(app, Action::back, "leave"));
    return hints;
}

}  // namespace pong
