#include "ui/features/share/share_screen.hpp"

#include <utility>

#include "storage/languages/court_words.hpp"
#include "storage/links/page_address.hpp"
#include "storage/profile/player_name.hpp"
#include "ui/features/editor/editor.hpp"
#include "ui/features/replay/replays.hpp"
#include "ui/features/share/challenge.hpp"
#include "ui/features/share/poster.hpp"
#include "ui/features/share/share.hpp"
#include "ui/kit/qr_code.hpp"
#include "ui/play/demo.hpp"

namespace pong {
namespace {

constexpr EnumTable<Shared, std::string_view> shared_labels{
    {to_tr("Challenge"), to_tr("Court"), to_tr("Replay")}};
constexpr EnumTable<Shared, std::string_view> shared_headings{
    {to_tr("Challenge a friend"), to_tr("Send this court"), to_tr("Send this replay")}};

std::string address_for_links(const AppState& app) {
    const std::string address = page_address(app.settings);
    return address.empty() ? app.features.of<OwnPage>().address : address;
}

}  // namespace

ShareScreen::ShareScreen(Court court, AppState& app)
    : Screen(app), court_(std::move(court)), thumbnail_(thumbnail_of(court_, app)) {}

ShareScreen::ShareScreen(std::shared_ptr<RecordedGame> game, Shared first, AppState& app)
    : ShareScreen(game->court(), app) {
    game_ = std::move(game);
    shared_ = first;
    if (first == Shared::challenge) challenge_ = challenge_from(*game_);
}

void ShareScreen::choose(Shared shared) {
    shared_ = shared;
    try {
        make_link();
    } catch (const BadInput& error) {
        link_.clear();
        refusal_ = error.what();
    }
    qr_code_ = link_.empty() || link_.starts_with('#') ? Picture{} : qr_picture(link_);
}

void ShareScreen::make_link() {
    const std::string address = address_for_links(app_);
    if (shared_ == Shared::replay) {
        link_ = replay_link_text(game_->replay(), address).value_or("");
        refusal_ =
            tr("This replay is too long for a link, so it is saved as a file. Your friend drops that on "
               "their Pong.");
        if (link_.empty() && !std::exchange(has_saved_replay_, true)) save_button(game_, app_).press();
        return;
    }
    Link link = link_to(court_);
    if (challenge_ && shared_ == Shared::challenge) {
        challenge_->name = own_name(app_.settings, [this] { return app_.seeds.next(); });
        link.challenge = challenge_;
    }
    link_ = link_text(link, address);
}

void ShareScreen::show(Page& page, double /*blend*/) {
    const Box room = page.frame(tr(shared_headings[shared_]), go_back());
    show_poster(page, room,
                {.picture = qr_code_ ? qr_code_ : thumbnail_,
                 .aspect = qr_code_ ? 1 : 1.8,
                 .words = [this](Column& column) { show_words(column); },
                 .controls = [this](Column& column) { show_controls(column); }});
    page.announce(listed({tr(shared_headings[shared_]), tr_court(court_, court_.name), advice()}));
}

std::string ShareScreen::advice() const {
    if (link_.empty()) return refusal_;
    if (link_.starts_with('#'))
        return tr(
            "This copy knows no web page, so your friend needs Pong. They open it, and paste the link with "
            "Ctrl+V or Cmd+V.");
    return qr_code_ ? tr("Point a phone at it, or send the link. Your friend needs nothing installed.")
                    : tr("Send the link. Your friend needs nothing installed.");
}

void ShareScreen::show_words(Column& column) const {
    const Palette& palette = column.canvas.palette;
    const bool is_small = is_compact(column.canvas);
    const bool is_challenge = challenge_ && shared_ == Shared::challenge;
    const std::string figure = is_challenge ? describe_challenge(court_, *challenge_) : "";
    column.text(listed({tr_court(court_, court_.name), figure}), is_small ? Style::strong : Style::heading,
                palette.accent);
    column.text(advice(), is_small ? Style::small : Style::body, palette.bright);
    if (link_.size() > most_chat_characters)
        column.text(
            tr("The link has {count} characters, and chat programs may cut it. An email keeps it whole.",
               {{"count", std::ssize(link_)}}),
            Style::small, palette.bad);
    if (is_challenge) column.text(tr("It carries your name. Figures are taken on trust."), Style::small);
}

void ShareScreen::show_controls(Column& column) {
    std::vector<Button> kinds;
    for (const Shared kind : {Shared::challenge, Shared::court, Shared::replay}) {
        if (challenge_ || kind != Shared::challenge)
            kinds.push_back({tr(shared_labels[kind]), [this, kind] { choose(kind); }, Action::none,
                             kind == shared_ ? Emphasis::chosen : Emphasis::plain});
    }
    if (game_) add_button_row(column.page, column.take(row_height(column.canvas)), kinds);
    if (challenge_ && shared_ == Shared::challenge) {
        column.field({tr("Your name"), challenge_->name, [this](const std::string& text) {
                          app_.settings.name = clean_name(text);
                          choose(shared_);
                      }});
    }
    const Act copy = [this] {
        app_.clipboard->write(link_);
        app_.notice = tr("The link is copied.");
    };
    column.button({tr("Copy link"), link_.empty() ? Act{} : copy, Action::copy, Emphasis::primary, "", true});
}

std::shared_ptr<Screen> screen_for_sharing(const Court& court, AppState& app) {
    return std::make_shared<ShareScreen>(court, app);
}

Button share_button(const std::shared_ptr<RecordedGame>& game, AppState& app) {
    const bool is_challenge = challenge_from(*game).has_value();
    if (is_challenge && game->features.of<Answering>().is_offered)
        return {tr("Edit this court"), [game, &app] { app.go(screen_for_editing(game->court(), app)); }};
    const Shared first = is_challenge ? Shared::challenge : Shared::court;
    return {is_challenge ? tr("Challenge") : tr("Share"),
            [game, first, &app] { app.go(std::make_shared<ShareScreen>(game, first, app)); }};
}

Button share_replay_button(const std::shared_ptr<RecordedGame>& game, AppState& app) {
    return {tr("Share"), [game, &app] { app.go(std::make_shared<ShareScreen>(game, Shared::replay, app)); }};
}

}  // namespace pong
