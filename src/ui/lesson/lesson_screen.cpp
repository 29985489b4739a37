#include "ui/lesson/lesson_screen.hpp"

#include <fmt/format.h>

#include <sstream>

#include "pong/physics/bounce.hpp"
#include "ui/screens/play_screen.hpp"

namespace pong {
namespace {

using Kind = LessonPage::Kind;

constexpr EnumArray<Axis, std::string_view, 2> part_names{{"vx", "vy"}};
constexpr Box panel{{744, 56}, {1256, 664}};
constexpr int largest_guess = 7;

}  // namespace

Navigation LessonScreen::handle(const Command& command, AppState& app) {
    const Action action = command.action;
    if (action == Action::back) return GoBack{};
    if (action == Action::pause && page().kind != Kind::play) {
        if (court_.is_done()) set_up_court();
        is_running_ = !is_running_;
    }
    if (action == Action::press)
        is_sliding_ = page().kind == Kind::drop && elasticity_slider().is_under(command.at);
    if (action == Action::release || action == Action::interrupt) is_sliding_ = false;
    if (is_sliding_ && (action == Action::press || action == Action::point)) {
        elasticity_ = static_cast<int>(std::round(20 * elasticity_slider().share_at(command.at)));
        set_up_court();
        return Stay{};
    }
    const std::optional<MenuChoice> choice = menu_.handle(command, items());
    return choice ? choose(*choice, app) : Stay{};
}

Navigation LessonScreen::choose(const MenuChoice& choice, AppState& app) {
    const Row row = rows().at(choice.item);
    if (row == Row::game) {
        const Setup setup{
            page().games.at(choice.item).court, {{PlayerKind::human, PlayerKind::easy}}, app.new_seed()};
        return std::make_shared<PlayScreen>(setup, app, PlayScreen::Purpose::show_the_path);
    }
    if (row == Row::next && page_ + 1 == lesson_.pages.size()) return GoBack{};
    if (row == Row::next || row == Row::previous) {
        turn_to(row == Row::next ? page_ + 1 : page_ - 1);
        return Stay{};
    }

    if (choice.step != 0 && (row == Row::vx || row == Row::vy)) {
        Change& change = changes_[row == Row::vx ? Axis::x : Axis::y];
        change = static_cast<Change>(cycled(static_cast<std::size_t>(change), choice.step, count_of<Change>));
    }
    if (row == Row::guess) guess_ = std::clamp(guess_ + choice.step, -largest_guess, largest_guess);
    if (row == Row::elasticity) elasticity_ = std::clamp(elasticity_ + choice.step, 0, 20);
    set_up_court();
    is_running_ |= choice.step == 0;
    return Stay{};
}

void LessonScreen::turn_to(std::size_t page) {
    page_ = page;
    changes_ = {};
    guess_ = 0;
    is_sliding_ = false;
    menu_.select(0);
    set_up_court();
}

void LessonScreen::set_up_court() {
    const Kind kind = page().kind;
    is_running_ = kind == Kind::broken || kind == Kind::drop;
    if (kind == Kind::broken) court_ = LessonCourt::broken(shot_++ % 3);
    if (kind == Kind::drop) court_ = LessonCourt::drop(elasticity_ / 20.0);
    if (kind == Kind::mend || kind == Kind::riddle)
        court_ = LessonCourt::trial(page().surface, page().velocity, answer());
    if (kind == Kind::play) {
        // A still picture of the rule that the student has found.
        court_ = LessonCourt::trial(Side::bottom, {4, -4}, {4, 4});
        while (!court_.is_done()) court_.tick();
    }
}

void LessonScreen::tick(AppState& app) {
    const bool had_bounced = court_.has_bounced();
    court_.tick();
    if (court_.has_bounced() && !had_bounced && is_right()) {
        app.sounds.push_back({Cue::slam, 0.6});
        const std::vector<Row> shown = rows();
        menu_.select(static_cast<std::size_t>(std::ranges::find(shown, Row::next) - shown.begin()));
    }
    if (!court_.is_done()) return;
    is_running_ = false;
    if (page().kind == Kind::broken || page().kind == Kind::drop) set_up_court();
}

Vec2 LessonScreen::answer() const {
    const Vec2 velocity = page().velocity;
    if (page().kind == Kind::riddle) return {velocity.x, static_cast<double>(guess_)};
    constexpr EnumTable<Change, double> factors{{1, -1, 0}};
    return {velocity.x * factors[changes_[Axis::x]], velocity.y * factors[changes_[Axis::y]]};
}

bool LessonScreen::is_right() const {
    return (page().kind == Kind::mend || page().kind == Kind::riddle) &&
           answer() == reflect(page().velocity, inward(page().surface));
}

std::string LessonScreen::verdict() const {
    const Axis into = normal_axis(page().surface);
    constexpr EnumTable<Change, std::string_view> keys{{"keep", "flip", "zero"}};  // in lesson.toml
    const double excess = length(answer()) - length(page().velocity);
    std::string key;
    if (page().kind == Kind::mend)
        key = fmt::format("{}_{}", keys[changes_[into]], keys[changes_[other(into)]]);
    if (page().kind == Kind::riddle)
        key = is_right()    ? "riddle_right"
              : excess == 0 ? "riddle_same"
              : excess < 0  ? "riddle_less"
                            : "riddle_more";
    if (page().kind == Kind::drop)
        key = elasticity_ == 20 ? "elastic" : elasticity_ == 14 ? "half_lost" : "inelastic";
    if (key.empty() || (page().kind != Kind::drop && !court_.has_bounced())) return "";

    const double elasticity = elasticity_ / 20.0;
    const double percent = 100 * elasticity * elasticity;
    return fmt::format(fmt::runtime(lesson_.verdicts.at(key)), fmt::arg("into", part_names[into]),
                       fmt::arg("along", part_names[other(into)]), fmt::arg("noun", page().noun),
                       fmt::arg("elasticity", elasticity), fmt::arg("percent", percent));
}

std::vector<LessonScreen::Row> LessonScreen::rows() const {
    std::vector<Row> rows(page().games.size(), Row::game);
    if (page().kind == Kind::mend) rows = {Row::vx, Row::vy, Row::run};
    if (page().kind == Kind::riddle) rows = {Row::guess, Row::run};
    if (page().kind == Kind::drop) rows = {Row::elasticity};
    rows.push_back(Row::next);
    if (page_ > 0) rows.push_back(Row::previous);
    return rows;
}

std::vector<MenuItem> LessonScreen::items() const {
    static constexpr EnumTable<Change, std::string_view> words{{"keep", "flip", "zero"}};
    const auto change = [&](Axis axis) {
        return MenuItem{fmt::format("New {}", part_names[axis]),
                        fmt::format("{}: {:g}", words[changes_[axis]], answer()[axis] + 0.0), true};
    };
    const bool is_open_question =
        (page().kind == Kind::mend || page().kind == Kind::riddle) && !(is_right() && court_.has_bounced());
    std::vector<MenuItem> items;
    for (const Row row : rows()) {
        switch (row) {
            case Row::vx: items.push_back(change(Axis::x)); break;
            case Row::vy: items.push_back(change(Axis::y)); break;
            case Row::guess: items.push_back({"New vy", std::to_string(guess_), true}); break;
            case Row::elasticity: items.push_back({"Elasticity", elasticity_slider().value, true}); break;
            case Row::run: items.push_back({"Try it"}); break;
            case Row::game: items.push_back({page().games.at(items.size()).label}); break;
            case Row::next:
                items.push_back({page_ + 1 == lesson_.pages.size() ? "Finish"
                                 : is_open_question                ? "Skip"
                                                                   : "Next"});
                break;
            case Row::previous: items.push_back({"Previous"}); break;
        }
    }
    return items;
}

Slider LessonScreen::elasticity_slider() const {
    return {{{784, 600}, {1216, 642}},
            "elasticity",
            fmt::format("{:.2f}", elasticity_ / 20.0),
            elasticity_ / 20.0};
}

void LessonScreen::draw_meters(Canvas& canvas) const {
    const Palette& palette = canvas.palette;
    const double share = court_.energy_share();
    const bool is_kept = std::abs(share - 1) < 1e-6;
    const Box bar{{150, 44}, {390, 60}};
    canvas.text("energy", {70, 52}, {18, palette.quiet});
    canvas.rect(bar, palette.lines, 4);
    if (share > 0.005)
        canvas.rect({bar.low, {bar.low.x + bar.size().x * share / 1.5, bar.high.y}},
                    is_kept ? palette.good : palette.bad, 4);
    canvas.rect(box_around({bar.low.x + bar.size().x / 1.5, 52}, {2, 26}), palette.bright);
    canvas.text(fmt::format("{:.0f}%", 100 * share), {402, 52}, {18, palette.bright});
    if (page().kind == Kind::drop) return elasticity_slider().draw(canvas, false);
    canvas.text(fmt::format("vx {:g}", court_.velocity().x + 0.0), {500, 52},
                {20, palette.players[Player::one]});
    canvas.text(fmt::format("vy {:g}", court_.velocity().y + 0.0), {600, 52},
                {20, palette.players[Player::two]});
}

void LessonScreen::draw(Canvas& canvas, const AppState& /*app*/, double blend) const {
    const Palette& palette = canvas.palette;
    court_.draw(canvas, blend);
    canvas.rect(panel, palette.panel, 10);
    draw_meters(canvas);
    canvas.text(fmt::format("PHYSICS LESSON · {} OF {}", page_ + 1, lesson_.pages.size()), {panel.high.x, 30},
                {16, palette.quiet, Align::right});

    Vec2 at = panel.low + Vec2{28, 38};
    const double width = panel.size().x - 56;
    canvas.text(page().title, at, {26, palette.bright, Align::left, Weight::bold});
    at.y += 44;
    std::istringstream paragraphs(page().text);
    for (std::string paragraph; std::getline(paragraphs, paragraph);)
        at.y = canvas.paragraph(paragraph, at, width, {18, palette.bright}) + 12;
    canvas.paragraph(
        verdict(), at, width,
        {18, is_right() || (page().kind == Kind::drop && elasticity_ == 14) ? palette.good
                                                                            : palette.players[Player::two]});
    menu_.draw(canvas, items());
}

std::vector<Hint> LessonScreen::hints(const AppState& app) const {
    const Row row = rows().at(menu_.selected());
    const bool tries = row != Row::game && row != Row::next && row != Row::previous;
    return {menu_hint(Axis::y, "choose"), menu_hint(Axis::x, "change"),
            hint(app, Action::confirm, tries ? "try it" : "select"), hint(app, Action::back, "leave")};
}

}  // namespace pong
