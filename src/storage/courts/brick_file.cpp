#include "storage/courts/brick_file.hpp"

#include <fmt/format.h>

#include "storage/courts/world_file.hpp"
#include "storage/text.hpp"

namespace pong {
namespace {

struct PrizeName {
    Prize prize;
    std::string_view word;  // its first letter stands for it in a picture
};
constexpr std::array prize_names{PrizeName{Prize::ball, "ball"}, PrizeName{Prize::long_paddle, "long"},
                                 PrizeName{Prize::fast_shot, "fast"}};

}  // namespace

std::optional<Barrier> brick_for(char letter, const Box& box) {
    if (letter == '#') return Barrier{box};
    if (letter >= '1' && letter <= '9') return Barrier{.box = box, .hits = letter - '0'};
    for (const auto& [prize, word] : prize_names) {
        if (word.starts_with(ascii_lower_case({&letter, 1})))
            return Barrier{.box = box, .hits = 1, .gives = prize};
    }
    return std::nullopt;
}

void read_brick(const Field& field, Barrier& barrier) {
    barrier.hits = field["hits"].integer(1, 99, 0);
    if (!field["gives"]) return;
    if (barrier.hits == 0) field["gives"].fail("needs hits, since a barrier that never breaks gives nothing");
    std::array<std::string_view, prize_names.size()> words;
    std::ranges::transform(prize_names, words.begin(), &PrizeName::word);
    barrier.gives = prize_names.at(field["gives"].word_index(words)).prize;
}

void read_wall_of_bricks(const Field& field, World& world) {
    field.allow({"position", "size", "gap", "rows", "colour"});
    const Vec2 size = field["size"].pair(length_range);
    const double gap = field["gap"].number(size_or_zero_range, 0);
    const std::vector<Field> rows = field["rows"].items(most_barriers);
    if (rows.empty())
        field["rows"].fail("is needed: a list of rows from the top down, such as [\"121\", \"1B1\"]");

    const std::size_t columns = rows.front().text().size();
    const Vec2 pitch{size.x + gap, -(size.y + gap)};
    const Vec2 first =
        field["position"].pair(signed_range) -
        Vec2{pitch.x * (static_cast<double>(columns) - 1), pitch.y * (static_cast<double>(rows.size()) - 1)} /
            2;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        const std::string letters = rows[row].text();
        if (letters.size() != columns)
            rows[row].fail("every row must be as long as the first; use dots for gaps");
        for (std::size_t column = 0; column < columns; ++column) {
            if (letters[column] == '.' || letters[column] == ' ') continue;
            const Vec2 centre =
                first + Vec2{pitch.x * static_cast<double>(column), pitch.y * static_cast<double>(row)};
            const std::optional<Barrier> brick = brick_for(letters[column], box_around(centre, size));
            if (!brick)
                rows[row].fail(
                    "each place must be 1 to 9 for a brick of that many hits, B, L or F for one with a "
                    "prize, "
                    "# for a solid block, or a dot for a gap");
            world.barriers.push_back(*brick);
            if (!contains({{}, world.size}, centre)) field["position"].fail("puts a brick outside the court");
            if (world.barriers.size() > most_barriers)
                rows[row].fail(
                    fmt::format("brings the bricks and barriers past the limit of {}", most_barriers));
        }
    }
}

}  // namespace pong
