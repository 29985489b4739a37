#include <set>

#include "storage/exports/replay_file.hpp"
#include "ui/features/replay/replays.hpp"

namespace pong {
namespace {

/// Newest first, since a name starts with its date.
using ReplayNames = std::set<std::string, std::greater<>>;

/// Reads a folder a few hundred names at a time, and then hands them over.
class ReplayListing : public LongJob {
public:
    ReplayListing(const FilePath& folder, std::optional<ReplayNames>& result)
        : result_(result), entry_(folder, error_) {}

    std::optional<double> advance(AppState& /*app*/) override {
        for (int left = 500; entry_ != std::filesystem::directory_iterator(); entry_.increment(error_)) {
            // A folder does not say how long it is, so the bar only draws near its end.
            if (left-- == 0) return 1 - 5000 / (5000 + static_cast<double>(names_.size()));
            const std::string name = text_of(entry_->path().filename());
            if (lower_case(name).ends_with(".toml") && !name.starts_with('.')) names_.insert(name);
        }
        result_ = std::move(names_);
        return std::nullopt;
    }

    std::string label() const override { return tr("Listing the replays"); }

private:
    std::optional<ReplayNames>& result_;
    std::error_code error_;  // a missing folder has no replays
    std::filesystem::directory_iterator entry_;
    ReplayNames names_;
};

class ReplayList : public Screen {
public:
    explicit ReplayList(AppState& app) : Screen(app), folder_(app.profile.folder("replays")) {}

    void enter() override { app_.job = std::make_shared<ReplayListing>(folder_, names_); }

    void show(Page& page, double /*blend*/) override {
        page.start_view(names_ ? "listed" : "listing");  // so that the focus starts on the newest
        const Box room = page.frame(tr("Replays"), go_back());
        if (!names_) return;
        page.column(at_most(room, {720, room.size().y}), [&](Column& column) {
            if (names_->empty())
                column.text(tr("None yet. You can save a game when it is paused or over."), Style::body);
            column.text(describe_place(), Style::small);
            for (const std::string& name : *names_) {
                add_button(page, column.take(row_height(page.canvas)),
                           {name.substr(0, name.rfind('.')), [this, &name] { watch(name); }});
            }
        });
    }

private:
    std::string describe_place() const {
        return app_.host.download ? tr("Replays are kept in this browser. To watch another, open its file.")
                                  : tr("Replays are kept in {folder}.", {{"folder", text_of(folder_)}});
    }

    void watch(const std::string& name) {
        try {
            const FilePath file = folder_ / path_from(name);
            app_.go(screen_for_replay_text(read_file(file, most_replay_megabytes), text_of(file), app_));
        } catch (const BadInput& error) {
            app_.notice = error.what();
        }
    }

    FilePath folder_;
    std::optional<ReplayNames> names_;  // once they have been read
};

}  // namespace

Button replay_list_button(AppState& app) {
    return {tr("Replays"), [&app] { app.go(std::make_shared<ReplayList>(app)); }, Action::again};
}

}  // namespace pong
