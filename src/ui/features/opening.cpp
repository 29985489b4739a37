#include "ui/features/opening.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <optional>

#include "storage/courts/court_file.hpp"
#include "storage/courts/court_library.hpp"
#include "storage/exports/replay_file.hpp"
#include "storage/output.hpp"
#include "storage/text.hpp"
#include "ui/features/lab/lab.hpp"
#include "ui/features/lesson/lessons.hpp"
#include "ui/features/online/friends.hpp"
#include "ui/features/replay/replays.hpp"
#include "ui/features/share/share.hpp"
#include "ui/hooks.hpp"
#include "ui/menus/records_screen.hpp"
#include "ui/play/play_screen.hpp"

namespace pong {
namespace {

/// `name` is what the court was loaded by.
std::shared_ptr<Screen> screen_for_court(const Court& court, const std::string& name, AppState& app) {
    if (!court.question.empty()) return screen_for_experiment(court, app);
    Series series = single_game(person_against(app.settings.opponent, court, app.new_seed()),
                                app.profile.folder("courts"));
    if (!app.host.download)
        series.read_court = [name] { return load_court(name); };  // a page has only a copy of the file
    return std::make_shared<PlayScreen>(std::move(series), app);
}

/// The built-in experiments are the courts named lab-NAME.
Court load_experiment(const std::string& name) {
    constexpr std::string_view prefix = "lab-";
    const std::vector<CourtSource> sources = court_sources({}, Listing::all);
    std::vector<std::string_view> names;
    for (const CourtSource& source : sources) {
        if (!source.id.starts_with(prefix)) continue;
        names.push_back(std::string_view(source.id).substr(prefix.size()));
        if (lower_case(name) == source.id || lower_case(name) == names.back()) return load_court(source.id);
    }
    throw BadInput(tr("No experiment is named “{name}”. The experiments are: {names}.",
                      {{"name", name}, {"names", fmt::to_string(fmt::join(names, ", "))}}));
}

/// The name that the court in a file would have at this path, since one with no `name` takes its file's.
std::optional<std::string> name_of_court(const FilePath& file, const FilePath& path) {
    try {
        return parse_court(read_file(file, most_court_megabytes), text_of(path)).name;
    } catch (const BadInput&) {
        return std::nullopt;
    }
}

/// The kept court that has this one's name and came from a file of the same name. If that file name was
/// taken, as `slam` is, it was kept with a number after it.
std::optional<FilePath> earlier_draft(const Court& court, const FilePath& opened, const FilePath& folder) {
    const std::vector<CourtSource> sources = court_sources(folder, Listing::all);
    const std::string id = court_id(safe_file_stem(text_of(opened.stem())));
    const auto first = std::ranges::find(sources, id, &CourtSource::id);
    auto kept = first;
    for (int number = 2; kept != sources.end(); ++number) {
        const FilePath& path = kept == first || first->built_in ? opened : kept->path;
        if (!kept->built_in && name_of_court(kept->path, path) == court.name) return kept->path;
        kept = std::ranges::find(sources, fmt::format("{}-{}", id, number), &CourtSource::id);
    }
    return std::nullopt;
}

void keep_as_own(const Court& court, const FilePath& opened, const FilePath& folder) {
    if (!record_key(court, folder).empty()) return;
    if (const std::optional<FilePath> kept = earlier_draft(court, opened, folder))
        return write_file(*kept, court.source);
    add_own_courts(std::array{OwnCourt{text_of(opened.stem()), court.source}}, folder);
}

}  // namespace

/// Progress is imported. Where the player cannot reach their courts folder, a court is put in it for them.
std::shared_ptr<Screen> screen_for_file(const std::string& path, AppState& app) {
    const FilePath file = path_from(path);
    std::string text = read_file(file, most_replay_megabytes);
    const bool is_plainly_a_replay = text.starts_with(replay_first_words);  // the other tests read all of it
    if (!is_plainly_a_replay && holds_progress(text))
        return std::make_shared<RecordsScreen>(app,
                                               app.profile.import_progress(text, text_of(file.filename())));
    if (is_plainly_a_replay || holds_a_replay(file))
        return screen_for_replay_text(std::move(text), path, app);
    const Court court = load_court(path);
    if (app.host.download) keep_as_own(court, file, app.profile.folder("courts"));
    return screen_for_court(court, path, app);
}

std::shared_ptr<Screen> screen_for_pasted_link(const std::string& text, AppState& app) {
    return screen_for_shared(read_link(text), app);
}

std::shared_ptr<Screen> screen_for_link(std::string_view kind, const std::string& name, AppState& app) {
    if (kind == "shared") return screen_for_pasted_link(name, app);
    if (kind == "join") return screen_for_code(name, app);
    if (kind == "lesson") return screen_for_lesson(name, app);
    return screen_for_court(kind == "experiment" ? load_experiment(name) : load_court(name), name, app);
}

}  // namespace pong
