#include "storage/profile/profile.hpp"

#include <fmt/format.h>

#include <fstream>
#include <limits>
#include <random>
#include <utility>

#include "storage/courts/court_library.hpp"
#include "storage/file_system.hpp"
#include "storage/output.hpp"
#include "storage/profile/settings_file.hpp"
#include "storage/text.hpp"

namespace pong {
namespace {

/// The first few, so that they fit on the screen.
Message describe_mistakes(const Mistakes& mistakes) {
    const std::size_t shown = std::min<std::size_t>(mistakes.messages.size(), 3);
    std::string text;
    for (const std::string& message : std::span(mistakes.messages).first(shown))
        text += message + (message.ends_with('.') || message.ends_with('?') ? " " : ". ");
    if (shown < mistakes.messages.size())
        text += fmt::format("And {} more. ", mistakes.messages.size() - shown);
    text.pop_back();
    return tr_later("{mistakes} The rest of the file is used.", {{"mistakes", text}});
}

std::multimap<std::string, std::string> newer_keys_for(const RecordBook& book, const FilePath& courts) {
    std::set<std::string> keys;
    for (const auto& [copy, records] : book.by_copy) {
        for (const auto& [key, record] : records) keys.insert(key);
    }
    return newer_record_keys(keys, courts);
}

std::string random_copy_name() {
    std::random_device bits;
    return fmt::format("{:08x}{:08x}", bits(), bits());
}

std::string describe_import(int records, int courts) {
    if (records == 0 && courts == 0) return tr("You already have all that is in this file.");
    return tr("Imported records on {courts}, and {new_courts}.",
              {{"courts", tr_count("{count} court", "{count} courts", records)},
               {"new_courts", tr_count("{count} new court", "{count} new courts", courts)}});
}

}  // namespace

Profile::Profile(FilePath folder) : folder_(std::move(folder)), name_if_new_(random_copy_name()) {
    if (folder_.empty())
        warn(tr_later("There is no home folder to write in, so settings and records will not be saved."));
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
    const SettingsChange earlier = unsaved_settings_.value_or(SettingsChange{before, before});
    unsaved_settings_ = {earlier.before, with_changes(earlier.after, before, after)};
    save_unsaved();
}

Record Profile::record(const std::string& key) const {
    Record total = total_of(records_, key);
    if (const auto found = unsaved_games_.find(key); found != unsaved_games_.end())
        add_to(total, found->second);
    return total;
}

bool Profile::add_game(const std::string& key, const Record& game) {
    refresh();
    const int best = record(key).best;
    add_to(unsaved_games_[key], game);
    save_unsaved();
    return game.best > best;
}

void Profile::refresh() {
    read_saved_records();
}

void Profile::save_unsaved() {
    if (has_unsaved()) under_lock([&] { write_unsaved(); });
}

void Profile::save_unsaved_now_and_then() {
    using namespace std::chrono_literals;
    if (!has_unsaved() || std::chrono::steady_clock::now() < next_try_) return;
    under_lock([&] { write_unsaved(); }, 0ms);
    next_try_ = std::chrono::steady_clock::now() + 5s;
}

std::string Profile::progress_text() const {
    return text_of(CarriedProgress{with_unsaved_games(), read_own_courts(folder("courts"))});
}

std::string Profile::import_progress(std::string_view text, const std::string& name) {
    CarriedProgress progress = parse_progress(text, name);
    try {
        if (folder_.empty()) throw BadInput("there is no home folder to write in");
        const FolderLock lock(folder_);
        const Reading reading = read_saved_records();
        if (reading == Reading::hands_off)
            throw BadInput(text_of(folder_ / records_file_name) + " cannot be changed");
        const int courts = add_own_courts(progress.courts, folder("courts"));
        // Both get today's keys first, or a game that each has under a different key would count twice.
        RecordBook book = with_unsaved_games();
        for (RecordBook* each : {&book, &progress.records})
            change_keys(*each, newer_keys_for(*each, folder("courts")));
        const int records = merge_into(book, progress.records);
        write_records(reading, book);
        return describe_import(records, courts);
    } catch (const std::runtime_error& error) {
        throw BadInput(one_line(
            tr("{file} could not be imported: {reason}", {{"file", name}, {"reason", error.what()}})));
    }
}

std::vector<Message> Profile::take_warnings() {
    const auto first = static_cast<std::ptrdiff_t>(std::exchange(warnings_taken_, warnings_.size()));
    return {warnings_.begin() + first, warnings_.end()};
}

Profile::Reading Profile::read(std::string_view name, int version,
                               const std::function<void(const Field&, Mistakes&)>& reader) {
    const FilePath path = folder_ / name;
    std::error_code error;
    if (folder_.empty() || !std::filesystem::exists(path, error)) return Reading::missing;
    if (!std::ifstream(path)) {
        warn(tr_later("{file} cannot be opened, so it is left alone and changes will not be saved.",
                      {{"file", text_of(path)}}));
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
            warn(tr_later("{file} is from a newer Pong, so it is left alone and changes will not be saved.",
                          {{"file", text_of(path)}}));
            return Reading::hands_off;
        }
        reader(file, mistakes);
        if (mistakes.messages.empty()) return Reading::read;
        warn(describe_mistakes(mistakes));
        return Reading::read_in_part;
    } catch (const BadInput& damage) {
        const FilePath aside = unused_path(folder_, std::string(name), "damaged");
        error = rename_file(path, aside);
        warn(tr_later("{reason}. The game goes on without this file, which is kept as {file}",
                      {{"reason", damage.what()}, {"file", text_of(error ? path : aside)}}));
        return error ? Reading::hands_off : Reading::missing;
    }
}

