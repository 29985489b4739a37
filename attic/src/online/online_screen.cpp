#include "ui/features/online/online_screen.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "storage/text.hpp"
#include "ui/features/online/panels.hpp"
#include "ui/features/tour/stage_picture.hpp"
#include "ui/widgets/buttons.hpp"
#include "ui/widgets/card.hpp"

namespace pong {
namespace {

constexpr std::size_t games_shown = 3;

/// The code, if only a code was typed. A machine's name may have eight letters too.
std::string code_in(const std::string& typed) {
    try {
        const Invitation invitation = read_invitation(typed);
        return invitation.address.empty() ? invitation.code : "";
    } catch (const BadInput&) {
        return "";
    }
}

/// Errors are worded to follow the program's name in a terminal.
std::string as_sentence(const std::string& error) {
    return upper_case(error.substr(0, 1)) + error.substr(1) + (error.ends_with('.') ? "" : ".");
}

}  // namespace

OnlineScreen::OnlineScreen(const AppState& app)
    : hosted_(court_to_host(app.settings.court, 0, app)), relay_(app.settings.relay) {}

Navigation OnlineScreen::enter(AppState& app) {
    try {
        network_ = app.open_network(0);
        finder_.emplace(network_);
    } catch (const std::runtime_error& error) {
        trouble_ = as_sentence(error.what());
        is_trouble_with_hosting_ = false;
    }
    return Stay{};
}

/// The selection stays with its game as others come and go.
void OnlineScreen::keep_up(double seconds, AppState& /*app*/) {
    now_ += seconds;
    finder_->update(now_);
    const std::vector<FoundGame> before = std::exchange(games_, finder_->games());
    first_game_shown_ = std::min(first_game_shown_, games_.size() - std::min(games_.size(), games_shown));
    if (selected_.part != Part::game) return;
    const auto same = std::ranges::find(games_, before.at(selected_.game).id, &FoundGame::id);
    select(same == games_.end() ? Place{Part::join}
                                : Place{Part::game, static_cast<std::size_t>(same - games_.begin())});
}

std::vector<OnlineScreen::Place> OnlineScreen::places() const {
    std::vector<Place> all{{Part::host}, {Part::court}, {Part::relay}};
    for (std::size_t game = 0; game < games_.size(); ++game) all.push_back({Part::game, game});
    all.insert(all.end(), {{Part::address}, {Part::join}, {Part::paste}});
    return all;
}

/// Nothing for a game that is scrolled out of sight.
std::optional<Box> OnlineScreen::box_of(const Place& place) const {
    switch (place.part) {
        case Part::host: return row_of(left_panel, 164, 52);
        case Part::court: return row_of(left_panel, 230, 48);
        case Part::relay: return row_of(left_panel, 482, 52);
        case Part::address: return row_of(right_panel, 418, 52);
        case Part::join: return card_box(row_of(right_panel, 482, 52), 0, 2);
        case Part::paste: return card_box(row_of(right_panel, 482, 52), 1, 2);
        case Part::game: break;
    }
    if (place.game < first_game_shown_ || place.game >= first_game_shown_ + games_shown) return std::nullopt;
    return row_of(right_panel, 200 + 56 * static_cast<double>(place.game - first_game_shown_), 50);
}

void OnlineScreen::select(const Place& place) {
    selected_ = place;
    if (place.part != Part::game) return;
    const std::size_t earliest = place.game + 1 - std::min(place.game + 1, games_shown);
    first_game_shown_ = std::clamp(first_game_shown_, earliest, place.game);
}

Navigation OnlineScreen::handle(const Command& command, AppState& app) {
    const Action action = command.action;
    if (action == Action::back) return GoBack{};
    if (action != Action::point && action != Action::release && action != Action::interrupt) trouble_.clear();
    const Place before = selected_;
    if (is_move(action)) move(action, app);
    if (action == Action::paste && selected_.part != Part::relay) select({Part::address});
    const bool is_clicked = point_at(command) && action == Action::press;

    const bool is_on_field = selected_.is_field();
    if (is_on_field) selected_field().handle(command, app);
    // The one button may be a letter, and must pass over a field. A click or Enter then starts the typing.
    const bool was_typing = is_typing_ && selected_ == before;
    const bool starts_typing = is_clicked || command.key == Key::enter || !app.settings.one_button;
    is_typing_ = is_on_field && (was_typing || starts_typing);
    if (is_on_field && (is_clicked || is_typing_ != was_typing)) return Stay{};

    if (is_clicked && selected_.part == Part::court) {
        change_court(command.at.x < left_panel.centre().x ? -1 : 1, app);
        return Stay{};
    }
    return is_clicked || action == Action::confirm ? choose(app) : Stay{};
}

/// Whether the pointer is on something. Only a click takes the selection into a field, or out of one.
bool OnlineScreen::point_at(const Command& command) {
    if (command.action != Action::press && (command.action != Action::point || is_typing_)) return false;
    for (const Place& place : places()) {
        if (place.is_field() && command.action == Action::point) continue;
        if (const std::optional<Box> box = box_of(place); box && contains(*box, command.at)) {
            select(place);
            return true;
        }
    }
    return false;
}

/// Up and down go through everything. Left and right go across, but for the court and in a field with text.
void OnlineScreen::move(Action action, AppState& app) {
    const int step = action == Action::up || action == Action::left ? -1 : 1;
    const Part part = selected_.part;
    if (action == Action::up || action == Action::down || app.settings.one_button) {
        const std::vector<Place> all = places();
        const auto index = static_cast<std::size_t>(std::ranges::find(all, selected_) - all.begin());
        select(all.at(cycled(index, step, all.size())));
    } else if (part == Part::court) {
        change_court(step, app);
    } else if (selected_.is_field() && !selected_field().text().empty()) {
        selected_field().move_caret(step);
    } else if (part == Part::host || part == Part::relay) {
        select({games_.empty() || part == Part::relay ? Part::address : Part::game});
    } else if (part == (step > 0 ? Part::join : Part::paste)) {
        select({step > 0 ? Part::paste : Part::join});
    } else {
        select({Part::host});
    }
}

void OnlineScreen::change_court(int step, AppState& app) {
    hosted_ = court_to_host(hosted_.id, step, app);
    app.sounds.push_back({Cue::menu});
}

Navigation OnlineScreen::choose(AppState& app) {
    if (selected_.part == Part::court) {
        change_court(1, app);
    } else if (selected_.part == Part::paste) {
        address_.handle({Action::paste}, app);
        select({Part::join});
    } else {
        return meet(app);
    }
    return Stay{};
}

Navigation OnlineScreen::meet(AppState& app) {
    const bool is_hosting = selected_.part == Part::host || selected_.part == Part::relay;
    app.settings.relay = relay_.text();
    try {
        const std::shared_ptr<Screen> screen =
            meeting_screen(is_hosting ? start_hosting(hosted_.court, relay_.text(), app)
                                      : start_joining(typed_invitation(), app));
        finder_.reset();
        network_.reset();
        games_.clear();
        if (selected_.part == Part::game) select({Part::join});
        return screen;
    } catch (const std::runtime_error& error) {
        trouble_ = as_sentence(error.what());
        is_trouble_with_hosting_ = is_hosting;
        return Stay{};
    }
}

/// A code alone is for the chosen game, or else for the relay, or else for the only game that was found.
Invitation OnlineScreen::typed_invitation() const {
    const auto address_of = [&](const FoundGame& game) { return address_to_type(*network_, game.address); };
    if (selected_.part == Part::game)
        return {address_of(games_.at(selected_.game)), code_in(address_.text())};
    if (address_.text().empty()) throw BadInput("Type your friend's address, or paste their invitation.");
    Invitation invitation = read_invitation(address_.text());
    if (!invitation.address.empty()) return invitation;
    if (!relay_.text().empty()) return {relay_.text(), invitation.code, true};
    if (games_.size() == 1) return {address_of(games_.front()), invitation.code};
    throw BadInput("Add the address to the code, choose a game above, or name a relay on the left.");
}

void OnlineScreen::draw(Canvas& canvas, const AppState& /*app*/, double /*blend*/) const {
    const Palette& palette = canvas.palette;
    const auto box = [&](Part part) { return box_of({part}).value(); };
    draw_online_panels(canvas, "Host", "Join");
    draw_button(canvas, box(Part::host), "Host a game", focus_on({Part::host}));
    draw_button(canvas, box(Part::court), "‹ " + shortened(hosted_.court.name, 32) + " ›",
                focus_on({Part::court}));
    const Box picture{{box(Part::court).low.x, 292}, {box(Part::court).low.x + 264, 424}};
    canvas.rect(picture, palette.background, 8);
    draw_miniature(canvas, hosted_.court, grown(picture, -6));
    canvas.text(length_of_game(hosted_.court), {picture.high.x + 24, picture.centre().y},
                {20, palette.quiet});
    draw_caption(canvas, left_panel, 460, "Through a relay, if you have one");
    relay_.draw(canvas, box(Part::relay), "No relay", focus_on({Part::relay}));

    draw_games(canvas);
    draw_caption(canvas, right_panel, 396,
                 relay_.text().empty() ? "Or type an address, a code or both"
                                       : "Or type an address, or a code at your relay");
    address_.draw(canvas, box(Part::address), "", focus_on({Part::address}));
    draw_button(canvas, box(Part::join), "Join the game", focus_on({Part::join}));
    draw_button(canvas, box(Part::paste), "Paste", focus_on({Part::paste}));
    const Box room = row_of(is_trouble_with_hosting_ ? left_panel : right_panel, 560, 0);
    canvas.paragraph(trouble_, room.low, room.size().x, {18, palette.bad}, 3);
}

void OnlineScreen::draw_games(Canvas& canvas) const {
    const Palette& palette = canvas.palette;
    draw_caption(canvas, right_panel, 178,
                 games_.size() > games_shown
                     ? fmt::format("On this network: {} games, ↑ ↓ for more", games_.size())
                     : "On this network");
    if (games_.empty())
        canvas.text("No game so far", {right_panel.centre().x, 280}, {20, palette.quiet, Align::centre});
    for (std::size_t index = 0; index < games_.size(); ++index) {
        const std::optional<Box> row = box_of({Part::game, index});
        if (!row) continue;
        const FoundGame& game = games_[index];
        const double y = row->centre().y;
        if (selected_ == Place{Part::game, index})
            canvas.rect(grown(*row, 2), palette.players[Player::one], 9);
        canvas.rect(*row, palette.background, 7);
        canvas.text(shortened(game.name, 17), {row->low.x + 18, y}, {20, palette.bright});
        canvas.text(shortened(game.court, 15), {row->low.x + 240, y}, {20, palette.quiet});
        canvas.text(round_trip_text(game.round_trip), {row->high.x - 18, y},
                    {20, palette.good, Align::right});
    }
}

std::vector<Hint> OnlineScreen::hints(const AppState& app) const {
    std::vector<Hint> row{
        {"↑ ↓ ← →", "choose"}, hint(app, Action::confirm, "select"), {"Ctrl+V", "paste", Action::paste}};
    if (is_typing_) row.push_back({"Delete", "clear", Action::remove});
    row.push_back(hint(app, Action::back, "back"));
    return row;
}

}  // namespace pong
