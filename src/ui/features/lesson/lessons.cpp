#include "ui/features/lesson/lessons.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <iterator>
#include <sstream>
#include <utility>

#include "game/enum_table.hpp"
#include "ui/features/lesson/exercise.hpp"
#include "ui/play/play_screen.hpp"

namespace pong {
namespace {

constexpr EnumTable<LessonTopic, std::string_view> lesson_names{{"bounce", "momentum"}};

struct LessonPlaces {
    EnumTable<LessonTopic, LessonPlace> by_topic;
};

LessonPlace start_of(const Lesson& lesson) {
    LessonPlace place;
    for (const LessonPage& page : lesson.pages) {
        LessonPlace::Answer& answer = place.answers.emplace_back();
        for (const LessonDial& dial : page.dials) answer.values.push_back(dial.start);
    }
    return place;
}

std::unique_ptr<Exercise> make_exercise(const Lesson& lesson, const LessonPlace& place) {
    const LessonPage& page = lesson.pages.at(place.page);
    if (page.collision.shows.empty()) return bounce_exercise(lesson, place);
    const std::vector<double>& values = place.answers.at(place.page).values;
    return collision_exercise(page, values.empty() ? 0 : values.front());
}

/// On each page the student sets an answer, watches it play out and reads why.
class LessonScreen : public Screen {
public:
    /// Without a `page` it opens where the student left it. Throws `BadInput` if it has no such page.
    LessonScreen(LessonTopic topic, const std::optional<std::string>& page, AppState& app);

    void show(Page& page, double blend) override;
    void tick() override;
    double pace() const override { return is_running_ ? 1 : 0; }
    std::optional<music::Mood> mood() const override { return music::Mood{}; }
    std::string link() const override {
        return fmt::format("lesson={}/{}", lesson_names[topic_], place_.page + 1);
    }

private:
    const LessonPage& content() const { return lesson_.pages[place_.page]; }
    LessonPlace::Answer& answer() const { return place_.answers[place_.page]; }
    bool is_solved() const { return exercise_->verdict().value_or(LessonVerdict{}).is_right; }

    void add_words(Column& column) const;
    void add_answers(Column& column);
    void add_dial(Column& column, std::size_t index);
    void add_steps(Column& column);
    void add_pause(Page& page, const Box& box);

    void set(std::size_t index, double value);
    void take_typed(std::size_t index, double number);
    void submit();
    void go_on();
    void turn_to(std::size_t page);
    void reset_exercise();
    void run();

