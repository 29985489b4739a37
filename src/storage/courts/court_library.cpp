#include "storage/courts/court_library.hpp"

#include <fmt/format.h>

#include <array>

#include "storage/assets.hpp"
#include "storage/courts/court_file.hpp"
#include "storage/courts/fingerprint.hpp"
#include "storage/courts/game_key.hpp"
#include "storage/courts/own_courts.hpp"
#include "storage/text.hpp"

namespace pong {
namespace {

Court load(const CourtSource& source, std::span<const std::string> overrides) {
    std::error_code unknown;
    if (!source.built_in && std::filesystem::is_regular_file(source.path, unknown) &&
        std::filesystem::file_size(source.path, unknown) > most_court_megabytes << 20U) {
        throw BadInput(fmt::format(
            "{}: the file is over the limit of {} MB for a court. If it is a replay, use pong replay",
            text_of(source.path), most_court_megabytes));
    }
    const std::string text =
        source.built_in ? std::string(*source.built_in) : read_file(source.path, most_court_megabytes);
    if (text.empty())
        throw BadInput(text_of(source.path) +
                       ": the file is empty; a court needs at least size = [1200, 600]");
    return parse_court(text, text_of(source.path), overrides);
}

/// A copy of a built-in court is the same game, and shares its records.
std::string key_of_own(const Court& court) {
    static const std::map<std::string, std::string> built_in_ids = [] {
        std::map<std::string, std::string> ids;
        for (const CourtSource& source : court_sources({}, Listing::all))
            ids.emplace(game_key(load(source, {})), source.id);
        return ids;
    }();
    const std::string key = game_key(court);
    const auto same = built_in_ids.find(key);
    return same == built_in_ids.end() ? key : same->second;
}

/// What releases 1.0 and 1.1 filed a user's court under.
std::array<std::string, 2> old_keys_of(const FilePath& path, const Court& court) {
    return {fmt::format("{} {:08x}", court_id(text_of(path.stem())), text_fingerprint(court.source) >> 32U),
            fmt::format("own:{:016x}", game_fingerprint(court.source))};
}

bool is_old_key(const std::string& key) {
    return key.starts_with("own:") || key.find(' ') != std::string::npos;
}

}  // namespace

/// A user's file whose name is already taken, or is like a file's, goes by its path. So it hides nothing and
/// is not hidden.
std::vector<CourtSource> court_sources(const FilePath& folder, Listing listing) {
    std::vector<CourtSource> found;
    std::set<std::string> taken;
    for (const Asset& each : all_assets()) {
        if (!each.name.starts_with("courts/")) continue;
        const FilePath path = each.name;
        taken.insert(text_of(path.stem()));
        if (listing == Listing::all || path.parent_path() == "courts")
            found.push_back({text_of(path.stem()), path.filename(), each.bytes});
    }
    for (const FilePath& path : toml_files_in(folder)) {
        const std::string id = court_id(text_of(path.stem()));
        found.push_back({!id.ends_with(".toml") && taken.insert(id).second ? id : text_of(path), path});
    }
    return found;
}

CourtEntry read_entry(const CourtSource& source) {
    try {
        const Court court = load(source, {});
        return {source.id, court, "", source.built_in ? source.id : key_of_own(court)};
    } catch (const BadInput& error) {
        return {source.id, std::nullopt, error.what()};
    }
}

std::vector<CourtEntry> list_courts(const FilePath& folder, Listing listing) {
    std::vector<CourtEntry> entries;
    for (const CourtSource& source : court_sources(folder, listing)) entries.push_back(read_entry(source));
    return entries;
}

std::string record_key(const Court& court, const FilePath& folder) {
    for (const CourtSource& source : court_sources({}, Listing::all)) {
        if (source.built_in == court.source) return source.id;
    }
    for (const FilePath& path : toml_files_in(folder)) {
        std::error_code unreadable;
        if (std::filesystem::file_size(path, unreadable) == court.source.size() &&
            court_text_or_nothing(path) == court.source)
            return key_of_own(court);
    }
    return "";
}

std::multimap<std::string, std::string> newer_record_keys(const std::set<std::string>& keys,
                                                          const FilePath& folder) {
    if (std::ranges::none_of(keys, is_old_key)) return {};
    std::set<std::pair<std::string, std::string>> changes;  // two files of one game must not count twice
    for (const FilePath& path : toml_files_in(folder)) {
        const CourtEntry entry = read_entry({"", path});
        if (!entry.court) continue;
        for (const std::string& old_key : old_keys_of(path, *entry.court)) {
            if (keys.contains(old_key)) changes.emplace(old_key, entry.record_key);
        }
    }
    return {changes.begin(), changes.end()};
}

/// Goes by how the lines start, since a court that is being worked on may not be valid TOML.
bool holds_a_court(const FilePath& path) {
    std::error_code unreadable;
    if (!std::filesystem::is_regular_file(path, unreadable)) return false;
    const std::string text = court_text_or_nothing(path);
    if (has_line_starting(text, {"[court]"})) return false;  // a replay
    return has_line_starting(text, {"size=", "description=", "gravity=", "restitution=", "elasticity=",
                                    "[edges]", "[ball]", "[paddle1]", "[rules]", "[[barrier]]", "[[disc]]"});
}

CourtSource find_court(const std::string& name, const FilePath& folder) {
    for (const CourtSource& source : court_sources(folder, Listing::all)) {
        if (name.empty() || source.id == court_id(name)) return source;
    }
    const FilePath path = path_from(name);
    if (path.has_parent_path() || path.has_extension()) return {name, path};

    const std::vector<CourtSource> known = court_sources(folder);
    std::vector<std::string_view> ids(known.size());
    std::ranges::transform(known, ids.begin(), &CourtSource::id);
    std::error_code unknown;
    const std::string advice = std::filesystem::is_regular_file(path, unknown)
                                   ? fmt::format(" For the file of that name, write \"./{}\".", name)
                                   : suggestion(name, ids);
    throw BadInput(fmt::format("no court is named \"{}\".{} The courts are {}", name, advice, one_of(ids)));
}

Court load_court(const std::string& name, const FilePath& folder, std::span<const std::string> overrides) {
    return load(find_court(name, folder), overrides);
}

}  // namespace pong
