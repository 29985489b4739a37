#include "storage/exports/exports.hpp"
#include "ui/features/clip/clip_maker.hpp"
#include "ui/features/clip/clips.hpp"

namespace pong {
namespace {

class ClipJob : public LongJob {
public:
    ClipJob(Playback playback, std::optional<TickRange> range, const AppState& app)
        : playback_(std::move(playback)), maker_(playback_, range, app) {}

    std::optional<double> advance(AppState& app) override {
        try {
            if (const std::optional<double> share = maker_.advance()) return share;
            app.notice =
                hand_over(app, save_clip(playback_.replay(), maker_.gif(), app.profile.folder("exports")));
        } catch (const std::runtime_error& error) {
            app.notice = tr("Not saved: {reason}", {{"reason", error.what()}});
        }
        return std::nullopt;
    }

    std::string label() const override { return tr("Making the clip"); }

private:
    Playback playback_;
    ClipMaker maker_;
};

}  // namespace

Button clip_button(const std::shared_ptr<RecordedGame>& game, std::optional<TickRange> range, AppState& app) {
    return {tr("Save a clip"),
            [game, range, &app] { app.job = std::make_shared<ClipJob>(game->playback(), range, app); }};
}

}  // namespace pong
