#include "storage/exports/exports.hpp"

#include <fmt/chrono.h>

#include <cctype>
#include <ctime>

#include "storage/exports/replay_file.hpp"
#include "storage/safe_write.hpp"
#include "storage/text.hpp"

namespace pong {
namespace {

/// The date, the time and the court. Of the court's name only letters and digits are kept, so it cannot be a
/// path.
std::string stem_in(const FilePath& folder, const Replay& replay) {
    make_folder(folder);
    std::string name = lower_case(shortened(one_line(replay.setup.court.name), 24));
    std::ranges::replace_if(
        name, [](unsigned char c) { return c < 0x80 && std::isalnum(c) == 0; }, '-');
    name.erase(std::unique(name.begin(), name.end(), [](char a, char b) { return a == '-' && b == '-'; }),
               name.end());
    const std::time_t now = std::time(nullptr);
    return fmt::format("{:%Y-%m-%d-%H%M%S}-{}", *std::localtime(&now), name);
}

FilePath write_new_file(const FilePath& folder, const std::string& stem, std::string_view extension,
                        std::string_view bytes) {
    const FolderLock lock(folder);
    FilePath path = unused_path(folder, stem, extension);
    write_file(path, bytes);
    return path;
}

CsvOptions export_files(const Replay& replay, const FilePath& folder) {
    Tick balls = 1;
    for (const Checkpoint& checkpoint : replay.checkpoints)
        balls = std::max<Tick>(balls, std::ssize(checkpoint.match.world.balls));
    const std::string stem = stem_in(folder, replay);
    return {unused_path(folder, stem + "-trace", "csv"), unused_path(folder, stem + "-bounces", "csv"),
            1 + balls * replay.length() / 500'000};
}

}  // namespace

Playback play_through(Replay replay, const CsvOptions& csv) {
    Playback playback(std::move(replay));
    CsvLog log(csv, playback.replay().setup.court);
    log.add(playback.match(), playback.session().events);
    while (!playback.has_ended()) {
        playback.tick();
        log.add(playback.match(), playback.session().events);
    }
    log.finish();
    return playback;
}

FilePath save_replay(const Replay& replay, const FilePath& folder) {
    return save_replay(replay, replay_text(replay), folder);
}

FilePath save_replay(const Replay& replay, std::string_view text, const FilePath& folder) {
    const PerPlayer<int>& score = replay.checkpoints.back().match.score;
    const bool is_match = scoring(replay.setup.court) == Scoring::points;
    const std::string result = is_match ? fmt::format("{}-to-{}", score[Player::one], score[Player::two])
                                        : fmt::format("{}-returns", replay.checkpoints.back().match.returns);
    return write_new_file(folder, stem_in(folder, replay) + "-" + result, "toml", text);
}

FilePath save_clip(const Replay& replay, std::string_view gif, const FilePath& folder) {
    return write_new_file(folder, stem_in(folder, replay), "gif", gif);
}

CsvExport::CsvExport(Replay replay, const FilePath& folder)
    : files_(export_files(replay, folder)),
      playback_(std::move(replay)),
      log_(files_, playback_.replay().setup.court) {
    log_.add(playback_);
}

std::optional<double> CsvExport::advance() {
    constexpr Tick work_per_row = 50;
    const Match& match = playback_.match();
    const Events& events = playback_.session().events;
    for (Tick work = work_per_slice; work > 0 && !playback_.has_ended();) {
        playback_.tick();
        log_.add(playback_);
        const Tick traced = match.tick % files_.every == 0 ? std::ssize(match.world.balls) : 0;
        work -= work_of_tick(match) + work_per_row * (traced + std::ssize(events.contacts));
    }
    if (!playback_.has_ended()) return share_between(0, playback_.replay().length(), match.tick);
    log_.finish();
    return std::nullopt;
}

}  // namespace pong
