#include "storage/profile/records.hpp"

#include <fmt/format.h>

#include "storage/text.hpp"

namespace pong {
namespace {

constexpr int most = 1'000'000'000;  // so that a sum of two fits an int

}  // namespace

void add_to(Record& total, const Record& game) {
    total.best = std::min(std::max(total.best, game.best), most);
    for (const auto& [level, tally] : game.against) {
        Tally& sum = total.against[level];
        sum = {std::min(sum.wins + tally.wins, most), std::min(sum.losses + tally.losses, most)};
    }
}

Records read_records(const Field& file) {
    file.allow({"version", "record"});
    Records records;
    for (const Field& entry : file["record"].items(100000)) {
        entry.allow({"court", "best", "easy", "normal", "hard", "expert"});
        Record record{entry["best"].integer(0, most, 0)};
        for (const PlayerKind level : levels) {
            const Field tally = entry[player_kind_names[level]];
            tally.allow({"wins", "losses"});
            if (tally)
                record.against[level] = {tally["wins"].integer(0, most, 0),
                                         tally["losses"].integer(0, most, 0)};
        }
        add_to(records[lower_case(entry["court"].text())], record);
    }
    return records;
}

std::string records_text(const Records& records) {
    std::string text = fmt::format("version = {}\n", records_version);
    for (const auto& [court, record] : records) {
        text += fmt::format("\n[[record]]\ncourt = {}\nbest = {}\n", toml_string(court), record.best);
        for (const auto& [level, tally] : record.against) {
            text += fmt::format("{} = {{ wins = {}, losses = {} }}\n", player_kind_names[level], tally.wins,
                                tally.losses);
        }
    }
    return text;
}

}  // namespace pong
