#include "ui/features/online/meeting_picture.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <string>

#include "ui/play/hud.hpp"
#include "ui/widgets/hints.hpp"

namespace pong {
namespace {

std::string_view heading_for(Ending ending) {
    switch (ending) {
        case Ending::peer_left: return "YOUR RIVAL HAS LEFT";
        case Ending::refused: return "REFUSED";
        case Ending::no_answer: return "NO ANSWER";
        case Ending::lost: return "CONNECTION LOST";
        case Ending::desync: return "OUT OF STEP";
        default: return "YOU HAVE LEFT";
    }
}

double whole_seconds_left(const PeerStatus& status) {
    return std::max(std::ceil(status.seconds_left), 1.0);
}

}  // namespace

void draw_hold_up(Canvas& canvas, const Peer& peer, const World& world, const AppState& app) {
    const PeerStatus& status = peer.status();
    const std::string rival = shortened(status.rival_name, 24);
    const double seconds = whole_seconds_left(status);
    if (status.state == PeerState::silent) {
        draw_banner(canvas, world, "WAITING",
                    fmt::format("Nothing heard from {} · {} s left", rival, seconds));
    } else if (status.state == PeerState::countdown) {
        draw_banner(canvas, world, fmt::format("{}", seconds), "Get ready");
    } else if (status.state == PeerState::paused) {
        draw_banner(canvas, world, "PAUSED",
                    status.is_pausing[peer.own()] ? hint(app, Action::pause, "").keys + " to go on"
                                                  : rival + " has paused");
    }
}

void draw_menu_panel(Canvas& canvas, const PeerStatus& status) {
    canvas.veil(0.55);
    draw_panel(canvas, {{440, 246}, {840, 524}});
    canvas.text(status.state == PeerState::silent ? fmt::format("WAITING · {} s", whole_seconds_left(status))
                                                  : "PAUSED",
                {640, 285}, {32, canvas.palette.bright, Align::centre, Face::bold});
}

void draw_meeting_end(Canvas& canvas, const PeerStatus& status, std::string_view note) {
    const Palette& palette = canvas.palette;
    canvas.veil(0.7);
    draw_panel(canvas, {{240, 160}, {1040, 554}});
    canvas.text(heading_for(status.ending), {640, 214}, {40, palette.bright, Align::centre, Face::bold});
    const double y = canvas.paragraph(status.reason, {640, 276}, 740, {20, palette.bright, Align::centre}, 4);
    canvas.paragraph(note, {640, y + 8}, 740, {18, palette.quiet, Align::centre}, 3);
}

}  // namespace pong
