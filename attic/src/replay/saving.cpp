#include "ui/features/replay/saving.hpp"

#include <fmt/format.h>

#include <utility>

#include "storage/exports/exports.hpp"
#include "storage/exports/replay_file.hpp"
#include "ui/long_job.hpp"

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
            if (app.download) app.download(path);
            app.notice =
                fmt::format("Saved {}as {}", replay_.is_cut_short ? "as much as fits " : "",
                            app.download ? text_of(path.filename()) + " in your downloads" : text_of(path));
        } catch (const std::runtime_error& error) {
            app.notice = fmt::format("Not saved: {}", error.what());
        }
        return std::nullopt;
    }

    std::string_view label() const override { return "Saving the replay"; }

private:
    Replay replay_;
    std::string text_;
    std::size_t parts_done_ = 0;
};

class ExportJob : public LongJob {
public:
    explicit ExportJob(Replay replay) : replay_(std::move(replay)), is_cut_short_(replay_.is_cut_short) {}

    std::optional<double> advance(AppState& app) override {
        try {
            if (!export_) export_.emplace(std::exchange(replay_, {}), app.profile.folder("exports"));
            if (const std::optional<double> share = export_->advance()) return share;
            const CsvOptions& csv = export_->files();
            const std::string thinning = csv.every > 1 ? fmt::format(" (one tick in {})", csv.every) : "";
            if (app.download) {
                app.download(csv.trace);
                app.download(csv.bounces);
            }
            app.notice = fmt::format("Wrote {}{} and {} in {}", text_of(csv.trace.filename()), thinning,
                                     text_of(csv.bounces.filename()),
                                     app.download ? "your downloads" : text_of(csv.trace.parent_path()));
            if (is_cut_short_) app.notice += ". They end early, as the recording was full";
        } catch (const std::runtime_error& error) {
            app.notice = fmt::format("Not exported: {}", error.what());
        }
        return std::nullopt;
    }

    std::string_view label() const override { return "Exporting CSV"; }

private:
    Replay replay_;  // until the export has it
    bool is_cut_short_;
    std::optional<CsvExport> export_;
};

}  // namespace

void save_for_player(const RecordedGame& game, AppState& app) {
    app.job = std::make_shared<SaveJob>(game);
}

void export_for_player(Replay replay, AppState& app) {
    app.job = std::make_shared<ExportJob>(std::move(replay));
}

}  // namespace pong
