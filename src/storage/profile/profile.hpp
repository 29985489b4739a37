#pragma once

#include <functional>
#include <string>
#include <vector>

#include "storage/files.hpp"
#include "storage/profile/records.hpp"
#include "storage/profile/settings.hpp"

namespace pong {

inline constexpr std::string_view settings_file_name = "settings.toml";
inline constexpr std::string_view records_file_name = "records.toml";

/// The user's folder, with their settings and records. Trouble with it never stops the game: it becomes a
/// warning.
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

    /// The warnings since the last call. None is given twice.
    std::vector<std::string> take_warnings();

private:
    enum class Reading { read, read_in_part, missing, hands_off };

    Reading read(std::string_view name, int version,
                 const std::function<void(const Field&, Mistakes&)>& reader);
    void rewrite(std::string_view name, Reading reading, std::string_view text);
    void carry_over_records();
    Reading read_saved_settings(Settings& settings);
    Reading read_saved_records();
    void under_lock(const std::function<void()>& work);
    void warn(const std::string& warning);

    FilePath folder_;
    Records records_;                                // as last read or written
    Records unsaved_;                                // games that could not be written yet
    std::map<std::string, std::string> newer_keys_;  // by the key that 1.0 used
    std::vector<std::string> warnings_;
    std::size_t warnings_taken_ = 0;
};

}  // namespace pong