/// A file with mistakes stays where it is, to be mended, until it has to be rewritten. Then a copy is kept.
void Profile::rewrite(std::string_view name, Reading reading, std::string_view text) {
    if (reading != Reading::read_in_part) return write_file(folder_ / name, text);
    const FilePath aside = unused_path(folder_, std::string(name), "damaged");
    write_file(aside, read_file(folder_ / name, most_profile_megabytes));
    try {
        write_file(folder_ / name, text);
    } catch (const std::runtime_error&) {
        std::filesystem::remove(aside);  // or each try would leave another
        throw;
    }
    warn(tr_later("The file with the mistake is kept as {file}", {{"file", text_of(aside)}}));
}

/// One file's trouble does not keep the other from being saved.
void Profile::write_unsaved() {
    if (unsaved_settings_) warn_on_failure([&] { write_settings(*unsaved_settings_); });
    if (unsaved_games_.empty()) return;
    const Reading reading = read_saved_records();
    if (reading != Reading::hands_off) write_records(reading, with_unsaved_games());
}

void Profile::write_settings(const SettingsChange& change) {
    Settings saved;
    const Reading reading = read_saved_settings(saved);
    if (reading == Reading::hands_off) return;
    rewrite(settings_file_name, reading, settings_text(with_changes(saved, change.before, change.after)));
    unsaved_settings_.reset();
}

/// The book must hold the unsaved games.
void Profile::write_records(Reading reading, const RecordBook& book) {
    rewrite(records_file_name, reading, "# Pong rewrites this file after a game.\n" + records_text(book));
    records_ = book;
    unsaved_games_.clear();
}

RecordBook Profile::with_unsaved_games() const {
    RecordBook book = records_;
    if (book.this_copy.empty()) book.this_copy = name_if_new_;
    for (const auto& [key, games] : unsaved_games_) add_to(book.by_copy[book.this_copy][key], games);
    return book;
}

Profile::Reading Profile::read_saved_settings(Settings& settings) {
    return read(settings_file_name, settings_version,
                [&](const Field& file, Mistakes& mistakes) { settings = read_settings(file, mistakes); });
}

Profile::Reading Profile::read_saved_records() {
    return read(records_file_name, records_version, [&](const Field& file, Mistakes& mistakes) {
        mistakes.note_unknown_keys(file, std::array<std::string_view, 3>{"version", "this_copy", "record"});
        records_ = read_records(file, mistakes);
        change_keys(records_, newer_keys_);
    });
}

/// Saved at once, because an edit to the court's file may keep the old key from being matched.
void Profile::carry_over_records() {
    newer_keys_ = newer_keys_for(records_, folder("courts"));
    if (newer_keys_.empty()) return;
    change_keys(records_, newer_keys_);  // they count even if they cannot be saved
    under_lock([&] {
        const Reading reading = read_saved_records();
        if (reading != Reading::hands_off) write_records(reading, with_unsaved_games());
    });
}

void Profile::under_lock(const std::function<void()>& work, std::chrono::milliseconds patience) {
    if (folder_.empty()) return;
    warn_on_failure([&] {
        const FolderLock lock(folder_, patience);
        work();
    });
}

void Profile::warn_on_failure(const std::function<void()>& save) {
    try {
        save();
    } catch (const std::runtime_error& error) {
        warn(tr_later("Settings and records cannot be saved for now: {reason}. The game will keep trying.",
                      {{"reason", error.what()}}));
    }
}

void Profile::warn(const Message& warning) {
    if (std::ranges::count(warnings_, warning.english, &Message::english) == 0) warnings_.push_back(warning);
}

}  // namespace pong
