#include "storage/lesson.hpp"

#include "storage/assets.hpp"
#include "storage/courts/court_library.hpp"
#include "storage/courts/world_file.hpp"

namespace pong {

Lesson load_lesson() {
    using Kind = LessonPage::Kind;
    constexpr std::size_t most = 100;
    const Field file = Field::parse(asset("lesson.toml"), "lesson.toml");
    Lesson lesson;
    for (const Field& field : file["page"].items(most)) {
        LessonPage& page = lesson.pages.emplace_back();
        page.kind = field["kind"].word<Kind, 5>({{"broken", "mend", "riddle", "drop", "play"}}, Kind::broken);
        page.title = field["title"].text();
        page.text = field["text"].text();
        page.surface = field["surface"].word(side_names, Side::top);
        page.noun = field["noun"].text("");
        page.velocity = field["velocity"].pair({-9, 9}, Vec2{});
        for (const Field& game : field["games"].items(most)) {
            std::vector<std::string> overrides;
            for (const Field& line : game["set"].items(most)) overrides.push_back(line.text());
            page.games.push_back({game["label"].text(), load_court(game["court"].text(), {}, overrides)});
        }
    }
    for (const std::string& key : file["verdict"].keys()) lesson.verdicts[key] = file["verdict"][key].text();
    return lesson;
}

}  // namespace pong
