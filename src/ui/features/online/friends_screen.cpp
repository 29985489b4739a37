#include "ui/features/online/friends_screen.hpp"

#include <utility>

#include "storage/languages/court_words.hpp"
#include "ui/features/online/meeting_screen.hpp"
#include "ui/features/online/online_words.hpp"
#include "ui/menus/chosen_game.hpp"
#include "ui/play/demo.hpp"

namespace pong {
namespace {

/// The code, if only a code was typed. A machine's name may have eight letters too.
std::string code_in(const std::string& typed) {
    try {
        const Invitation invitation = read_invitation(typed);
        return invitation.address.empty() ? invitation.code : "";
    } catch (const BadInput&) {
        return "";
    }
}

/// The code in what was typed or pasted on a page, which can call only its own server. Throws `BadInput`.
std::string code_for(const Invitation& server, const Invitation& typed) {
    if (typed.code.empty()) {
        if (const std::optional<std::string> code = clean_code(typed.address)) return *code;
        throw BadInput(tr("a code is eight letters and digits, such as K7M2-QX9P"));
    }
    const auto host_of = [](const Invitation& each) {
        return lower_case(split_address(each.address, usual_game_port).host);
    };
    if (!typed.address.empty() && host_of(typed) != host_of(server))
        throw BadInput(tr("that game is at another server, so open its link in the browser"));
    return typed.code;
}

constexpr double seconds_to_find_games = 1.5;  // two calls, and their answers

}  // namespace

FriendsScreen::FriendsScreen(AppState& app)
    : Screen(app),
      hosted_(court_to_host(app.settings.court, 0, app)),
      court_picture_(thumbnail_of(hosted_.court, app)) {}

void FriendsScreen::enter() {
    own_name(app_.settings, means().random_bits);
}

void FriendsScreen::look_for_games(bool is_wanted) {
    finder_.reset();
    network_.reset();
    now_ = 0;
    seeks_game_for_code_ = false;
    if (!is_wanted) return;
    or_explain(to_tr("Cannot look for games: {reason}"), app_, [this] {
        network_ = means().open_network();
        finder_.emplace(network_);
    });
}

void FriendsScreen::tick() {
    if (!finder_) return;
    now_ += tick_seconds;
    finder_->update(now_);
    if (now_ >= seconds_to_find_games && std::exchange(seeks_game_for_code_, false)) join_the_only_game();
}

void FriendsScreen::show(Page& page, double /*blend*/) {
    page.start_view(std::to_string(pastes_));  // so that each paste brings the focus to Join
    const auto here_and_hosting = [&](Column& column) {
        column.text(tr("On this device"), Style::strong);
        column.button({.label = tr("Play here, side by side"),
                       .press = [this] { play_together(app_); },
                       .emphasis = Emphasis::primary});
        column.space(margin_of(page.canvas) / 2);
        if (can_host(app_)) show_hosting(column);
    };
    page.split(page.frame(tr("Friends"), go_back()), here_and_hosting, [&](Column& column) {
        show_joining(column);
        column.space(margin_of(page.canvas) / 2);
        show_name(column);
    });
}

void FriendsScreen::show_hosting(Column& column) {
    column.text(tr("Invite a friend"), Style::strong);
    if (!is_compact(column.canvas)) {  // or it would push the button out of sight
        const Box picture = column.take(std::min(0.55 * column.width, 0.25 * column.canvas.size.y));
        draw_panel(column.canvas, picture);
        if (column.page.shows(picture)) court_picture_(column.canvas, picture);
    }
    column.choice({tr("Court"), tr_court(hosted_.court, hosted_.court.name),
                   [this](int step) { change_court(step); }, length_of_game(hosted_.court)});
    column.button({tr("Invite"), [this] { host(); }, Action::none, Emphasis::primary});
    if (means().server) return;
    column.text(tr("Through a relay, if you have one"), Style::small);
    column.field({tr("Relay address"), app_.settings.relay,
                  [this](const std::string& text) { app_.settings.relay = text; }, [this] { host(); }});
}

void FriendsScreen::show_joining(Column& column) {
    column.text(tr("Join a friend"), Style::strong);
    const Act join_typed = [this] { join_as_typed(); };
    column.field({means().server ? tr("Your friend's code") : tr("Link, address or code"), typed_,
                  [this](const std::string& text) { typed_ = text; }, join_typed});
    column.buttons({{tr("Paste"), [this] { paste(); }, Action::paste},
                    {.label = tr("Join"), .press = join_typed, .is_first = pastes_ > 0}});
    if (means().server) return;
    column.toggle(tr("Look for games on this network"), finder_.has_value(),
                  [this] { look_for_games(!finder_); });
    show_found_games(column);
}

void FriendsScreen::show_found_games(Column& column) {
    if (!finder_) return;
    if (finder_->games().empty())
        column.text(tr("No game on this network so far"), Style::small, Align::centre);
    for (const FoundGame& game : finder_->games()) {
        const std::string address = address_to_type(*network_, game.address);
        const std::string name = shown_name(game.name);
        const Act join_it = [this, address] { join({address, code_in(typed_)}); };
        column.button({.label = name,
                       .press = join_it,
                       .emphasis = Emphasis::good,
                       .line = listed({game.court, round_trip_text(game.round_trip)}),
                       .name = listed({name, address})});
    }
}

void FriendsScreen::show_name(Column& column) {
    const auto rename = [this](const std::string& text) {
        app_.settings.name = clean_name(text);
        own_name(app_.settings, means().random_bits);
    };
    column.text(tr("Your name"), Style::strong);
    column.field({tr("Your name"), clean_name(app_.settings.name), rename});
    column.text(tr("Other players see it. Empty it to draw a new one."), Style::small);
}

void FriendsScreen::change_court(int step) {
    hosted_ = court_to_host(hosted_.id, step, app_);
    court_picture_ = thumbnail_of(hosted_.court, app_);
    app_.sounds.push_back({Cue::menu});
}

void FriendsScreen::paste() {
    TextEntry entry(typed_, EntryKind::text);
    entry.edit({Action::paste}, *app_.clipboard);
    typed_ = entry.text();
    ++pastes_;
}

/// A browser has only the relay that its page came from.
std::string FriendsScreen::relay() const {
    if (const std::optional<Invitation>& server = means().server) return server->address;
    return app_.settings.relay.empty() ? "" : read_relay_address(app_.settings.relay);
}

void FriendsScreen::host() {
    or_explain(cannot_host, app_, [this] {
        app_.go(std::make_shared<MeetingScreen>(start_hosting(hosted_.court, relay(), app_), app_));
    });
}

/// A code alone is for the relay, or else for the only game on this network.
void FriendsScreen::join_as_typed() {
    if (typed_.empty()) {
        app_.notice = means().server ? tr("Type the code that your friend's game shows.")
                                     : tr("Type your friend's address, or paste their link.");
        return;
    }
    or_explain(cannot_join, app_, [this] {
        const Invitation invitation = read_invitation(typed_);
        if (means().server) return join(invitation_here(code_for(*means().server, invitation), app_));
        if (!invitation.address.empty()) return join(invitation);
        if (!app_.settings.relay.empty()) return join({relay(), invitation.code, true});
        if (!finder_) look_for_games(true);
        seeks_game_for_code_ = true;
    });
}

void FriendsScreen::join_the_only_game() {
    if (finder_ && finder_->games().size() == 1 && !code_in(typed_).empty())
        return join({address_to_type(*network_, finder_->games().front().address), code_in(typed_)});
    app_.notice = tr("Add the address to the code, choose a game from the list, or name a relay.");
}

void FriendsScreen::join(const Invitation& invitation) {
    or_explain(cannot_join, app_,
               [&] { app_.go(std::make_shared<MeetingScreen>(start_joining(invitation, app_), app_)); });
}

}  // namespace pong
