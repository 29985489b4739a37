#include "storage/profile/progress_file.hpp"

#include <fmt/format.h>

#include <limits>

#include "storage/text.hpp"

namespace pong {
namespace {

constexpr std::size_t most_carried_courts = 10'000;

OwnCourt read_carried_court(const Field& entry) {
    entry.allow({"name", "text"});
    OwnCourt court{entry["name"].text(), entry["text"].text()};
    if (court.text.empty() || court.text.size() > most_court_megabytes << 20U)
        entry["text"].fail(fmt::format("must be a court's file, of at most {} MB", most_court_megabytes));
    return court;
}

}  // namespace

std::string text_of(const CarriedProgress& progress) {
    std::string text =
        "# Your records, medals and courts. Drop this file on Pong to add them to those it has.\n" +
        records_text(progress.records);
    for (const OwnCourt& court : progress.courts) {
        text += fmt::format("\n[[own_court]]\nname = {}\ntext = {}\n", toml_string(court.name),
                            toml_string(court.text));
    }
    return text;
}

bool holds_progress(std::string_view text) {
    return has_line_starting(text, {"this_copy=", "[[record]]"});
}

CarriedProgress parse_progress(std::string_view text, const std::string& origin) {
    if (!holds_progress(text))
        throw BadInput(one_line(origin + ": this is neither exported progress nor a records.toml"));
    const Field file = Field::parse(text, origin);
    if (file["version"].big_integer(1, std::numeric_limits<std::int64_t>::max(), 1) > records_version)
        throw BadInput(one_line(origin + ": this is from a newer Pong; update this one to import it"));
    file.allow({"version", "this_copy", "record", "own_court"});

    Mistakes mistakes;
    CarriedProgress progress{read_records(file, mistakes), {}};
    if (!mistakes.messages.empty()) throw BadInput(mistakes.messages.front());
    for (const Field& entry : file["own_court"].items(most_carried_courts))
        progress.courts.push_back(read_carried_court(entry));
    return progress;
}

}  // namespace pong
