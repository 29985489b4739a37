#include "storage/profile/records.hpp"

#include <fmt/format.h>

#include <set>
#include <utility>

#include "storage/text.hpp"

namespace pong {
namespace {

constexpr int most = 1'000'000'000;  // so that a sum of two fits an int

struct RecordFeat {
    std::string_view name;
    Feat Record::*member;
};

constexpr std::array record_feats{RecordFeat{"unaided", &Record::unaided},
                                  RecordFeat{"assisted", &Record::assisted}};

Feat read_feat(const Field& table, Mistakes& mistakes) {
    mistakes.note_unknown_keys(table, std::array<std::string_view, 2>{"medal", "figure"});
    return {static_cast<Medal>(table["medal"].word_index(medal_names.values)),
            table["figure"].integer(0, most)};
}

Record read_record(const Field& entry, Mistakes& mistakes) {
    Record record;
    std::vector<std::string_view> known{"court", "copy", "best"};
    mistakes.forgive([&] { record.best = entry["best"].integer(0, most, 0); });
    for (const PlayerKind level : levels) {
        known.push_back(player_kind_names[level]);
        const Field tally = entry[player_kind_names[level]];
        if (!tally) continue;
        mistakes.note_unknown_keys(tally, std::array<std::string_view, 2>{"wins", "losses"});
        mistakes.forgive([&] { record.against[level].wins = tally["wins"].integer(0, most, 0); });
        mistakes.forgive([&] { record.against[level].losses = tally["losses"].integer(0, most, 0); });
    }
    for (const RecordFeat& feat : record_feats) {
        known.push_back(feat.name);
        if (entry[feat.name])
            mistakes.forgive([&] { record.*feat.member = read_feat(entry[feat.name], mistakes); });
    }
    mistakes.note_unknown_keys(entry, known);
    return record;
}

std::string record_text(const Record& record) {
    std::string text = fmt::format("best = {}\n", record.best);
    for (const auto& [level, tally] : record.against) {
        text += fmt::format("{} = {{ wins = {}, losses = {} }}\n", player_kind_names[level], tally.wins,
                            tally.losses);
    }
    for (const auto& [name, member] : record_feats) {
        const Feat& feat = record.*member;
        if (feat.medal == Medal::none) continue;
        text += fmt::format("{} = {{ medal = \"{}\", figure = {} }}\n", name, medal_names[feat.medal],
                            feat.figure);
    }
    return text;
}

/// Of two accounts of one copy's games on a court. Counts only rise, so the higher is the later.
Record later_of(Record known, Record other) {
    for (const auto& [level, tally] : std::exchange(other.against, {})) {
        Tally& count = known.against[level];
        count = {std::max(count.wins, tally.wins), std::max(count.losses, tally.losses)};
    }
    add_to(known, other);
    return known;
}

}  // namespace

Feat better_of(const Feat& a, const Feat& b) {
    return b.medal > a.medal || (b.medal == a.medal && b.figure < a.figure) ? b : a;
}

void add_to(Record& total, const Record& game) {
    for (const RecordFeat& feat : record_feats)
        total.*feat.member = better_of(total.*feat.member, game.*feat.member);
    total.best = std::min(std::max(total.best, game.best), most);
    for (const auto& [level, tally] : game.against) {
        Tally& sum = total.against[level];
        sum = {std::min(sum.wins + tally.wins, most), std::min(sum.losses + tally.losses, most)};
    }
}

Record total_of(const RecordBook& book, const std::string& key) {
    Record total;
    for (const auto& [copy, records] : book.by_copy) {
        if (const auto found = records.find(key); found != records.end()) add_to(total, found->second);
    }
    return total;
}

int merge_into(RecordBook& book, const RecordBook& other) {
    std::set<std::string> changed;
    for (const auto& [copy, records] : other.by_copy) {
        for (const auto& [key, record] : records) {
            Record& known = book.by_copy[copy][key];
            const Record before = std::exchange(known, later_of(known, record));
            if (known != before) changed.insert(key);
        }
    }
    return static_cast<int>(changed.size());
}

void change_keys(RecordBook& book, const std::multimap<std::string, std::string>& new_by_old) {
    for (auto& [copy, records] : book.by_copy) {
        for (const auto& [old_key, new_key] : new_by_old) {
            if (const auto old = records.find(old_key); old != records.end())
                add_to(records[new_key], old->second);
        }
        for (const auto& [old_key, new_key] : new_by_old) records.erase(old_key);
    }
}

RecordBook read_records(const Field& file, Mistakes& mistakes) {
    RecordBook book;
    mistakes.forgive([&] { book.this_copy = ascii_lower_case(file["this_copy"].text("")); });
    std::vector<Field> entries;
    mistakes.forgive([&] { entries = file["record"].items(100000); });
    for (const Field& entry : entries) {
        mistakes.forgive([&] {
            const std::string key = ascii_lower_case(entry["court"].text());
            const std::string copy = ascii_lower_case(entry["copy"].text(""));
            add_to(book.by_copy[copy][key], read_record(entry, mistakes));
        });
    }
    return book;
}

std::string records_text(const RecordBook& book) {
    std::string text =
        fmt::format("version = {}\nthis_copy = {}\n", records_version, toml_string(book.this_copy));
    for (const auto& [copy, records] : book.by_copy) {
        for (const auto& [court, record] : records) {
            text += fmt::format("\n[[record]]\ncourt = {}\n", toml_string(court));
            if (!copy.empty()) text += fmt::format("copy = {}\n", toml_string(copy));
            text += record_text(record);
        }
    }
    return text;
}

}  // namespace pong
