#include "app/commands.hpp"

#include <fmt/core.h>

#include <random>

#include "sdl/user_folder.hpp"
#include "storage/court_library.hpp"

namespace pong {

Setup make_setup(const GameOptions& game) {
    return {load_court(game.court, courts_folder(), game.overrides), game.players,
            game.seed.value_or(std::random_device{}() >> 1U)};
}

FilePath courts_folder() {
    const FilePath folder = user_folder();
    return folder.empty() ? folder : folder / "courts";
}

void print_summary(const Summary& summary, const ReportOptions& report) {
    const std::string text = report.json ? as_json(summary) : as_text(summary);
    if (report.csv.trace == "-" || report.csv.bounces == "-") {
        fmt::print(stderr, "{}", text);
    } else {
        Output output("-");
        output.write(text);
        output.finish();
    }
}

}  // namespace pong
