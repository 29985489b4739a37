#include "storage/lesson.hpp"

#include <fmt/format.h>

#include "game/enum_table.hpp"
#include "storage/assets.hpp"
#include "storage/courts/court_library.hpp"
#include "storage/courts/world_file.hpp"
#include "storage/toml/field.hpp"

namespace pong {
namespace {

constexpr std::size_t most_lesson_items = 100;
constexpr Range lesson_numbers{-9, 9};

LessonDial read_dial(const Field& field) {
    LessonDial dial{.label = field["label"].text(), .shown = field["shown"].text("{:g}")};
    for (const Field& item : field["values"].items(most_lesson_items))
        dial.values.push_back(item.number(lesson_numbers));
    for (const Field& item : field["words"].items(most_lesson_items)) dial.words.push_back(item.text());
    // A dial of words starts at its first, and one of numbers at 0 unless it says otherwise.
    dial.start = dial.words.empty() ? field["start"].number(lesson_numbers, 0) : dial.values.at(0);
    return dial;
}

LessonPage::Link read_link(const Field& field) {
    std::vector<std::string> overrides;
    for (const Field& line : field["set"].items(most_lesson_items)) overrides.push_back(line.text());
    return {field["label"].text(), load_court(field["court"].text(), {}, overrides)};
}

CollisionQuestion read_collision_question(const Field& page) {
    using Quantity = CollisionQuestion::Quantity;
    using Unknown = CollisionQuestion::Unknown;
    const Vec2 masses = page["masses"].pair({1, 9}, Vec2{1, 1});
    const Vec2 velocities = page["velocities"].pair(lesson_numbers, Vec2{});
    CollisionQuestion question{
        .masses = {masses.x, masses.y},
        .velocities = {velocities.x, velocities.y},
        .elasticity = page["elasticity"].number({0, 1}, 1),
        .predicts = page["predicts"].word<Unknown, 3>({{"a", "b", "both"}}, Unknown::both)};
    for (const Field& item : page["shows"].items(count_of<Quantity>))
        question.shows.push_back(
            item.word<Quantity, 3>({{"velocity", "momentum", "energy"}}, Quantity::velocity));
    return question;
}

LessonPage read_lesson_page(const Field& field, const Field& shared_verdicts) {
    using Kind = LessonPage::Kind;
    constexpr EnumTable<Kind, std::string_view> kinds{{"broken", "mend", "riddle", "drop", "play", "program",
                                                       "ghosts", "predict", "compare", "soften", "watch"}};
    LessonPage page{.kind = field["kind"].word(kinds, Kind::broken),
                    .title = field["title"].text(),
                    .text = field["text"].text(),
                    .bounce = {field["surface"].word(side_names, Side::top),
                               field["velocity"].pair(lesson_numbers, Vec2{}), field["condition"].text("")},
                    .collision = read_collision_question(field)};
    for (const Field& dial : field["dials"].items(most_lesson_items)) page.dials.push_back(read_dial(dial));
    for (const Field& game : field["games"].items(most_lesson_items)) page.games.push_back(read_link(game));
    for (const Field& verdicts : {shared_verdicts, field["verdict"]}) {
        if (!verdicts) continue;
        for (const std::string& key : verdicts.keys()) page.verdicts[key] = verdicts[key].text();
    }
    return page;
}

}  // namespace

Lesson load_lesson(LessonTopic topic) {
    const std::string name = topic == LessonTopic::bounce ? "lessons/bounce.toml" : "lessons/momentum.toml";
    const Field file = Field::parse(asset(name), name);
    Lesson lesson{file["name"].text()};
    for (const Field& page : file["page"].items(most_lesson_items))
        lesson.pages.push_back(read_lesson_page(page, file["verdict"]));
    return lesson;
}

}  // namespace pong
