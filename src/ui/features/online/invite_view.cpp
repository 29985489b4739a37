#include "ui/features/online/invite_view.hpp"

#include "storage/languages/court_words.hpp"
#include "ui/features/online/friends.hpp"
#include "ui/features/online/lobby.hpp"
#include "ui/features/online/meeting_screen.hpp"
#include "ui/features/online/online_words.hpp"
#include "ui/kit/qr_code.hpp"

namespace pong {
namespace {

/// As it is typed in a browser.
std::string address_in_link(std::string_view link) {
    constexpr std::string_view usual_scheme = "http://";
    if (link.starts_with(usual_scheme)) link.remove_prefix(usual_scheme.size());
    return std::string(link.substr(0, link.rfind("/#")));
}

std::string how_to_forward(const Invitation& invitation) {
    if (invitation.address.empty()) return "";
    return tr(
        "Or forward port {port}, TCP and UDP, from your router to this machine, and give your friend the "
        "router's address.",
        {{"port", split_address(invitation.address, usual_game_port).port}});
}

/// The guest's paddle, with the news beside it and the state of the connection under that.
void show_guest(Column& column, const std::string& news, const PeerStatus& status) {
    Canvas& canvas = column.canvas;
    const bool is_in_touch = status.state == PeerState::lobby;
    const auto words = [&](Column& beside) {
        beside.text(news, Style::body);
        beside.space(-spacing);
        beside.text(is_in_touch ? connection_text(status) : "", Style::small,
                    status.has_code ? canvas.palette.good : canvas.palette.quiet);
        if (!is_in_touch) beside.space();
    };
    const double height = is_compact(canvas) ? least_target : 72;
    const double indent = 0.6 * height;
    const double words_height = column.page.height_of(words, column.width - indent) - spacing;
    const Box row = column.take(std::max(height, words_height));
    draw_friend(canvas, Player::two, {row.low.x + 0.2 * height, row.centre().y}, height);
    Column beside(column.page, {row.low.x + indent, row.centre().y - words_height / 2},
                  column.width - indent);
    words(beside);
}

}  // namespace

void InviteView::follow() {
    if (status().state != PeerState::open) is_offering_relay_ = false;
    if (link_ == status().link) return;
    link_ = status().link;
    qr_code_ = link_.empty() ? Picture{} : qr_picture(link_);
}

bool InviteView::suits(const Page& page) const {
    if (!meeting_.court) return false;
    if (status().setup) return !is_compact(page.canvas) && !is_upright(page.canvas);
    return status().state != PeerState::connecting || !meeting_.invitation.uses_relay ||
           !status().rival_name.empty();
}

void InviteView::show(Page& page) {
    if (is_offering_relay_) return show_relay_offer(page);
    const bool is_asked = status().state == PeerState::asking;
    const double gap = is_compact(page.canvas) ? 0 : 2 * spacing;
    page.start_view(is_asked ? "asked" : status().setup ? "met" : "open");
    const Box room = page.frame(tr("Invite a friend"), [this] { app_.go(GoBack{}); });
    const Fill arrival = [this](Column& column) { show_arrival(column); };
    const Fill invitation = [&](Column& column) {
        show_advice(column);
        column.space(gap);
        show_code(column);
    };
    if (Page::is_narrow(room)) {
        const double spare = room.size().y - page.height_of(invitation, room.size().x) -
                             page.height_of(arrival, room.size().x) - 2 * spacing;
        const auto body = [&](Column& column) {
            show_picture(column, std::max(spare, 160.0));
            invitation(column);
        };
        page.with_controls(room, body, arrival);
    } else {
        Box words = room;
        const Box picture = cut_left(words, std::min(0.4 * room.size().x, room.size().y));
        cut_left(words, 3 * spacing + 2 * gap);
        const auto beside = [&](Column& column) {
            invitation(column);
            column.space(gap);
            arrival(column);
        };
        page.column(
            picture, [&](Column& column) { show_picture(column, room.size().y - 2 * spacing); },
            Anchor::middle);
        page.column(words, beside, Anchor::middle);
    }
    if (is_asked) page.on(Action::back, [this] { meeting_.peer->decline(); });
    page.announce(listed({news(), status().notice}));
}

void InviteView::show_picture(Column& column, double most_height) const {
    if (!qr_code_) return court_shown(meeting_.court.value(), court_picture_)(column);
    const Box box = column.take(std::floor(std::min(column.width, most_height)));
    if (column.page.shows(box)) qr_code_(column.canvas, box);
}

void InviteView::show_advice(Column& column) const {
    const bool uses_relay = meeting_.invitation.uses_relay;
    const Style lead = is_compact(column.canvas) ? Style::strong : Style::heading;
    const Style rest = is_compact(column.canvas) ? Style::small : Style::body;
    const Colour quiet = column.canvas.palette.quiet;
    if (!link_.empty()) {
        column.text(uses_relay ? tr("Point a phone at it, or send the link.")
                               : tr("Point a phone at it, on this Wi-Fi."),
                    lead);
        return column.text(tr("Your friend needs nothing installed."), rest, quiet);
    }
    column.text(tr("Your friend pastes this in their Pong."), lead);
    if (meeting_.invitation.address.empty()) return;
    if (!status().page_trouble.empty()) return column.text(status().page_trouble, rest, quiet);
    column.text(uses_relay ? tr("Phones cannot join, as this relay serves no page.")
                           : tr("Phones cannot join, as this copy serves no page. To make one, run "
                                "scripts/package web in its source."),
                rest, quiet);
}

/// The address over the code, with the button beside them or, if there is no room, below.
void InviteView::show_code(Column& column) const {
    Canvas& canvas = column.canvas;
    const Invitation& invitation = meeting_.invitation;
    const std::string place = !link_.empty()               ? address_in_link(link_)
                              : invitation.address.empty() ? tr("This machine has no address")
                              : invitation.uses_relay
                                  ? tr("By relay {address}", {{"address", invitation.address}})
                                  : invitation.address;
    const std::string code = shown_code(invitation.code);
    const TextStyle place_style =
        styled(canvas, is_compact(canvas) ? Style::small : Style::body, canvas.palette.quiet);
    const TextStyle code_style = styled(canvas, is_compact(canvas) ? Style::heading : Style::title);
    const Button button{link_.empty() ? tr("Copy invitation") : tr("Copy link"), [this] { copy(); },
                        Action::copy};

    const double padding = is_compact(canvas) ? 10 : 20;
    const double inside = column.width - 2 * padding;
    const double button_width = width_of(column.page, button) + 2 * padding;
    const bool is_beside = canvas.width_of(code, code_style) + spacing + button_width <= inside;
    const double words_width = is_beside ? inside - button_width - spacing : inside;
    const double place_height = text_height(canvas, place, words_width, place_style);

    const Box panel = column.take(place_height + line_spacing * code_style.size + 2 * padding);
    draw_panel(canvas, panel);
    Box words = grown(panel, -padding);
    if (is_beside) {
        const double height = height_of(column.page, button, button_width);
        add_button(column.page, box_around(cut_right(words, button_width).centre(), {button_width, height}),
                   button);
        cut_right(words, spacing);
    }
    draw_text(canvas, place, cut_top(words, place_height), place_style);
    draw_text(canvas, code, words, code_style);
    if (!is_beside) column.button(button);
}

std::string InviteView::news() const {
    const Blank name = rival_blank(status());
    if (status().state == PeerState::asking) return tr("{name} asks to play", {name});
    if (status().state == PeerState::silent) return silence_text(status());
    if (status().setup)
        return status().is_ready[Player::two] ? tr("{name} is ready", {name}) : tr("{name} is here", {name});
    return status().rival_name.empty() ? tr("Waiting for a friend…") : tr("{name} is on the way…", {name});
}

void InviteView::show_arrival(Column& column) {
    Peer& peer = *meeting_.peer;
    if (status().state == PeerState::asking) {
        show_guest(column, news(), status());
        column.text(no_code_warning(status()), Style::small, column.canvas.palette.bad);
        return column.buttons(
            {{tr("Play"), [&peer] { peer.accept(); }, Action::none, Emphasis::primary, "", true},
             {tr("Decline"), [&peer] { peer.decline(); }, Action::back}});
    }
    const Court& court = meeting_.court.value();
    if (status().setup) {
        show_guest(column, news(), status());
        if (qr_code_)
            column.text(listed({one_line(tr_court(court, court.name)), length_of_game(court)}), Style::small);
        show_terms(column, peer);
        column.space();
        return column.button(ready_button(peer));
    }
    if (status().notice.empty() || !is_compact(column.canvas)) column.text(news(), Style::body);
    column.text(status().notice, Style::small, column.canvas.palette.players[Player::two]);
    if (meeting_.invitation.uses_relay) return;
    if (!is_compact(column.canvas)) column.space();
    column.button({tr("Not on this Wi-Fi?"), [this] { is_offering_relay_ = true; }, Action::none,
                   status().is_unreached ? Emphasis::primary : Emphasis::plain});
}

void InviteView::show_relay_offer(Page& page) {
    const Act move = [this] { move_to_relay(); };
    const auto body = [&](Column& column) {
        column.text(tr("Not on this Wi-Fi?"), Style::heading);
        column.text(tr("A relay gives a link that works from anywhere. Anyone with a server can start one, "
                       "with the command “pong relay”."),
                    Style::small, page.canvas.palette.bright);
        column.text(how_to_forward(meeting_.invitation), Style::small);
    };
    draw_backdrop(page.canvas);
    page.dialog("relay", body, [&](Column& column) {
        column.field({tr("Relay address"), typed_relay_,
                      [this](const std::string& text) { typed_relay_ = text; }, move});
        column.buttons({{tr("Invite by relay"), move, Action::none, Emphasis::primary},
                        {tr("Back"), [this] { is_offering_relay_ = false; }, Action::back}});
    });
    page.announce(tr("Not on this Wi-Fi?"));
}

void InviteView::copy() const {
    app_.clipboard->write(link_.empty() ? invitation_text(meeting_.invitation) : link_);
    app_.notice = link_.empty() ? tr("The invitation is copied.") : tr("The link is copied.");
}

void InviteView::move_to_relay() {
    if (typed_relay_.empty()) {
        app_.notice = tr("Type the relay's address first.");
        return;
    }
    or_explain(cannot_host, app_, [this] {
        const std::string relay = read_relay_address(typed_relay_);
        app_.go(SwitchTo{
            std::make_shared<MeetingScreen>(start_hosting(meeting_.court.value(), relay, app_), app_)});
        app_.settings.relay = relay;
    });
}

}  // namespace pong
