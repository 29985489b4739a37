#include "storage/courts/court_library.hpp"

#include <fmt/format.h>

#include "pong/game/random.hpp"
#include "storage/assets.hpp"
#include "storage/courts/court_file.hpp"
#include "storage/text.hpp"

namespace pong {
namespace {

struct Source {
    std::string id;
    FilePath path;
    std::optional<std::string_view> built_in;
};

std::string as_id(std::string_view name) {
    std::string id = lower_case(name);
    std::ranges::replace(id, ' ', '-');
    return id;
}

/// A user's file whose name is already taken goes by its path, so that it hides nothing and is not hidden.
std::vector<Source> sources(const FilePath& folder) {
    std::vector<Source> found;
    for (const Asset& each : all_assets()) {
        const FilePath path = each.name;
        if (each.name.starts_with("courts/"))
            found.push_back({text_of(path.stem()), path.filename(), each.bytes});
    }
    for (const FilePath& path : toml_files_in(folder)) {
        const std::string id = as_id(text_of(path.stem()));
        const bool is_taken = std::ranges::find(found, id, &Source::id) != found.end();
        found.push_back({is_taken ? text_of(path) : id, path});
    }
    return found;
}

Court load(const Source& source, std::span<const std::string> overrides) {
    const std::string text = source.built_in ? std::string(*source.built_in) : read_file(source.path, 1);
    if (text.empty())
        throw BadInput(text_of(source.path) +
                       ": the file is empty; a court needs at least size = [1200, 600]");
    return parse_court(text, text_of(source.path), overrides);
}

std::string key_of_own(const Source& source, const Court& court) {
    std::uint64_t fingerprint = 0;
    for (const char byte : court.source)
        fingerprint = scramble(fingerprint + static_cast<unsigned char>(byte));
    return fmt::format("{} {:08x}", as_id(text_of(source.path.stem())), fingerprint >> 32U);
}

}  // namespace

std::vector<CourtEntry> list_courts(const FilePath& folder) {
    std::vector<CourtEntry> entries;
    for (const Source& source : sources(folder)) {
        try {
            const Court court = load(source, {});
            entries.push_back(
                {source.id, court, "", source.built_in ? source.id : key_of_own(source, court)});
        } catch (const BadInput& error) {
            entries.push_back({source.id, std::nullopt, error.what()});
        }
    }
    return entries;
}

std::string record_key(const Court& court, const FilePath& folder) {
    for (const CourtEntry& entry : list_courts(folder)) {
        if (entry.court && entry.court->source == court.source) return entry.record_key;
    }
    return "";
}

Court load_court(const std::string& name, const FilePath& folder, std::span<const std::string> overrides) {
    const FilePath path = path_from(name);
    std::error_code unreadable;
    const bool exists = std::filesystem::exists(path, unreadable);
    const bool looks_like_a_path = path.has_parent_path() || path.has_extension();

    std::vector<std::string_view> ids;
    const std::vector<Source> known = sources(folder);
    for (const Source& source : known) {
        if (name.empty() || (source.id == as_id(name) && !(exists && looks_like_a_path)))
            return load(source, overrides);
        ids.push_back(source.id);
    }
    if (exists || looks_like_a_path) return load({name, path}, overrides);
    throw BadInput(fmt::format("no court or file is named \"{}\".{} The courts are {}", name,
                               suggestion(name, ids), one_of(ids)));
}

}  // namespace pong