    LessonTopic topic_;
    Lesson lesson_;
    LessonPlace& place_;
    std::unique_ptr<Exercise> exercise_;
    bool is_running_ = false;
};

LessonScreen::LessonScreen(LessonTopic topic, const std::optional<std::string>& page, AppState& app)
    : Screen(app),
      topic_(topic),
      lesson_(load_lesson(topic)),
      place_(app.features.of<LessonPlaces>().by_topic[topic]) {
    if (place_.answers.empty()) place_ = start_of(lesson_);
    std::size_t index = page ? 0 : place_.page;
    while (page && *page != std::to_string(index + 1)) {
        if (++index < lesson_.pages.size()) continue;
        throw BadInput(
            tr("The lesson “{name}” has no page “{page}”. Its pages are 1 to {last}.",
               {{"name", tr(lesson_.name)}, {"page", *page}, {"last", std::ssize(lesson_.pages)}}));
    }
    turn_to(index);
}

/// The answer and the buttons stay in sight, while the words and the picture scroll.
void LessonScreen::show(Page& page, double blend) {
    page.start_view(link());
    Box room = page.frame(tr(content().title), go_back());
    const double gap = margin_of(page.canvas);
    const bool is_stacked = Page::is_narrow(room);
    Box picture = is_stacked ? room : cut_right(room, 0.55 * room.size().x);
    if (!is_stacked) cut_right(room, 1.5 * gap);

    const Fill steps = [this](Column& column) { add_steps(column); };
    const Fill answers = [this](Column& column) { add_answers(column); };
    const Box foot = cut_bottom(is_stacked ? room : picture, page.height_of(steps, picture.size().x));
    const double most = is_stacked ? 0.62 * room.size().y : room.size().y - least_target - 2 * spacing;
    page.column(cut_bottom(room, std::min(page.height_of(answers, room.size().x), most)), answers);
    page.column(foot, steps);
    page.column(room, [&](Column& column) {
        add_words(column);
        if (is_stacked) exercise_->show(column, 0.64 * column.width, is_running_ ? blend : 1);
    });
    if (!is_stacked) {
        page.column(picture, [&](Column& column) {
            exercise_->show(column, picture.size().y - spacing - 1, is_running_ ? blend : 1);
        });
    }
    page.announce(listed(
        {tr(content().title), exercise_->verdict().value_or(LessonVerdict{tr(content().text)}).words}));
}

void LessonScreen::add_words(Column& column) const {
    const Blank page{"page", static_cast<long long>(place_.page) + 1};
    column.text(tr("{lesson} · {page} of {pages}",
                   {{"lesson", tr(lesson_.name)}, page, {"pages", std::ssize(lesson_.pages)}}),
                is_compact(column.canvas) ? Style::small : Style::body, column.canvas.palette.quiet);
    std::istringstream paragraphs(tr(content().text));
    for (std::string paragraph; std::getline(paragraphs, paragraph);) column.text(paragraph, Style::body);
}

/// The verdict is above the answer, so that its coming and going moves no control.
void LessonScreen::add_answers(Column& column) {
    Canvas& canvas = column.canvas;
    if (const std::optional<LessonVerdict> verdict = exercise_->verdict()) {
        const Colour colour = verdict->is_right ? canvas.palette.good : canvas.palette.players[Player::two];
        const TextStyle style = diagram_style(canvas, colour);
        const double width = column.width - margin_of(canvas);
        const Box box = column.take(text_height(canvas, verdict->words, width, style) + 2 * spacing);
        draw_text(canvas, verdict->words, lesson_ground(canvas, box), style);
    }
    for (std::size_t index = 0; index < content().dials.size(); ++index) add_dial(column, index);
    std::vector<Button> games;
    for (const LessonPage::Link& game : content().games) {
        const Act play = [this, court = &game.court] {
            const Setup setup{*court, {{PlayerKind::human, PlayerKind::easy}}, app_.new_seed()};
            app_.go(std::make_shared<PlayScreen>(setup, app_, PlayScreen::Purpose::show_the_path));
        };
        games.push_back({.label = tr(game.label), .press = play, .emphasis = Emphasis::good});
    }
    column.buttons(games);
}

void LessonScreen::add_dial(Column& column, std::size_t index) {
    const LessonDial& dial = content().dials[index];
    const std::vector<double>& values = dial.values;
    const double value = answer().values[index];
    const Act on_enter = [this] { submit(); };
    std::function<void(double)> type = [this, index](double number) { take_typed(index, number); };
    if (!dial.words.empty()) {
        const auto place = static_cast<std::size_t>(std::ranges::find(values, value) - values.begin());
        const Adjust turn = [this, index, place, values](int step) {
            set(index, values[cycled(place, step, values.size())]);
        };
        if (content().kind == LessonPage::Kind::compare) type = nullptr;  // its answers are not numbers
        return column.choice({.label = tr(dial.label),
                              .value = tr(dial.words.at(place)),
                              .adjust = turn,
                              .type = type,
                              .submit = on_enter});
    }
    const auto slide = [this, index, values](double share) {
        set(index,
            values[static_cast<std::size_t>(std::lround(share * static_cast<double>(values.size() - 1)))]);
    };
    // A typed number may lie between two of the dial's own.
    const Adjust adjust = [this, index, value, values](int step) {
        const auto above = std::ranges::upper_bound(values, value);
        const auto from = std::ranges::lower_bound(values, value);
        if (step > 0 && above != values.end()) set(index, *above);
        if (step < 0 && from != values.begin()) set(index, *std::prev(from));
    };
    column.slider({tr(dial.label), tr_number(fmt::format(fmt::runtime(dial.shown), value)),
                   (value - values.front()) / (values.back() - values.front()), slide, adjust, type,
                   on_enter});
}

/// Once the answer is right "Check" is no control, so the focus passes from it to "Next".
void LessonScreen::add_steps(Column& column) {
    const bool is_open = !content().dials.empty() && !is_solved();
    const bool is_last = place_.page + 1 == lesson_.pages.size();
    std::vector<Button> steps{{tr("Previous")}};
    if (place_.page > 0) steps.back().press = [this] { turn_to(place_.page - 1); };
    if (exercise_->motion() == Exercise::Motion::when_tried)
        steps.push_back({.label = tr("Check"),
                         .press = is_open ? Act([this] { run(); }) : Act(),
                         .emphasis = Emphasis::primary});
    steps.push_back({.label = is_last   ? tr("Finish")
                              : is_open ? tr("Skip")
                                        : tr("Next"),
                     .press = [this] { go_on(); },
                     .emphasis = is_open ? Emphasis::plain : Emphasis::primary,
                     .is_first = content().dials.empty() && content().games.empty()});

    Box row = column.take(row_height(column.canvas));
    const bool moves = exercise_->motion() != Exercise::Motion::still;
    const Box corner = cut_left(row, moves ? least_target : 0);
    cut_left(row, moves ? spacing / 2 : 0);
    add_button_row(column.page, row, steps);
    if (moves) add_pause(column.page, corner);
}

void LessonScreen::add_pause(Page& page, const Box& box) {
    const Act toggle = [this] {
        is_running_ = !is_running_;
        if (exercise_->is_done()) run();
    };
    add_icon_button(page, box, is_running_ ? Icon::pause : Icon::play,
                    {is_running_ ? tr("Pause") : tr("Run"), toggle, Action::pause});
}

void LessonScreen::set(std::size_t index, double value) {
    if (std::exchange(answer().values.at(index), value) == value) return;
    answer().is_tried = false;
    reset_exercise();
}

/// It is kept to two decimals, as it is shown.
void LessonScreen::take_typed(std::size_t index, double number) {
    const LessonDial& dial = content().dials.at(index);
    if (!dial.words.empty() && std::ranges::count(dial.values, number) == 0) {
        app_.notice = tr("The answer is one of these: {numbers}.",
                         {{"numbers", fmt::format("{:g}", fmt::join(dial.values, ", "))}});
    } else if (dial.words.empty() && (number < dial.values.front() || number > dial.values.back())) {
        app_.notice =
            tr("The answer is from {least} to {most}.",
               {{"least", lesson_number(dial.values.front())}, {"most", lesson_number(dial.values.back())}});
    } else {
        set(index, std::round(number * 100) / 100 + 0.0);
        answer().is_tried = false;  // so that Enter checks it, even if it is the same
    }
}

/// Enter checks an answer, and goes on once it has been seen to be right.
void LessonScreen::submit() {
    if (!app_.notice.empty()) return;  // a typed number has just been refused
    answer().is_tried&& is_solved() ? go_on() : run();
}

void LessonScreen::go_on() {
    if (place_.page + 1 < lesson_.pages.size()) return turn_to(place_.page + 1);
    place_ = start_of(lesson_);  // for the next student
    app_.go(GoBack{});
}

void LessonScreen::turn_to(std::size_t page) {
    place_.page = page;
    reset_exercise();
    while (answer().is_tried && !is_running_ && !exercise_->is_done()) exercise_->tick();
}

void LessonScreen::reset_exercise() {
    exercise_ = make_exercise(lesson_, place_);
    is_running_ = exercise_->motion() == Exercise::Motion::loops;
}

void LessonScreen::run() {
    reset_exercise();
    is_running_ = true;
}

void LessonScreen::tick() {
    exercise_->tick();
    if (!answer().is_tried && exercise_->verdict()) {
        answer().is_tried = true;
        if (is_solved()) app_.sounds.push_back({Cue::hit, 0.6});
    }
    if (!exercise_->is_done()) return;
    is_running_ = false;
    if (exercise_->motion() == Exercise::Motion::loops && !app_.settings.reduced_motion) run();
}

}  // namespace

std::shared_ptr<Screen> screen_for_lesson(const std::string& link, AppState& app) {
    const std::size_t slash = link.find('/');
    const std::string name = link.substr(0, slash);
    const auto page = slash == std::string::npos ? std::nullopt : std::optional(link.substr(slash + 1));
    for (const LessonTopic topic : {LessonTopic::bounce, LessonTopic::momentum}) {
        if (lower_case(name) == lesson_names[topic]) return std::make_shared<LessonScreen>(topic, page, app);
    }
    throw BadInput(tr("No lesson is named “{name}”. The lessons are bounce and momentum.", {{"name", name}}));
}

}  // namespace pong
