#include "storage/courts/court_draft.hpp"

#include <fmt/format.h>

#include <set>

#include "storage/courts/court_file.hpp"
#include "storage/courts/court_library.hpp"
#include "storage/courts/fingerprint.hpp"
#include "storage/courts/game_key.hpp"
#include "storage/courts/own_courts.hpp"
#include "storage/output.hpp"
#include "storage/safe_write.hpp"
#include "storage/text.hpp"

namespace pong {
namespace {

constexpr std::string_view draft_heading = "# A draft of the court whose fingerprint is ";

/// The parts of a file that say only how the game goes, in their usual order.
constexpr auto parts_of_the_game = std::to_array<std::string_view>(
    {"size",   "gravity", "restitution", "elasticity", "drag",    "lift",   "pace", "edges",
     "ball",   "paddle1", "paddle2",     "table",      "barrier", "bricks", "ramp", "bumper",
     "portal", "disc",    "collisions",  "slam",       "rules",   "goal"});

/// Two files with the same text differ in this.
std::string fingerprint_of_file(std::string_view stem, std::string_view text) {
    return fmt::format("{:016x}", text_fingerprint(fmt::format("{}\n{}", valid_utf8(stem), text)));
}

std::ptrdiff_t usual_place_of(const Tree& part) {
    if (part.key == "name") return -2;
    if (part.key == "description") return -1;
    return std::ranges::find(parts_of_the_game, part.key) - parts_of_the_game.begin();
}

/// Takes each key out in turn, and leaves it out if the loader finds the same game. So no default is written
/// down here a second time.
class DefaultFinder {
public:
    DefaultFinder(Tree& file, const Court& court) : file_(file), game_(game_key(court)) {}

    void thin(Tree& table) {
        for (std::size_t place = table.parts.size(); place-- > 0;) {
            const Tree part = table.parts[place];
            if (!may_be_default(table, part)) continue;
            const auto at = table.parts.erase(table.parts.begin() + static_cast<std::ptrdiff_t>(place));
            const std::optional<Court> court = judge_court(file_).court;
            if (!court || game_key(*court) != game_) {
                table.parts.insert(at, part);
                needed_.insert(mark_of(table, part));
            }
        }
    }

private:
    static std::string mark_of(const Tree& table, const Tree& part) {
        return table.key + " " + tidy_toml({.parts = {part}});
    }

    /// A court may have hundreds of pieces, so what they share is tried once, and their places not at all.
    bool may_be_default(const Tree& table, const Tree& part) const {
        if (&table == &file_)
            return part.kind == Tree::Kind::number && std::ranges::count(parts_of_the_game, part.key) > 0;
        const bool is_piece = table.key.empty();
        if (is_piece && part.kind != Tree::Kind::number && part.key != "velocity") return false;
        return !needed_.contains(mark_of(table, part));
    }

    Tree& file_;
    std::string game_;
    std::set<std::string> needed_;
};

Tree without_defaults(Tree file) {
    std::ranges::stable_sort(file.parts, {}, usual_place_of);
    const std::optional<Court> court = judge_court(file).court;
    if (!court) return file;
    DefaultFinder finder(file, *court);
    finder.thin(file);
    for (Tree& part : file.parts) {
        if (std::ranges::count(parts_of_the_game, part.key) == 0) continue;
        if (part.kind == Tree::Kind::table) finder.thin(part);
        for (Tree& entry : part.parts) {
            if (part.kind == Tree::Kind::list && entry.kind == Tree::Kind::table) finder.thin(entry);
        }
    }
    if (court->look == Look::modern) file.erase("look");
    for (const char* table : {"edges", "rules", "colours", "collisions", "units"}) {
        if (file[table].parts.empty()) file.erase(table);
    }
    return file;
}

/// Under a new name it is a new court.
bool may_replace(const CourtDraft& draft, const FilePath& path) {
    const std::string text = court_text_or_nothing(path);
    if (fingerprint_of_file(text_of(path.stem()), text) != draft.replaces) return false;
    try {
        const Tree file = Field::parse(text, "court").tree();
        return tidy_toml(file) == text && file["name"] == draft.file["name"];
    } catch (const BadInput&) {
        return false;
    }
}

FilePath path_to_save(const CourtDraft& draft, const FilePath& courts) {
    std::set<std::string> ids;
    for (const CourtSource& source : court_sources(courts, Listing::all)) {
        if (!source.built_in && may_replace(draft, source.path)) return source.path;
        ids.insert(source.id);
    }
    const std::string wanted = court_id(safe_file_stem(draft.file["name"].text));
    std::string stem = wanted;
    for (int number = 2; ids.contains(stem); ++number) stem = fmt::format("{}-{}", wanted, number);
    return unused_path(courts, stem, "toml");
}

bool is_as_kept(const CourtDraft& draft) {
    return !draft.kept_at.empty() && court_text_or_nothing(draft.kept_at) == draft.kept_text;
}

}  // namespace

Verdict judge_court(const Tree& file) {
    try {
        return {parse_court(tidy_toml(file), "court")};
    } catch (const BadKey& error) {
        return {std::nullopt, error.mistake};
    } catch (const BadInput& error) {
        return {std::nullopt, {.problem = error.what()}};
    }
}

CourtDraft draft_of(std::string_view text, const std::string& origin) {
    Tree file = Field::parse(text, origin).tree();
    if (!file["name"]) file.set("name", Tree::of(origin));
    return {without_defaults(std::move(file)), fingerprint_of_file(origin, text)};
}

std::string court_text(const Tree& file) {
    return tidy_toml(without_defaults(file));
}

FilePath save_draft(CourtDraft& draft, const FilePath& courts) {
    make_folder(courts);
    const std::string text = court_text(draft.file);
    FilePath path = path_to_save(draft, courts);
    write_file(path, text);
    draft.replaces = fingerprint_of_file(text_of(path.stem()), text);
    forget_draft(draft);
    return path;
}

void keep_draft(CourtDraft& draft, const FilePath& drafts) {
    make_folder(drafts);
    if (!is_as_kept(draft)) draft.kept_at = unused_path(drafts, "draft", "toml");
    std::string text = fmt::format("{}{}\n{}", draft_heading, draft.replaces, tidy_toml(draft.file));
    write_file(draft.kept_at, text);
    draft.kept_text = std::move(text);
}

void forget_draft(CourtDraft& draft) {
    std::error_code stays;  // it is then offered again, which loses nothing
    if (is_as_kept(draft)) std::filesystem::remove(draft.kept_at, stays);
    draft.kept_at.clear();
}

std::vector<CourtDraft> kept_drafts(const FilePath& drafts) {
    std::vector<CourtDraft> found;
    for (const FilePath& path : toml_files_in(drafts)) {
        const std::string text = court_text_or_nothing(path);
        if (!text.starts_with(draft_heading)) continue;
        try {
            found.push_back({Field::parse(text, text_of(path)).tree(),
                             text.substr(0, text.find_first_of("\r\n")).substr(draft_heading.size()), path,
                             text});
        } catch (const BadInput& error) {
            print_warning(error.what());
        }
    }
    std::ranges::stable_sort(found, std::greater{}, [](const CourtDraft& draft) {
        std::error_code gone;
        return std::filesystem::last_write_time(draft.kept_at, gone);
    });
    return found;
}

}  // namespace pong
