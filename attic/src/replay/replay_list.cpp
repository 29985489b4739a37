#include "ui/features/replay/replay_list.hpp"

#include <map>

#include "storage/exports/replay_file.hpp"
#include "ui/long_job.hpp"
#include "ui/features/replay/replay_screen.hpp"

namespace pong {

/// Reads the folder a few hundred names at a time, and then fills the list.
class ReplayList::Listing : public LongJob {
public:
    explicit Listing(ReplayList& list) : list_(list), entry_(list.folder_, error_) {}

    std::optional<double> advance(AppState& /*app*/) override {
        for (int left = 500; entry_ != std::filesystem::directory_iterator(); entry_.increment(error_)) {
            // A folder does not say how long it is, so the bar only draws near its end.
            if (left-- == 0) return 1 - 5000 / (5000 + static_cast<double>(labels_.size()));
            const std::string name = text_of(entry_->path().filename());
            if (lower_case(name).ends_with(".toml") && !name.starts_with('.'))
                labels_[name] = shortened(text_of(entry_->path().stem()), 60);
        }
        list_.items_.clear();
        for (auto& [name, label] : labels_) {
            list_.files_.push_back(name);
            list_.items_.push_back({std::move(label)});
        }
        list_.items_.push_back({"Back"});
        list_.is_listed_ = true;
        return std::nullopt;
    }

    std::string_view label() const override { return "Listing the replays"; }

private:
    ReplayList& list_;
    std::error_code error_;  // a missing folder has no replays
    std::filesystem::directory_iterator entry_;
    std::map<std::string, std::string, std::greater<>> labels_;  // by file name, which starts with the date
};

ReplayList::ReplayList(const AppState& app) : folder_(app.profile.folder("replays")) {}

Navigation ReplayList::enter(AppState& app) {
    app.job = std::make_shared<Listing>(*this);
    return Stay{};
}

Navigation ReplayList::handle(const Command& command, AppState& app) {
    const std::optional<MenuChoice> choice = menu_.handle(command, items_);
    if (command.action == Action::back || (choice && choice->item == files_.size())) return GoBack{};
    try {
        if (choice)
            return std::make_shared<ReplayScreen>(load_replay(folder_ / path_from(files_.at(choice->item))));
    } catch (const BadInput& error) {
        app.notice = error.what();
    }
    return Stay{};
}

void ReplayList::draw(Canvas& canvas, const AppState& app, double /*blend*/) const {
    const TextStyle quiet{17, canvas.palette.quiet, Align::centre};
    canvas.text("REPLAYS", {640, 76}, {28, canvas.palette.bright, Align::centre, Face::bold});
    menu_.draw(canvas, items_);
    if (is_listed_ && files_.empty())
        canvas.text("None yet. When a game is over, " + hint(app, Action::save, "").keys + " saves it.",
                    {640, 330}, quiet);
    canvas.paragraph(app.download
                         ? "These are kept in this browser. To watch another, open its file or drop it here."
                         : text_of(folder_),
                     {640, 636}, 1200, quiet, 1);
}

std::vector<Hint> ReplayList::hints(const AppState& app) const {
    return {menu_hint(Axis::y, "choose"), hint(app, Action::confirm, "select"),
            hint(app, Action::back, "back")};
}

}  // namespace pong
