#include "ui/features/online/lobby.hpp"

#include <fmt/format.h>

#include <cmath>
#include <string>

#include "ui/features/online/panels.hpp"
#include "ui/features/tour/stage_picture.hpp"

namespace pong {
namespace {

enum class LobbyButton { copy, accept, decline, ready, wait, leave, count };

constexpr EnumTable<LobbyButton, std::string_view> lobby_labels{
    {"Copy invitation", "Play", "Decline", "Ready", "Waiting…", "Leave"}};
constexpr Box lobby_buttons = row_of(left_panel, 560, 54);

bool is_inviting(const Peer& peer) {
    const PeerState state = peer.status().state;
    return peer.own() == Player::one && (state == PeerState::open || state == PeerState::asking);
}

bool has_met(const Peer& peer) {
    const PeerState state = peer.status().state;
    return peer.status().setup && state != PeerState::connecting && state != PeerState::open &&
           state != PeerState::asking;
}

std::vector<LobbyButton> buttons_for(const Peer& peer) {
    using enum LobbyButton;
    if (has_met(peer)) return {peer.status().is_ready[peer.own()] ? wait : ready, leave};
    if (!is_inviting(peer)) return {leave};
    return peer.status().state == PeerState::asking ? std::vector{accept, decline} : std::vector{copy, leave};
}

/// A line with a light before it.
void draw_news(Canvas& canvas, const std::string& words, Colour light) {
    const Vec2 start = row_of(left_panel, 520, 0).low;
    canvas.disc(start + Vec2{10, 0}, 7, light);
    canvas.text(shortened(words, 41), start + Vec2{32, 0}, {20, canvas.palette.bright});
}

void draw_steps(Canvas& canvas, std::initializer_list<std::string_view> steps) {
    const Box room = row_of(right_panel, 192, 0);
    double y = room.low.y;
    for (const std::string_view step : steps)
        y = canvas.paragraph(step, {room.low.x, y}, room.size().x, {20, canvas.palette.quiet}, 5) + 20;
}

std::string port_to_forward(const Invitation& invitation) {
    try {
        return fmt::format("UDP port {}", split_address(invitation.address, usual_game_port).port);
    } catch (const BadInput&) {  // this machine has no address that can be typed
        return "the game's UDP port";
    }
}

void draw_ways_to_join(Canvas& canvas, const Invitation& invitation) {
    constexpr std::string_view paste = "Copy the invitation and send it. They open Online and paste it.";
    if (invitation.uses_relay) {
        return draw_steps(
            canvas, {paste, "Or they type this relay in their own relay field, and the code under Join."});
    }
    draw_steps(canvas,
               {paste, "On this network they can also pick your game from a list, and you accept them.",
                fmt::format("From elsewhere they type your router's address in place of this one, once you "
                            "forward {} to this machine.",
                            port_to_forward(invitation)),
                "If you cannot do that, use a relay."});
}

void draw_invitation(Canvas& canvas, const Rendezvous& meeting, bool has_copied) {
    const Palette& palette = canvas.palette;
    const Invitation& invitation = meeting.invitation;
    const PeerStatus& status = meeting.peer->status();
    draw_online_panels(canvas, "Hosting " + meeting.court_name, "How your friend joins");
    draw_caption(canvas, left_panel, 192, "Tell your friend");
    const Box code = row_of(left_panel, 220, 96);
    canvas.rect(code, palette.background, 8);
    canvas.text(shown_code(invitation.code), code.centre(),
                {56, palette.bright, Align::centre, Face::bold});
    const std::string place = invitation.address.empty()
                                  ? "This machine has no address"
                                  : (invitation.uses_relay ? "by relay " : "at ") + invitation.address;
    const double size = std::clamp((code.size().x - 1) / text_width(place, 1), 20.0, 30.0);
    const double below = canvas.paragraph(place, {code.centre().x, 352}, code.size().x,
                                          {size, palette.bright, Align::centre}, 3);
    if (has_copied)
        canvas.text("The invitation is copied", {code.centre().x, below + 8},
                    {20, palette.good, Align::centre});

    if (status.state == PeerState::asking) {
        draw_news(canvas, shortened(status.rival_name, 24) + " asks to play", palette.good);
    } else {
        draw_news(canvas, "Waiting for a guest", palette.quiet);
        canvas.paragraph(status.notice, row_of(left_panel, 466, 0).low, code.size().x, {18, palette.quiet},
                         2);
    }
    draw_ways_to_join(canvas, invitation);
}

void draw_call(Canvas& canvas, const Rendezvous& meeting) {
    const bool is_host = meeting.peer->own() == Player::one;
    const PeerStatus& status = meeting.peer->status();
    const bool is_asking = status.state == PeerState::asking;
    const bool is_answered = !status.rival_name.empty();
    const Box room = row_of(left_panel, 236, 0);
    draw_online_panels(canvas, is_host ? "Hosting " + meeting.court_name : "Joining", "What comes next");
    draw_caption(canvas, left_panel, 192,
                 meeting.invitation.uses_relay ? "Through the relay at" : "The game at");
    canvas.paragraph(meeting.invitation.address.empty() ? "this network" : meeting.invitation.address,
                     room.low, room.size().x, {26, canvas.palette.bright}, 4);
    if (is_asking) {
        draw_news(canvas, "Waiting for the host to accept you", canvas.palette.good);
    } else if (is_answered) {
        draw_news(canvas, fmt::format("Passing the court: {:.0f}%", 100 * status.court_share),
                  canvas.palette.good);
    } else {
        draw_news(canvas, "Calling…", canvas.palette.quiet);
    }
    draw_steps(canvas,
               {is_host && !is_answered ? "Once the relay answers, you get a code to give to your friend."
                                        : "You will both see the court and any assists.",
                "The game starts when you are both ready."});
}

void draw_assists(Canvas& canvas, const Peer& peer) {
    const PeerStatus& status = peer.status();
    std::vector<std::string> lines;
    if (status.assists.game_speed != 100)
        lines.push_back(fmt::format("Game speed {}%", status.assists.game_speed));
    for (const Player player : both_players) {
        if (status.assists.large_paddle[player])
            lines.push_back("A larger paddle for " +
                            (player == peer.own() ? "you" : shortened(status.rival_name, 24)));
    }
    draw_caption(canvas, left_panel, 356, lines.empty() ? "No assists" : "Getting ready agrees to");
    double y = 390;
    for (const std::string& line : lines) {
        canvas.text(line, row_of(left_panel, y, 0).low, {20, canvas.palette.good});
        y += 30;
    }
}

void draw_players(Canvas& canvas, const Peer& peer) {
    const Palette& palette = canvas.palette;
    const PeerStatus& status = peer.status();
    const Court& court = status.setup.value().court;
    draw_online_panels(canvas, "Get ready", one_line(court.name));
    for (const Player player : both_players) {
        const Box row = row_of(left_panel, player == Player::one ? 180 : 252, 60);
        const bool is_ready = status.is_ready[player];
        canvas.rect(row, palette.background, 8);
        canvas.text(player == peer.own() ? "You" : shortened(status.rival_name, 24),
                    {row.low.x + 20, row.centre().y},
                    {24, palette.players[player], Align::left, Face::bold});
        canvas.text(is_ready ? "READY" : "not ready", {row.high.x - 20, row.centre().y},
                    {22, is_ready ? palette.good : palette.quiet, Align::right});
    }
    draw_assists(canvas, peer);
    if (status.state == PeerState::silent) {
        draw_news(canvas, fmt::format("Nothing heard: waiting {} s more", std::ceil(status.seconds_left)),
                  palette.bad);
    } else {
        draw_news(canvas, "Round trip " + round_trip_text(status.round_trip), palette.good);
    }

    const Box picture = row_of(right_panel, 180, 266);
    canvas.rect(picture, palette.background, 8);
    draw_miniature(canvas, court, grown(picture, -10));
    draw_caption(canvas, right_panel, 480, length_of_game(court));
    canvas.paragraph(one_line(court.description), row_of(right_panel, 520, 0).low, picture.size().x,
                     {20, palette.quiet}, 4);
}

}  // namespace

Navigation Lobby::handle(const Command& command, const Rendezvous& meeting, AppState& app) {
    Peer& peer = *meeting.peer;
    const std::vector<LobbyButton> offered = buttons_for(peer);
    std::optional<LobbyButton> pressed;
    if (const auto index = buttons_.handle(command, lobby_buttons, offered.size())) pressed = offered[*index];
    if (command.action == Action::copy && is_inviting(peer)) pressed = LobbyButton::copy;
    if (command.action == Action::back) pressed = offered.back();
    if (!pressed) return Stay{};

    buttons_ = {};
    switch (*pressed) {
        case LobbyButton::copy:
            app.clipboard->write(invitation_text(meeting.invitation));
            has_copied_ = true;
            break;
        case LobbyButton::accept: peer.accept(); break;
        case LobbyButton::decline: peer.decline(); break;
        case LobbyButton::ready: peer.get_ready(); break;
        case LobbyButton::wait: break;
        default: return GoBack{};
    }
    return Stay{};
}

void Lobby::draw(Canvas& canvas, const Rendezvous& meeting) const {
    if (has_met(*meeting.peer)) {
        draw_players(canvas, *meeting.peer);
    } else if (is_inviting(*meeting.peer)) {
        draw_invitation(canvas, meeting, has_copied_);
    } else {
        draw_call(canvas, meeting);
    }
    std::vector<std::string_view> labels;
    for (const LobbyButton button : buttons_for(*meeting.peer)) labels.push_back(lobby_labels[button]);
    buttons_.draw(canvas, lobby_buttons, labels);
}

std::vector<Hint> Lobby::hints(const Rendezvous& meeting, const AppState& app) const {
    const std::vector<LobbyButton> offered = buttons_for(*meeting.peer);
    std::vector<Hint> row;
    if (offered.size() > 1) row = {menu_hint(Axis::x, "choose"), hint(app, Action::confirm, "select")};
    if (is_inviting(*meeting.peer)) row.push_back({"Ctrl+C", "copy the invitation", Action::copy});
    row.push_back(hint(app, Action::back, lower_case(lobby_labels[offered.back()])));
    return row;
}

}  // namespace pong
