#include "storage/courts/own_courts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "storage/courts/court_library.hpp"
#include "storage/output.hpp"
#include "storage/safe_write.hpp"
#include "storage/text.hpp"

namespace pong {
namespace {

constexpr std::size_t most_name_letters = 56;  // of up to 4 bytes each, where a file's name may have 255

/// Without the byte order mark and the line ends that an editor may add.
std::string without_editor_marks(std::string_view file) {
    std::string text(without_byte_order_mark(file));
    std::erase(text, '\r');
    return text;
}

/// Windows takes these for devices, whatever follows the dot.
bool is_device_name(std::string_view name) {
    const std::string word = ascii_lower_case(name.substr(0, name.find_first_of(". ")));
    const bool is_port = word.size() == 4 && (word.starts_with("com") || word.starts_with("lpt")) &&
                         word.back() >= '0' && word.back() <= '9';
    return is_port || word == "con" || word == "prn" || word == "aux" || word == "nul";
}

}  // namespace

std::string safe_file_stem(std::string_view name) {
    std::string stem = shortened(one_line(name), most_name_letters);
    std::ranges::replace_if(
        stem, [](char c) { return std::string_view(R"(/\:*?"<>|)").find(c) != std::string_view::npos; }, '-');
    stem.erase(0, stem.find_first_not_of(".- "));
    if (stem.empty()) return "court";
    return is_device_name(stem) ? "court-" + stem : stem;
}

std::string court_id(std::string_view name) {
    std::string id = ascii_lower_case(name);
    std::ranges::replace(id, ' ', '-');
    return id;
}

std::string court_text_or_nothing(const FilePath& path) {
    try {
        return read_file(path, most_court_megabytes);
    } catch (const BadInput&) {
        return "";
    }
}

std::vector<OwnCourt> read_own_courts(const FilePath& folder) {
    std::vector<OwnCourt> courts;
    for (const FilePath& path : toml_files_in(folder)) {
        const std::string text = court_text_or_nothing(path);
        if (!text.empty() && valid_utf8_length(text) == text.size())
            courts.push_back({valid_utf8(text_of(path.stem())), text});
    }
    return courts;
}

int add_own_courts(std::span<const OwnCourt> courts, const FilePath& folder) {
    std::set<std::string> texts;
    for (const OwnCourt& court : read_own_courts(folder)) texts.insert(without_editor_marks(court.text));
    std::set<std::string> ids;
    for (const CourtSource& source : court_sources(folder, Listing::all)) ids.insert(source.id);

    int added = 0;
    for (const OwnCourt& court : courts) {
        if (!texts.insert(without_editor_marks(court.text)).second) continue;
        const std::string wanted = safe_file_stem(court.name);
        std::string stem = wanted;
        for (int number = 2; !ids.insert(court_id(stem)).second; ++number)
            stem = fmt::format("{}-{}", wanted, number);
        std::filesystem::create_directories(folder);
        write_file(unused_path(folder, stem, "toml"), court.text);
        ++added;
    }
    return added;
}

}  // namespace pong
