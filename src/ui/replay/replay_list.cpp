#include "ui/replay/replay_list.hpp"

#include "storage/exports/replay_file.hpp"
#include "ui/replay/replay_screen.hpp"

namespace pong {

ReplayList::ReplayList(const AppState& app) : files_(toml_files_in(app.profile.folder("replays"))) {
    std::ranges::reverse(files_);  // their names start with the date
    for (const FilePath& file : files_) items_.push_back({shortened(text_of(file.stem()), 60)});
    items_.push_back({"Back"});
}

Navigation ReplayList::handle(const Command& command, AppState& app) {
    const std::optional<MenuChoice> choice = menu_.handle(command, items_);
    if (command.action == Action::back || (choice && choice->item == files_.size())) return GoBack{};
    try {
        if (choice) return std::make_shared<ReplayScreen>(load_replay(files_.at(choice->item)));
    } catch (const BadInput& error) {
        app.notice = error.what();
    }
    return Stay{};
}

void ReplayList::draw(Canvas& canvas, const AppState& app, double /*blend*/) const {
    const TextStyle quiet{17, canvas.palette.quiet, Align::centre};
    canvas.text("REPLAYS", {640, 76}, {28, canvas.palette.bright, Align::centre, Weight::bold});
    menu_.draw(canvas, items_);
    if (files_.empty())
        canvas.text("None yet. When a game is over, " + hint(app, Action::save, "").keys + " saves it.",
                    {640, 330}, quiet);
    canvas.paragraph(text_of(app.profile.folder("replays")), {640, 636}, 1200, quiet, 1);
}

std::vector<Hint> ReplayList::hints(const AppState& app) const {
    return {menu_hint(Axis::y, "choose"), hint(app, Action::confirm, "select"),
            hint(app, Action::back, "back")};
}

}  // namespace pong
