#include "ui/features/online/lobby.hpp"

#include <cmath>
#include <string>
#include <vector>

#include "ui/features/online/online_words.hpp"

namespace pong {
namespace {

Box lobby_frame(Page& page, const std::string& view, const std::string& heading, AppState& app) {
    page.start_view(view);
    return page.frame(heading, [&app] { app.go(GoBack{}); });
}

/// A panel as high as what is on it.
void show_on_panel(Column& column, const Fill& fill) {
    const double padding = margin_of(column.canvas) / 2;
    const double width = column.width - 2 * padding;
    const Box box = column.take(column.page.height_of(fill, width) + 2 * padding - spacing);
    draw_panel(column.canvas, box);
    Column inside(column.page, box.low + Vec2{padding, padding}, width);
    fill(inside);
}

/// It refers to both, and so is for this frame only.
Fill court_shown(const Court& court, const Picture& picture) {
    return [&](Column& column) {
        const Box box = column.take(std::min(0.55 * column.width, 0.55 * column.canvas.size.y));
        draw_panel(column.canvas, box);
        if (picture && column.page.shows(box)) picture(column.canvas, box);
        column.text(listed({one_line(court.name), length_of_game(court)}), Style::strong);
        column.text(one_line(court.description), Style::small);
    };
}

std::string how_to_forward(const Invitation& invitation) {
    try {
        return tr(
            "From elsewhere they type your router's address in place of this one, once you forward UDP "
            "port {port} to this machine. If you cannot do that, use a relay.",
            {{"port", split_address(invitation.address, usual_game_port).port}});
    } catch (const BadInput&) {  // this machine has no address that can be typed
        return tr("From elsewhere they need your router's address and a forwarded port, or a relay.");
    }
}

void show_ways_to_join(Column& column, const Invitation& invitation) {
    column.text(tr("How your friend joins"), Style::strong);
    column.text(tr("Copy the invitation and send it. They open Friends and paste it."), Style::small);
    if (invitation.uses_relay)
        return column.text(tr("Or they type this relay in their own relay field, and join with the code."),
                           Style::small);
    column.text(tr("On this network they can also pick your game from a list, and you accept them."),
                Style::small);
    column.text(how_to_forward(invitation), Style::small);
}

void show_code(Column& column, const Invitation& invitation) {
    const Blank address{"address", invitation.address};
    column.text(shown_code(invitation.code), Style::title, Align::centre);
    column.text(invitation.address.empty() ? tr("This machine has no address")
                : invitation.uses_relay    ? tr("By relay {address}", {address})
                                           : tr("At {address}", {address}),
                Style::body, Align::centre);
}

void show_invitation(Page& page, const Rendezvous& meeting, const Picture& court_picture, AppState& app) {
    Peer& peer = *meeting.peer;
    const PeerStatus& status = peer.status();
    const bool is_asked = status.state == PeerState::asking;
    const std::string news =
        is_asked ? tr("{name} asks to play", {rival_blank(status)}) : tr("Waiting for a guest");
    const Act copy = [&app, text = invitation_text(meeting.invitation)] {
        app.clipboard->write(text);
        app.notice = tr("The invitation is copied.");
    };
    const Act decline = [&peer] { peer.decline(); };
    const auto invite = [&](Column& column) {
        show_on_panel(column, [&](Column& panel) { show_code(panel, meeting.invitation); });
        if (is_asked) {
            column.text(news, Style::strong, page.canvas.palette.good, Align::centre);
            column.buttons({{tr("Play"), [&peer] { peer.accept(); }, Action::none, Emphasis::primary},
                            {tr("Decline"), decline, Action::back}});
        } else {
            column.text(news, Style::body, Align::centre);
            column.button({tr("Copy invitation"), copy, Action::copy, Emphasis::primary});
            column.text(status.notice, Style::small, Align::centre);
        }
        column.space();
        show_ways_to_join(column, meeting.invitation);
    };
    page.split(lobby_frame(page, is_asked ? "asked" : "open", tr("Invite a friend"), app), invite,
               court_shown(meeting.court.value(), court_picture));
    page.on(Action::copy, copy);
    if (is_asked) page.on(Action::back, decline);
    page.announce(news);
}

void show_call(Page& page, const Rendezvous& meeting, AppState& app) {
    const PeerStatus& status = meeting.peer->status();
    const bool is_host = meeting.peer->own() == Player::one;
    const bool is_answered = !status.rival_name.empty();
    const Blank address{"address", meeting.invitation.address};
    const std::string news =
        status.state == PeerState::asking ? tr("Waiting for the host to accept you")
        : is_answered ? tr("Passing the court: {share}%", {{"share", std::lround(100 * status.court_share)}})
                      : tr("Calling…");
    const auto body = [&](Column& column) {
        column.text(news, Style::heading, Align::centre);
        if (!address.value.empty())
            column.text(meeting.invitation.uses_relay ? tr("Through the relay at {address}", {address})
                                                      : tr("The game at {address}", {address}),
                        Style::body, Align::centre);
        column.text(is_host && !is_answered
                        ? tr("Once the relay answers, you get a code to give to your friend.")
                        : tr("You will both see the court and any assists before the game starts."),
                    Style::small, Align::centre);
    };
    draw_backdrop(page.canvas);
    page.dialog("call", body, [&](Column& column) {
        column.button({tr("Cancel"), [&app] { app.go(GoBack{}); }, Action::back});
    });
    page.announce(news);
}

void show_player(Column& column, const Peer& peer, Player player) {
    Canvas& canvas = column.canvas;
    const Palette& palette = canvas.palette;
    const bool is_ready = peer.status().is_ready[player];
    const std::string state = is_ready ? tr("Is ready") : tr("Not ready");
    const TextStyle style =
        styled(canvas, Style::small, is_ready ? palette.good : palette.quiet, Align::right);
    Box row = column.take(row_height(canvas));
    draw_panel(canvas, row);
    row = grown(row, {-1.5 * spacing, -2});
    canvas.rect(grown(cut_left(row, spacing), {0, -spacing}), palette.players[player], 3);
    cut_left(row, 1.5 * spacing);
    draw_text(canvas, state, cut_right(row, canvas.width_of(state, style) + spacing), style);
    draw_text(canvas, name_online(peer, player), row, styled(canvas, Style::strong, palette.players[player]));
}

std::vector<std::string> assists_of(const Peer& peer) {
    const PeerStatus& status = peer.status();
    std::vector<std::string> lines;
    if (status.assists.game_speed != 100)
        lines.push_back(tr("Game speed {speed}%", {{"speed", status.assists.game_speed}}));
    if (status.assists.large_paddle[peer.own()]) lines.push_back(tr("A larger paddle for you"));
    if (status.assists.large_paddle[other(peer.own())])
        lines.push_back(tr("A larger paddle for {name}", {rival_blank(status)}));
    return lines;
}

void show_getting_ready(Page& page, Peer& peer, const Picture& court_picture, AppState& app) {
    const Palette& palette = page.canvas.palette;
    const PeerStatus& status = peer.status();
    const auto show_players = [&](Column& column) {
        for (const Player player : both_players) show_player(column, peer, player);
        const std::vector<std::string> assists = assists_of(peer);
        column.text(assists.empty() ? tr("No assists") : tr("By getting ready, you agree to these assists"),
                    Style::small);
        for (const std::string& assist : assists) column.text(assist, Style::small, palette.good);
        // It stays a control while it waits, or a second Enter would land on Back.
        const bool is_ready = status.is_ready[peer.own()];
        column.button({is_ready ? tr("Waiting…") : tr("Ready"), [&peer] { peer.get_ready(); }, Action::none,
                       is_ready ? Emphasis::good : Emphasis::primary});
        if (status.state == PeerState::silent)
            return column.text(silence_text(status), Style::small, palette.bad);
        column.text(tr("Round trip {time}", {{"time", round_trip_text(status.round_trip)}}), Style::small);
    };
    page.with_controls(lobby_frame(page, "met", tr("Get ready"), app),
                       court_shown(status.setup.value().court, court_picture), show_players);
}

}  // namespace

void show_lobby(Page& page, const Rendezvous& meeting, const Picture& court_picture, AppState& app) {
    Peer& peer = *meeting.peer;
    const PeerState state = peer.status().state;
    const bool is_at_the_door = state == PeerState::open || state == PeerState::asking;
    if (is_at_the_door && meeting.court) return show_invitation(page, meeting, court_picture, app);
    if (is_at_the_door || state == PeerState::connecting || !peer.status().setup)
        return show_call(page, meeting, app);
    show_getting_ready(page, peer, court_picture, app);
}

}  // namespace pong
