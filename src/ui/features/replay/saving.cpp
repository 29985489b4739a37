#include <utility>

#include "storage/exports/exports.hpp"
#include "storage/exports/replay_file.hpp"
#include "ui/features/replay/replays.hpp"

namespace pong {
namespace {

/// Makes the text and then writes it.
class SaveJob : public LongJob {
public:
    explicit SaveJob(const RecordedGame& game) : replay_(game.replay()) {}

    std::optional<double> advance(AppState& app) override {
        constexpr std::size_t bytes_per_slice = 500'000;
        try {
            for (const std::size_t stop = text_.size() + bytes_per_slice;
                 parts_done_ < count_parts(replay_);) {
                text_ += replay_part(replay_, parts_done_++);
                if (text_.size() > stop)
                    return static_cast<double>(parts_done_) / static_cast<double>(count_parts(replay_));
            }
            const FilePath path = save_replay(replay_, text_, app.profile.folder("replays"));
            app.notice = hand_over(app, path);
            if (replay_.is_cut_short) app.notice += " " + tr("It ends early, as the recording was full.");
        } catch (const std::runtime_error& error) {
            app.notice = tr("Not saved: {reason}", {{"reason", error.what()}});
        }
        return std::nullopt;
    }

    std::string label() const override { return tr("Saving the replay"); }

private:
    Replay replay_;
    std::string text_;
    std::size_t parts_done_ = 0;
};

std::string hand_over_both(AppState& app, const CsvOptions& csv) {
    const Blank trace{"trace", text_of(csv.trace.filename())};
    const Blank bounces{"bounces", text_of(csv.bounces.filename())};
    if (!app.host.download) {
        const FilePath folder = csv.trace.parent_path();
        return offer_folder(
            app, folder,
            tr("Wrote {trace} and {bounces} in {folder}.", {trace, bounces, {"folder", text_of(folder)}}));
    }
    app.host.download(csv.trace);
    app.host.download(csv.bounces);
    return tr("The browser was asked to download {trace} and {bounces}.", {trace, bounces});
}

class ExportJob : public LongJob {
public:
    explicit ExportJob(Replay replay) : replay_(std::move(replay)), is_cut_short_(replay_.is_cut_short) {}

    std::optional<double> advance(AppState& app) override {
        try {
            if (!export_) export_.emplace(std::exchange(replay_, {}), app.profile.folder("exports"));
            if (const std::optional<double> share = export_->advance()) return share;
            app.notice = hand_over_both(app, export_->files());
            if (const long long every = export_->files().every; every > 1)
                app.notice += " " + tr("The trace has one tick in {every}.", {{"every", every}});
            if (is_cut_short_) app.notice += " " + tr("They end early, as the recording was full.");
        } catch (const std::runtime_error& error) {
            app.notice = tr("Not exported: {reason}", {{"reason", error.what()}});
        }
        return std::nullopt;
    }

    std::string label() const override { return tr("Exporting CSV"); }

private:
    Replay replay_;  // until the export has it
    bool is_cut_short_;
    std::optional<CsvExport> export_;
};

}  // namespace

Button save_button(const std::shared_ptr<RecordedGame>& game, AppState& app) {
    return {tr("Save the replay"), [game, &app] { app.job = std::make_shared<SaveJob>(*game); },
            Action::save};
}

void export_for_player(Replay replay, AppState& app) {
    app.job = std::make_shared<ExportJob>(std::move(replay));
}

}  // namespace pong
