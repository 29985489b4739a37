#include "ui/title_screen.hpp"

#include "storage/text.hpp"
#include "ui/block_text.hpp"
#include "ui/court_picture.hpp"
#include "ui/record_keeping.hpp"

namespace pong {
namespace {

enum class TitleRow { play, court, opponent, lesson, replays, settings, quit };

constexpr std::array opponents{Who::easy, Who::normal, Who::hard, Who::expert, Who::human};

bool has_two_paddles(const CourtEntry& entry) {
    return entry.court && entry.court->world.paddles[Player::one] && entry.court->world.paddles[Player::two];
}

std::string opponent_name(Who who) {
    const std::string_view name = who == Who::human ? "second player" : who_names[who];
    return upper_case(name.substr(0, 1)) + std::string(name.substr(1));
}

}  // namespace

TitleScreen::TitleScreen(Shell& shell) {
    read_courts(shell);
    start_demo(shell);
}

Next TitleScreen::handle(const Command& command, Shell& shell) {
    if (command.action == Action::back) menu_.select(static_cast<std::size_t>(TitleRow::quit));
    if (command.action == Action::pause && shell.controls.last_device() == Device::pad) return play(shell);
    const std::optional<Choice> choice = menu_.handle(command, items(shell));
    if (!choice) return Stay{};

    const auto row = static_cast<TitleRow>(choice->item);
    if (row == TitleRow::lesson) return OpenLesson{};
    if (row == TitleRow::replays) return OpenReplayList{};
    if (row == TitleRow::settings) return OpenSettings{};
    if (row == TitleRow::quit) return Quit{};
    if (choice->step == 0) return play(shell);
    if (row == TitleRow::court) {
        read_courts(shell);
        court_ = cycled(court_, choice->step, courts_.size());
        shell.settings.court = chosen().id;
        start_demo(shell);
    } else {
        const auto place = static_cast<std::size_t>(std::ranges::find(opponents, shell.settings.opponent) -
                                                    opponents.begin());
        shell.settings.opponent = opponents.at(cycled(place, choice->step, opponents.size()));
    }
    shell.sounds.push_back({Cue::menu});
    return Stay{};
}

/// The files are read afresh each time, so that a court can be edited while the game is open.
void TitleScreen::read_courts(const Shell& shell) {
    courts_ = list_courts(shell.profile.folder("courts"));
    const auto found = std::ranges::find(courts_, shell.settings.court, &CourtEntry::id);
    court_ = found == courts_.end() ? 0 : static_cast<std::size_t>(found - courts_.begin());
}

void TitleScreen::start_demo(Shell& shell) {
    demo_.reset();
    if (const std::optional<Court>& court = chosen().court)
        demo_.emplace(Setup{*court, {{Who::hard, Who::hard}}, shell.new_seed()});
    while (demo_ && demo_->match().phase == Phase::waiting) demo_->tick({});
}

Next TitleScreen::play(Shell& shell) {
    read_courts(shell);
    start_demo(shell);
    const std::optional<Court>& court = chosen().court;
    if (!court) return Stay{};
    return OpenGame{person_against(shell.settings.opponent, *court, shell.new_seed())};
}

void TitleScreen::tick(Shell& shell) {
    if (demo_) demo_->tick({});
    if (demo_ && demo_->is_still()) start_demo(shell);
}

double TitleScreen::pace(const Shell& shell) const {
    return demo_ && !shell.settings.reduced_motion ? demo_->court().pace : 0;
}

std::vector<MenuItem> TitleScreen::items(const Shell& shell) const {
    const std::optional<Court>& court = chosen().court;
    const auto has_its_name = [&](const CourtEntry& entry) {
        return entry.court && entry.court->name == court->name;
    };
    const bool is_name_its_own = court && &*std::ranges::find_if(courts_, has_its_name) == &chosen();
    const bool has_opponent = has_two_paddles(chosen());
    return {
        {"Play"},
        {"Court", is_name_its_own ? court->name : text_of(path_from(chosen().id).filename()), true},
        {"Opponent", has_opponent ? opponent_name(shell.settings.opponent) : "None", has_opponent},
        {"Physics lesson"},
        {"Replays"},
        {"Settings"},
        {"Quit"},
    };
}

void TitleScreen::draw(Canvas& canvas, const Shell& shell, double blend) const {
    const Palette& palette = canvas.palette;
    if (demo_)
        draw_court(canvas, demo_->scene(blend), View::fit(demo_->court()), shell.settings, Detail::bare);
    canvas.veil(0.65);
    draw_block_text(canvas, "PONG", {640, 90}, 24, palette.bright, Align::centre);
    canvas.rect({{388, 236}, {892, 572}}, faded(palette.background, 0.7), 12);
    menu_.draw(canvas, items(shell));
    if (const std::optional<Court>& court = chosen().court) {
        canvas.paragraph(court->description, {640, 592}, 1100, {18, palette.quiet, Align::centre}, 2);
        const Record record = shell.profile.record(chosen().record_key);
        canvas.text(describe_record(*court, record, shell.settings.opponent), {640, 30},
                    {18, palette.quiet, Align::centre});
    } else {
        canvas.paragraph(chosen().error, {640, 588}, 1200, {16, palette.bad, Align::centre}, 3);
    }
}

std::vector<Hint> TitleScreen::hints(const Shell& shell) const {
    const bool starts = static_cast<TitleRow>(menu_.selected()) <= TitleRow::opponent;
    return {menu_hint(Axis::y, "choose"), menu_hint(Axis::x, "change"),
            hint(shell, Action::confirm, starts ? "start" : "select"),
            hint(shell, Action::mute, shell.settings.muted ? "unmute" : "mute"),
            hint(shell, Action::fullscreen, "full screen")};
}

}  // namespace pong
