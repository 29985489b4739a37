// The editor's tools, and the panel that goes with the one in hand.

#include "storage/courts/brick_file.hpp"
#include "ui/features/editor/court_keys.hpp"
#include "ui/features/editor/editor_screen.hpp"
#include "ui/features/pieces/piece_picture.hpp"

namespace pong::editor {
namespace {

constexpr EnumTable<Tool, std::string_view> tool_labels{
    {to_tr_in("tool", "Block"), to_tr_in("tool", "Bricks"), to_tr_in("tool", "Ramp"),
     to_tr_in("tool", "Bumper"), to_tr_in("tool", "Portal"), to_tr_in("tool", "Disc"),
     to_tr_in("tool", "Select"), to_tr_in("tool", "Court"), to_tr_in("tool", "Goal")}};

constexpr EnumTable<Kind, std::string_view> kind_lines{
    {to_tr("A wall. It can move, or break when it is hit."), to_tr("Paint over a brick again to rub it out."),
     to_tr("A wall at any angle. Drag its ends."), to_tr("A round wall. It can kick the ball away."),
     to_tr("A ball that goes in at one end comes out at the other."),
     to_tr("A loose body that the ball knocks about.")}};

constexpr std::array brushes{Word{"1", to_tr("One hit")},    Word{"2", to_tr("Two hits")},
                             Word{"3", to_tr("Three hits")}, Word{"#", to_tr("Solid")},
                             Word{"B", to_tr("Extra ball")}, Word{"L", to_tr("Long paddle")},
                             Word{"F", to_tr("Fast shot")},  Word{".", to_tr("Rub out")}};

void draw_sample_brick(Canvas& canvas, const Box& box, char letter) {
    canvas.rect(grown(box, 2), canvas.palette.background, 5);
    if (const std::optional<Barrier> brick = brick_for(letter, {{}, box.size()}))
        draw_barrier(canvas, {box}, *brick, {.glows = false});
}

std::string describe_limits(Measure measure, MedalLimits limits) {
    constexpr std::array sentences{to_tr("Gold at {gold} returns and silver at {silver} are fair."),
                                   to_tr("Gold at {gold} seconds and silver at {silver} are fair."),
                                   to_tr("Gold at {gold} misses and silver at {silver} are fair.")};
    return tr(sentences.at(static_cast<std::size_t>(measure)),
              {{"gold", limits.gold}, {"silver", limits.silver}});
}

Tree with_limits(Tree file, MedalLimits limits) {
    file.set("goal.gold", Tree::of(limits.gold));
    file.set("goal.silver", Tree::of(limits.silver));
    if (file["goal.bronze"].number <= limits.silver) file.erase("goal.bronze");
    return file;
}

}  // namespace

std::vector<Button> EditorScreen::tool_buttons() {
    using enum Tool;
    std::vector<Button> buttons;
    for (const Tool tool : {select, block, bricks, ramp, bumper, portal, disc, court, goal}) {
        const Act take_up = [this, tool] {
            workshop_.tool = tool;
            if (tool != Tool::select) workshop_.selected.reset();
            const Device device = app_.controls.last_device();
            if (tool <= Tool::select && (device == Device::keyboard || device == Device::pad))
                board_.take_keys();
        };
        const bool is_in_hand = tool == workshop_.tool;
        buttons.push_back({.label = tr_in("tool", tool_labels[tool]),
                           .press = take_up,
                           .emphasis = is_in_hand ? Emphasis::primary : Emphasis::plain,
                           .is_first = is_in_hand});
    }
    return buttons;
}

std::string EditorScreen::advice() const {
    const Device device = app_.controls.last_device();
    const std::string confirm = key_for(app_, Action::confirm);
    if (board_.has_keys() && board_.is_holding())
        return tr("The arrows drag, and {key} lets go.", {{"key", confirm}});
    if (board_.has_keys())
        return tr("The arrows move the cursor. {key} places or picks up, and {back} goes to the buttons.",
                  {{"key", confirm}, {"back", key_for(app_, Action::back)}});
    if (device == Device::keyboard || device == Device::pad)
        return tr("Choose a tool with {key} to work on the court.", {{"key", confirm}});
    if (workshop_.tool == Tool::bricks) return tr("Drag across the court to paint bricks.");
    if (workshop_.tool < Tool::select) return tr("Press the court to place one. Drag a piece to move it.");
    return tr("Drag a piece, a paddle or the ball. Drag the ring to aim the dotted shot.");
}

void EditorScreen::show_settings(Column& column) {
    const Tool tool = workshop_.tool;
    if (const std::optional<PieceId> id = workshop_.selected; id && tool <= Tool::select)
        return show_piece(column, *id);
    if (tool == Tool::court) return show_court_settings(column);
    column.text(tr_in("tool", tool_labels[tool]), Style::strong);
    if (tool == Tool::goal) return show_keys(column, goal_keys(), workshop_);
    if (tool < Tool::select) column.text(tr(kind_lines[static_cast<Kind>(tool)]), Style::small);
    if (tool == Tool::bricks) return show_brush(column);
    column.toggle(tr("Snap to the grid"), workshop_.snaps);
}

void EditorScreen::show_piece(Column& column, PieceId id) {
    const auto replace = [this, id](const Tree& piece) {
        workshop_.change_piece(workshop_.file(), id, piece);
    };
    const Act turn = [this, id, replace] { replace(turned(piece_in(workshop_.file(), id), workshop_.grid)); };
    const Act copy = [this, id] {
        const Tree& file = workshop_.file();
        workshop_.change_piece(file, {id.kind, file[kind_keys[id.kind]].parts.size()},
                               copy_beside(file, piece_in(file, id), workshop_.grid));
    };
    const Act remove = [replace] { replace({}); };
    const bool is_round = id.kind == Kind::bumper || id.kind == Kind::disc;
    column.text(tr_in("tool", tool_labels[static_cast<Tool>(id.kind)]), Style::strong);
    column.buttons({{tr("Turn"), is_round ? Act{} : turn, Action::again},
                    {tr("Copy"), copy, Action::copy},
                    {tr("Delete"), remove, Action::remove}});
    column.page.on(Action::erase, remove);
    show_keys(column, piece_keys(id.kind), workshop_, id);
    show_place(column, workshop_, id);
}

void EditorScreen::show_brush(Column& column) {
    column.grid(brushes.size(), {60, least_target}, [&](std::size_t place, const Box& box) {
        const char letter = brushes.at(place).text.front();
        add_button(column.page, box,
                   {.press = [this, letter] { workshop_.brush = letter; },
                    .emphasis = letter == workshop_.brush ? Emphasis::chosen : Emphasis::plain,
                    .name = tr(brushes.at(place).label)});
        draw_sample_brick(column.canvas, at_most(box, {44, 26}), letter);
    });
    const auto in_hand =
        std::ranges::find(brushes, workshop_.brush, [](const Word& brush) { return brush.text.front(); });
    column.text(tr(in_hand->label), Style::body, Align::centre);
}

void EditorScreen::show_court_settings(Column& column) {
    const std::vector<KeyGroup>& groups = court_key_groups();
    std::vector<Button> tabs;
    for (std::size_t place = 0; place < groups.size(); ++place)
        tabs.push_back({tr(groups[place].label), [this, place] { key_group_ = place; }, Action::none,
                        place == key_group_ ? Emphasis::chosen : Emphasis::plain});
    column.buttons(tabs);
    show_keys(column, groups[key_group_].keys, workshop_);
    if (key_group_ > 0) return;

    const Act discard = [this] {
        forget_draft(workshop_.draft);
        workshop_.is_kept = true;
        app_.go(GoBack{});
    };
    column.button({tr("Discard this draft"), [this, discard] {
                       app_.go(Question{tr("Discard all that you have not saved?"), tr("Discard"), discard});
                   }});
}

void EditorScreen::show_trial(Column& column) {
    const std::optional<Trial>& trial = workshop_.trial;
    if (!trial) return;
    const Palette& palette = column.canvas.palette;
    const std::vector<std::string> lines = trial->describe();
    const Colour mood = trial->count_finished() > 0 ? palette.good : palette.bad;
    column.text(trial->is_over() ? tr("The computer tried it") : tr("The computer is trying it"),
                Style::strong);
    column.text(lines.front(), Style::small,
                trial->is_over() && trial->count_played() > 0 ? mood : palette.quiet);
    std::string rest = lines.size() > 1 ? lines.back() : "";

    const std::optional<MedalLimits> limits = trial->fair_limits();
    const std::optional<Goal>& goal = workshop_.preview().court().goal;
    if (limits && goal) rest += " " + describe_limits(goal->measure, *limits);
    column.text(rest, Style::small);
    if (limits && goal && (goal->gold != limits->gold || goal->silver != limits->silver))
        column.button({tr("Use these medals"),
                       [this, fair = *limits] { workshop_.change(with_limits(workshop_.file(), fair)); }});
}

}  // namespace pong::editor
