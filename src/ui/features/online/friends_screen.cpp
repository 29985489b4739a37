#include "ui/features/online/friends_screen.hpp"

#include <stdexcept>

#include "ui/features/online/friends.hpp"
#include "ui/features/online/meeting_screen.hpp"
#include "ui/features/online/online_words.hpp"
#include "ui/menus/chosen_game.hpp"
#include "ui/play/thumbnail.hpp"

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

/// Shows what goes wrong in `act` as the `{reason}` in a notice.
void or_explain(std::string_view sentence, AppState& app, const Act& act) {
    try {
        act();
    } catch (const std::runtime_error& error) {
        app.notice = tr(sentence, {{"reason", error.what()}});
    }
}

constexpr std::string_view cannot_join = to_tr("Cannot join: {reason}");

}  // namespace

FriendsScreen::FriendsScreen(AppState& app)
    : Screen(app),
      hosted_(court_to_host(app.settings.court, 0, app)),
      court_picture_(thumbnail_of(hosted_.court, app)) {}

void FriendsScreen::enter() {
    or_explain(to_tr("Cannot look for games: {reason}"), app_, [this] {
        network_ = app_.features.of<OnlineMeans>().open_network();
        finder_.emplace(network_);
    });
}

void FriendsScreen::tick() {
    now_ += tick_seconds;
    if (finder_) finder_->update(now_);
}

void FriendsScreen::show(Page& page, double /*blend*/) {
    page.start_view(std::to_string(pastes_));  // so that each paste brings the focus to Join
    const auto here_and_joining = [&](Column& column) {
        column.text(tr("On this device"), Style::strong);
        column.button({.label = tr("Play here, side by side"),
                       .press = [this] { play_together(app_); },
                       .emphasis = Emphasis::primary});
        column.space(margin_of(page.canvas) / 2);
        show_joining(column);
    };
    page.split(page.frame(tr("Friends"), go_back()), here_and_joining,
               [&](Column& column) { show_hosting(column); });
}

void FriendsScreen::show_joining(Column& column) {
    column.text(tr("Join a friend online"), Style::strong);
    if (!finder_ || finder_->games().empty()) {
        const Box box = column.take(height_of(column.page, Button{.label = " ", .line = " "}, column.width));
        column.canvas.outline(box, column.canvas.palette.lines, rounding, 1);
        draw_text(column.canvas, tr("No game on this network so far"), grown(box, {-spacing, 0}),
                  styled(column.canvas, Style::small, Align::centre));
    } else {
        for (const FoundGame& game : finder_->games()) {
            const std::string address = address_to_type(*network_, game.address);
            column.button({.label = game.name,
                           .press =
                               [this, address] {
                                   join({address, code_in(typed_)});
                               },
                           .emphasis = Emphasis::good,
                           .line = listed({game.court, round_trip_text(game.round_trip)}),
                           .name = listed({game.name, address})});
        }
    }
    column.text(app_.settings.relay.empty() ? tr("Or type an address, a code or both")
                                            : tr("Or type an address, or a code at your relay"),
                Style::small);
    const Act join_typed = [this] { join_as_typed(); };
    column.field(
        {tr("Address or code"), typed_, [this](const std::string& text) { typed_ = text; }, join_typed});
    column.buttons({{tr("Paste"), [this] { paste(); }, Action::paste},
                    {.label = tr("Join"), .press = join_typed, .is_first = pastes_ > 0}});
}

void FriendsScreen::show_hosting(Column& column) {
    column.text(tr("Host online"), Style::strong);
    if (!is_compact(column.canvas)) {  // or it would push the button out of sight
        const Box picture = column.take(std::min(0.55 * column.width, 0.42 * column.canvas.size.y));
        draw_panel(column.canvas, picture);
        if (column.page.shows(picture)) court_picture_(column.canvas, picture);
    }
    column.choice({tr("Court"), hosted_.court.name, [this](int step) { change_court(step); },
                   length_of_game(hosted_.court)});
    column.text(tr("Through a relay, if you have one"), Style::small);
    column.field({tr("Relay address"), app_.settings.relay,
                  [this](const std::string& text) { app_.settings.relay = text; }, [this] { host(); }});
    column.button({tr("Host a game"), [this] { host(); }});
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

void FriendsScreen::host() {
    or_explain(to_tr("Cannot host: {reason}"), app_, [this] {
        app_.go(
            std::make_shared<MeetingScreen>(start_hosting(hosted_.court, app_.settings.relay, app_), app_));
    });
}

/// A code alone is for the relay, or else for the only game that was found.
void FriendsScreen::join_as_typed() {
    if (typed_.empty()) {
        app_.notice = tr("Type your friend's address, or paste their invitation.");
        return;
    }
    or_explain(cannot_join, app_, [this] {
        const Invitation invitation = read_invitation(typed_);
        if (!invitation.address.empty()) return join(invitation);
        if (!app_.settings.relay.empty()) return join({app_.settings.relay, invitation.code, true});
        if (finder_ && finder_->games().size() == 1)
            return join({address_to_type(*network_, finder_->games().front().address), invitation.code});
        app_.notice = tr("Add the address to the code, choose a game from the list, or name a relay.");
    });
}

void FriendsScreen::join(const Invitation& invitation) {
    or_explain(cannot_join, app_,
               [&] { app_.go(std::make_shared<MeetingScreen>(start_joining(invitation, app_), app_)); });
}

}  // namespace pong
