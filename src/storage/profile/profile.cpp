#include "storage/profile/profile.hpp"

#include <fmt/format.h>

#include <fstream>
#include <limits>
#include <utility>

#include "storage/profile/settings_file.hpp"
#include "storage/safe_write.hpp"

namespace pong {
namespace {

constexpr std::string_view settings_name = "settings.toml";
constexpr std::string_view records_name = "records.toml";

}  // namespace

Profile::Profile(FilePath folder) : folder_(std::move(folder)) {
    if (folder_.empty())
        warn("There is no home folder to write in, so settings and records will not be saved.");
    under_lock([] {});  // a folder that cannot be written is worth knowing about before the first record
    read_saved_records();
}

Settings Profile::load_settings() {
    Settings settings;
    read_saved_settings(settings);
    return settings;
}

void Profile::save_settings(const Settings& before, const Settings& after) {
    under_lock([&] {
        Settings saved;
        if (read_saved_settings(saved) == Reading::hands_off) return;
        replace_file(folder_ / settings_name, settings_text(with_changes(saved, before, after)));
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
        if (read_saved_records() == Reading::hands_off) return;
        Records all = records_;
        best = std::max(best, all[key].best);
        for (const auto& [court, games] : unsaved_) add_to(all[court], games);
        replace_file(folder_ / records_name, records_text(all));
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
                               const std::function<void(const Field&)>& reader) {
    const FilePath path = folder_ / name;
    std::error_code error;
    if (folder_.empty() || !std::filesystem::exists(path, error)) return Reading::missing;
    if (!std::ifstream(path)) {
        warn(fmt::format("{} cannot be opened, so it is left alone and changes will not be saved.",
                         text_of(path)));
        return Reading::hands_off;
    }
    try {
        const Field file = Field::parse(read_file(path, 16), std::string(name));
        if (file["version"].big_integer(1, std::numeric_limits<std::int64_t>::max(), 1) > version) {
            warn(fmt::format("{} is from a newer Pong, so it is left alone and changes will not be saved.",
                             text_of(path)));
            return Reading::hands_off;
        }
        reader(file);
        return Reading::read;
    } catch (const BadInput& damage) {
        const FilePath aside = unused_path(folder_, std::string(name), "damaged");
        std::filesystem::rename(path, aside, error);
        warn(fmt::format("{}. The game goes on without this file, which is kept as {}", damage.what(),
                         text_of(error ? path : aside)));
        return error ? Reading::hands_off : Reading::missing;
    }
}

Profile::Reading Profile::read_saved_settings(Settings& settings) {
    return read(settings_name, settings_version, [&](const Field& file) { settings = read_settings(file); });
}

Profile::Reading Profile::read_saved_records() {
    return read(records_name, records_version, [&](const Field& file) { records_ = read_records(file); });
}

void Profile::under_lock(const std::function<void()>& work) {
    if (folder_.empty()) return;
    try {
        const FolderLock lock(folder_);
        work();
    } catch (const std::system_error& error) {
        warn(fmt::format("Settings and records will not be saved: {}", error.what()));
    }
}

void Profile::warn(const std::string& warning) {
    if (std::ranges::count(warnings_, warning) == 0) warnings_.push_back(warning);
}

}  // namespace pong
