#include "ui/screens/opening.hpp"

#include <fmt/format.h>

#include "storage/courts/court_file.hpp"
#include "storage/courts/court_library.hpp"
#include "storage/exports/replay_file.hpp"
#include "storage/output.hpp"
#include "storage/text.hpp"
#include "ui/lab/lab_screen.hpp"
#include "ui/lesson/lesson_screen.hpp"
#include "ui/match/live_game.hpp"
#include "ui/replay/replay_screen.hpp"
#include "ui/screens/play_screen.hpp"
#include "ui/screens/records_screen.hpp"

namespace pong {
namespace {

std::shared_ptr<Screen> screen_for_court(const Court& court, AppState& app) {
    if (!court.question.empty()) return screen_for_experiment(court, app);
    const Setup setup = person_against(app.settings.opponent, court, app.new_seed());
    return std::make_shared<PlayScreen>(single_game(setup, app.profile.folder("courts")), app);
}

std::shared_ptr<Screen> screen_for_lesson(const std::string& name) {
    if (lower_case(name) == "bounce") return std::make_shared<LessonScreen>(LessonTopic::bounce);
    if (lower_case(name) == "momentum") return std::make_shared<LessonScreen>(LessonTopic::momentum);
    throw BadInput(fmt::format("no lesson is named \"{}\". The lessons are bounce and momentum", name));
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
    throw BadInput(fmt::format("no experiment is named \"{}\". The experiments are {}", name, one_of(names)));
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

std::shared_ptr<Screen> screen_for_file(const std::string& path, AppState& app) {
    const FilePath file = path_from(path);
    if (const std::string text = read_file(file, most_replay_megabytes); holds_progress(text))
        return std::make_shared<RecordsScreen>(app,
                                               app.profile.import_progress(text, text_of(file.filename())));
    if (holds_a_replay(file)) return std::make_shared<ReplayScreen>(load_replay(file));
    const Court court = load_court(path);
    if (app.download) keep_as_own(court, file, app.profile.folder("courts"));
    return screen_for_court(court, app);
}

std::shared_ptr<Screen> screen_for_link(std::string_view kind, const std::string& name, AppState& app) {
    if (kind == "lesson") return screen_for_lesson(name);
    return screen_for_court(kind == "experiment" ? load_experiment(name) : load_court(name), app);
}

std::shared_ptr<Screen> screen_for_experiment(const Court& court, AppState& app) {
    const Setup setup = person_against(app.settings.opponent, court, 1);
    return std::make_shared<LabScreen>(std::make_shared<LiveGame>(setup, "", app));
}

}  // namespace pong
