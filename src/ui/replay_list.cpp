#include "ui/replay_list.hpp"

#include "storage/replay_file.hpp"

namespace pong {

ReplayList::ReplayList(const Shell& shell) : files_(toml_files_in(shell.profile.folder("replays"))) {
    std::ranges::reverse(files_);  // their names start with the date
    for (const FilePath& file : files_) items_.push_back({shortened(text_of(file.stem()), 60)});
    items_.push_back({"Back"});
}

Next ReplayList::handle(const Command& command, Shell& shell) {
    const std::optional<Choice> choice = menu_.handle(command, items_);
    if (command.action == Action::back || (choice && choice->item == files_.size())) return GoBack{};
    try {
        if (choice) return OpenReplay{load_replay(files_.at(choice->item))};
    } catch (const BadInput& error) {
        shell.notice = error.what();
    }
    return Stay{};
}

void ReplayList::draw(Canvas& canvas, const Shell& shell, double /*blend*/) const {
    const TextStyle quiet{17, canvas.palette.quiet, Align::centre};
    canvas.text("REPLAYS", {640, 76}, {28, canvas.palette.bright, Align::centre, Weight::bold});
    menu_.draw(canvas, items_);
    if (files_.empty())
        canvas.text("None yet. When a game is over, " + hint(shell, Action::save, "").keys + " saves it.",
                    {640, 330}, quiet);
    canvas.paragraph(text_of(shell.profile.folder("replays")), {640, 636}, 1200, quiet, 1);
}

std::vector<Hint> ReplayList::hints(const Shell& shell) const {
    return {menu_hint(Axis::y, "choose"), hint(shell, Action::confirm, "select"),
            hint(shell, Action::back, "back")};
}

}  // namespace pong
