#pragma once

#include <chrono>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "storage/files.hpp"
#include "storage/languages/tr.hpp"
#include "storage/profile/progress_file.hpp"
#include "storage/profile/records.hpp"
#include "storage/profile/settings.hpp"
#include "storage/safe_write.hpp"

namespace pong {

inline constexpr std::string_view settings_file_name = "settings.toml";
inline constexpr std::string_view records_file_name = "records.toml";
inline constexpr std::size_t most_profile_megabytes = 16;  ///< for either, and for a progress file

/// The user's folder, with their settings and records. Trouble with it never stops the game: it becomes a
/// warning, and what could not be saved is kept for `save_unsaved`.
class Profile {
public:
    /// An empty path means that the user has no folder, and nothing is saved.
    explicit Profile(FilePath folder = {});

    /// A folder within, such as "courts", or an empty path.
    FilePath folder(std::string_view name) const { return folder_.empty() ? folder_ : folder_ / name; }

    Settings load_settings();

    /// Saves only what differs from `before`. So a flag such as --mute is not kept, and what another copy of
    /// the game has changed is not undone.
    void save_settings(const Settings& before, const Settings& after);

    Record record(const std::string& key) const;

    /// Adds a game to what is on disk now, and says whether it beat the best there.
    bool add_game(const std::string& key, const Record& game);

    /// Rereads the records, for what another copy of the game has saved.
    void refresh();

    /// Tries again to save the games and settings that could not be. With none it does nothing.
    void save_unsaved();

    /// The same for calling on every frame: it tries every few seconds, and waits for no other copy.
    void save_unsaved_now_and_then();

    bool has_unsaved() const { return unsaved_settings_ || !unsaved_games_.empty(); }

    /// The records as last read, any unsaved games and the user's courts, as one file for `import_progress`.
    std::string progress_text() const;

    /// Merges such a file, or a plain records.toml, and says in a sentence what was new. `name` is the
    /// file's, for messages. Throws `BadInput` if it has a mistake or cannot be saved.
    std::string import_progress(std::string_view text, const std::string& name);

    /// The warnings since the last call. None is given twice.
    std::vector<Message> take_warnings();

private:
    enum class Reading { read, read_in_part, missing, hands_off };

    struct SettingsChange {
        Settings before;
        Settings after;
    };

    Reading read(std::string_view name, int version,
                 const std::function<void(const Field&, Mistakes&)>& reader);
    void rewrite(std::string_view name, Reading reading, std::string_view text);
    void write_settings(const SettingsChange& change);
    void write_records(Reading reading, const RecordBook& book);
    RecordBook with_unsaved_games() const;
    void carry_over_records();
    Reading read_saved_settings(Settings& settings);
    Reading read_saved_records();
    void write_unsaved();
    void under_lock(const std::function<void()>& work,
                    std::chrono::milliseconds patience = FolderLock::usual_patience);
    void warn_on_failure(const std::function<void()>& save);
    void warn(const Message& warning);

    FilePath folder_;
    RecordBook records_;  // as last read or written
    Records unsaved_games_;
    std::optional<SettingsChange> unsaved_settings_;
    std::chrono::steady_clock::time_point next_try_;
    std::string name_if_new_;                             // for `RecordBook::this_copy`
    std::multimap<std::string, std::string> newer_keys_;  // by the key that an earlier release used
    std::vector<Message> warnings_;
    std::size_t warnings_taken_ = 0;
};

}  // namespace pong
