#include "ui/features/opening.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "storage/courts/court_file.hpp"
#include "storage/courts/court_library.hpp"
#include "storage/exports/replay_file.hpp"
#include "storage/output.hpp"
#include "storage/text.hpp"
#include "ui/features/lab/lab.hpp"
#include "ui/features/lesson/lessons.hpp"
#include "ui/features/replay/replays.hpp"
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

bool is_earlier_draft(const FilePath& file, const Court& court) {
    try {
        return parse_court(read_file(file, most_court_megabytes), text_of(file)).name == court.name;
    } catch (const BadInput&) {
        return false;
    }
}

/// A court replaces one whose name and file name are both its own. Any other is added.
void keep_as_own(const Court& court, const FilePath& opened, const FilePath& folder) {
    if (!record_key(court, folder).empty()) return;
    if (const FilePath kept = folder / opened.filename(); is_earlier_draft(kept, court))
        return write_file(kept, court.source);
    add_own_courts(std::array{OwnCourt{text_of(opened.stem()), court.source}}, folder);
}

}  // namespace

/// Progress is imported. Where the player cannot reach their courts folder, a court is put in it for them.
std::shared_ptr<Screen> screen_for_file(const std::string& path, AppState& app) {
    const FilePath file = path_from(path);
    if (const std::string text = read_file(file, most_replay_megabytes); holds_progress(text))
        return std::make_shared<RecordsScreen>(app,
                                               app.profile.import_progress(text, text_of(file.filename())));
    if (holds_a_replay(file)) return screen_for_replay(load_replay(file), app);
    const Court court = load_court(path);
    if (app.host.download) keep_as_own(court, file, app.profile.folder("courts"));
    return screen_for_court(court, path, app);
}

std::shared_ptr<Screen> screen_for_link(std::string_view kind, const std::string& name, AppState& app) {
    if (kind == "lesson") return screen_for_lesson(name, app);
    return screen_for_court(kind == "experiment" ? load_experiment(name) : load_court(name), name, app);
}

}  // namespace pong
