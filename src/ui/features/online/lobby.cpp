#include "ui/features/online/lobby.hpp"

#include <cmath>
#include <string>
#include <vector>

#include "storage/languages/court_words.hpp"
#include "ui/features/online/online_words.hpp"

namespace pong {
namespace {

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
        column.text(no_code_warning(status), Style::small, page.canvas.palette.bad, Align::centre);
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
        column.text(silence_text(status), Style::small, palette.bad);
        if (status.state != PeerState::silent)
            column.text(connection_text(status), Style::small,
                        status.has_code ? palette.good : palette.quiet);
        show_terms(column, peer);
        column.button(ready_button(peer));
    };
    page.start_view("met");
    page.with_controls(page.frame(tr("Get ready"), [&app] { app.go(GoBack{}); }),
                       court_shown(status.setup.value().court, court_picture), show_players);
}

}  // namespace

void show_lobby(Page& page, const Rendezvous& meeting, const Picture& court_picture, AppState& app) {
    const PeerStatus& status = meeting.peer->status();
    if (status.state == PeerState::connecting || !status.setup) return show_call(page, meeting, app);
    show_getting_ready(page, *meeting.peer, court_picture, app);
}

Fill court_shown(const Court& court, const Picture& picture) {
    return [&](Column& column) {
        const Box box = column.take(std::min(0.55 * column.width, 0.55 * column.canvas.size.y));
        draw_panel(column.canvas, box);
        if (picture && column.page.shows(box)) picture(column.canvas, box);
        column.text(listed({one_line(tr_court(court, court.name)), length_of_game(court)}), Style::strong);
        column.text(one_line(tr_court(court, court.description)), Style::small);
    };
}

void show_terms(Column& column, const Peer& peer) {
    const Palette& palette = column.canvas.palette;
    column.text(no_code_warning(peer.status()), Style::small, palette.bad);
    const std::vector<std::string> assists = assists_of(peer);
    if (!assists.empty()) column.text(tr("By getting ready, you agree to these assists"), Style::small);
    column.text(listed(assists), Style::small, palette.good);
}

/// It stays a control while it waits, or a second Enter would land on Back.
Button ready_button(Peer& peer) {
    const bool is_ready = peer.status().is_ready[peer.own()];
    return {.label = is_ready ? tr("Waiting…") : tr("Ready"),
            .press = [&peer] { peer.get_ready(); },
            .emphasis = is_ready ? Emphasis::good : Emphasis::primary,
            .is_first = true};
}

}  // namespace pong
