#include "storage/profile/profile.hpp"

#include <fmt/format.h>

#include <fstream>
#include <limits>
#include <utility>

#include "storage/courts/court_library.hpp"
#include "storage/output.hpp"
#include "storage/profile/settings_file.hpp"
#include "storage/safe_write.hpp"

namespace pong {
namespace {

constexpr std::size_t most_profile_megabytes = 16;

/// The first few, so that they fit on the screen.
std::string describe_mistakes(const Mistakes& mistakes) {
    const std::size_t shown = std::min<std::size_t>(mistakes.messages.size(), 3);
    std::string text;
    for (const std::string& message : std::span(mistakes.messages).first(shown))
        text += message + (message.ends_with('.') || message.ends_with('?') ? " " : ". ");
    if (shown < mistakes.messages.size())
        text += fmt::format("And {} more. ", mistakes.messages.size() - shown);
    return text + "The rest of the file is used.";
}

}  // namespace

Profile::Profile(FilePath folder) : folder_(std::move(folder)) {
    if (folder_.empty())
        warn("There is no home folder to write in, so settings and records will not be saved.");
    under_lock([] {});  // a folder that cannot be written is worth knowing about before the first record
    read_saved_records();
    carry_over_records();
}

Settings Profile::load_settings() {
    Settings settings;
    read_saved_settings(settings);
    return settings;
}

void Profile::save_settings(const Settings& before, const Settings& after) {
    under_lock([&] {
        Settings saved;
        const Reading reading = read_saved_settings(saved);
        if (reading == Reading::hands_off) return;
        rewrite(settings_file_name, reading, settings_text(with_changes(saved, before, after)));
    });
}

Record Profile::record(const std::string& key) const {
    Record total;
    for (const Records* records : {&records_, &unsaved_}) {
        if (const auto found = records->find(key); found != records->end()) add_to(total, found->second);
    }
    return total;
}

bool Profile::add_game(const std::string& key, const Record& game) {
    int best = record(key).best;
    add_to(unsaved_[key], game);
    under_lock([&] {
        const Reading reading = read_saved_records();
        if (reading == Reading::hands_off) return;
        Records all = records_;
        best = std::max(best, all[key].best);
        for (const auto& [court, games] : unsaved_) add_to(all[court], games);
        rewrite(records_file_name, reading, records_text(all));
        records_ = all;
        unsaved_.clear();
    });
    return game.best > best;
}

std::vector<std::string> Profile::take_warnings() {
    const auto first = static_cast<std::ptrdiff_t>(std::exchange(warnings_taken_, warnings_.size()));
    return {warnings_.begin() + first, warnings_.end()};
}

Profile::Reading Profile::read(std::string_view name, int version,
                               const std::function<void(const Field&, Mistakes&)>& reader) {
    const FilePath path = folder_ / name;
    std::error_code error;
    if (folder_.empty() || !std::filesystem::exists(path, error)) return Reading::missing;
    if (!std::ifstream(path)) {
        warn(fmt::format("{} cannot be opened, so it is left alone and changes will not be saved.",
                         text_of(path)));
        return Reading::hands_off;
    }
    try {
        Mistakes mistakes;
        const Field file = mistakes.parse(read_file(path, most_profile_megabytes), std::string(name));
        bool is_newer = false;
        mistakes.forgive([&] {
            is_newer = file["version"].big_integer(1, std::numeric_limits<std::int64_t>::max(), 1) > version;
        });
        if (is_newer) {
            warn(fmt::format("{} is from a newer Pong, so it is left alone and changes will not be saved.",
                             text_of(path)));
            return Reading::hands_off;
        }
        reader(file, mistakes);
        if (mistakes.messages.empty()) return Reading::read;
        warn(describe_mistakes(mistakes));
        return Reading::read_in_part;
    } catch (const BadInput& damage) {
        const FilePath aside = unused_path(folder_, std::string(name), "damaged");
        std::filesystem::rename(path, aside, error);
        warn(fmt::format("{}. The game goes on without this file, which is kept as {}", damage.what(),
                         text_of(error ? path : aside)));
        return error ? Reading::hands_off : Reading::missing;
    }
}

/// A file with mistakes stays where it is, to be mended, until it has to be rewritten. Then a copy is kept.
void Profile::rewrite(std::string_view name, Reading reading, std::string_view text) {
    if (reading == Reading::read_in_part) {
        const FilePath aside = unused_path(folder_, std::string(name), "damaged");
        write_file(aside, read_file(folder_ / name, most_profile_megabytes));
        warn(fmt::format("The file with the mistake is kept as {}", text_of(aside)));
    }
    write_file(folder_ / name, text);
}

Profile::Reading Profile::read_saved_settings(Settings& settings) {
    return read(settings_file_name, settings_version,
                [&](const Field& file, Mistakes& mistakes) { settings = read_settings(file, mistakes); });
}

Profile::Reading Profile::read_saved_records() {
    return read(records_file_name, records_version, [&](const Field& file, Mistakes& mistakes) {
        records_ = read_records(file, mistakes);
        for (const auto& [old_key, new_key] : newer_keys_) {
            if (const auto old = records_.extract(old_key)) add_to(records_[new_key], old.mapped());
        }
    });
}

/// Saved at once, because the old key can no longer be matched after any edit to the court's file.
void Profile::carry_over_records() {
    std::set<std::string> keys;
    for (const auto& [key, games] : records_) keys.insert(key);
    newer_keys_ = newer_record_keys(keys, folder("courts"));
    if (newer_keys_.empty()) return;
    read_saved_records();  // they count even if they cannot be saved
    under_lock([&] {
        const Reading reading = read_saved_records();
        if (reading != Reading::hands_off) rewrite(records_file_name, reading, records_text(records_));
    });
}

void Profile::under_lock(const std::function<void()>& work) {
    if (folder_.empty()) return;
    try {
        const FolderLock lock(folder_);
        work();
    } catch (const std::runtime_error& error) {
        warn(fmt::format("Settings and records will not be saved: {}", error.what()));
    }
}

void Profile::warn(const std::string& warning) {
    if (std::ranges::count(warnings_, warning) == 0) warnings_.push_back(warning);
}

}  // namespace pong
