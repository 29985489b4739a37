#include "storage/tour.hpp"

#include "storage/assets.hpp"
#include "storage/toml/field.hpp"

namespace pong {

std::vector<Chapter> load_tour() {
    constexpr std::size_t most = 100;
    std::vector<Chapter> chapters;
    for (const Field& table : Field::parse(asset("tour.toml"), "tour.toml")["chapter"].items(most)) {
        Chapter& chapter = chapters.emplace_back();
        chapter.name = table["name"].text();
        for (const Field& stage : table["stages"].items(most)) {
            const std::string id = stage.text();
            chapter.stages.push_back({id, load_court(id), "", id});
        }
    }
    return chapters;
}

}  // namespace pong
