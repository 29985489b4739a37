#include "storage/profile/mistakes.hpp"

#include <algorithm>
#include <charconv>
#include <sstream>

#include "storage/files.hpp"
#include "storage/text.hpp"

namespace pong {
namespace {

constexpr std::size_t most_broken_lines = 20;

/// From a message that starts "origin:line". It is 0 if none is named.
int line_named_in(std::string_view message, const std::string& origin) {
    int line = 0;
    if (message.starts_with(origin + ":"))
        std::from_chars(message.data() + origin.size() + 1, message.data() + message.size(), line);
    return line;
}

/// Blanks a line. A heading takes its table with it, or those keys would join the table above.
std::string without_line(const std::string& text, int broken) {
    std::istringstream lines(text);
    std::string kept;
    bool is_table_lost = false;
    int number = 1;
    for (std::string line; std::getline(lines, line); ++number) {
        const std::size_t start = line.find_first_not_of(" \t");
        if (start != std::string::npos && line[start] == '[') is_table_lost = number == broken;
        kept += number == broken || is_table_lost ? "\n" : line + "\n";
    }
    return kept;
}

}  // namespace

void Mistakes::forgive(const std::function<void()>& read) {
    try {
        read();
    } catch (const BadInput& mistake) {
        if (messages.empty() || messages.back() != mistake.what()) messages.emplace_back(mistake.what());
    }
}

void Mistakes::note_unknown_keys(const Field& table, std::span<const std::string_view> known) {
    if (!table) return;
    forgive([&] {
        for (const std::string& key : table.keys()) {
            if (std::ranges::count(known, key) == 0)
                forgive([&] { table[key].fail("unknown key." + suggestion(key, known)); });
        }
    });
}

Field Mistakes::parse(std::string text, const std::string& origin) {
    while (true) {
        try {
            return Field::parse(text, origin);
        } catch (const BadInput& mistake) {
            messages.emplace_back(mistake.what());
            const int line = line_named_in(mistake.what(), origin);
            if (line == 0 || messages.size() > most_broken_lines) throw BadInput(messages.front());
            text = without_line(text, line);
        }
    }
}

}  // namespace pong
