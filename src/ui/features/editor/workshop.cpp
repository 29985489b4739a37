#include "ui/features/editor/workshop.hpp"

#include <utility>

#include "storage/courts/game_key.hpp"
#include "ui/features/editor/brush.hpp"

namespace pong::editor {
namespace {

constexpr std::size_t most_undos = 500;

Court court_without_pieces(Tree file) {
    for (const std::string_view key : kind_keys.values) file.erase(key);
    file.erase("goal");
    Tree bare;
    bare.set("size", file["size"]);
    Tree bare_in_place = bare;
    bare_in_place.set("place", file["place"]);
    for (const Tree& simpler : {file, bare_in_place, bare}) {
        if (const std::optional<Court> court = judge_court(simpler).court) return *court;
    }
    bare.set("size", Tree::of(Vec2{1200, 600}));
    return judge_court(bare).court.value();
}

/// A wall whose twin would lie over other bricks only fills the gaps between them.
Tree with_twins(Tree file, double grid) {
    const Tree before = file;
    const auto is_taken = [&](const Barrier& brick) {
        return brick_at(before, brick.box.centre()) != no_brick;
    };
    for (const PieceId id : pieces_in(before)) {
        if (id.kind != Kind::bricks ||
            std::ranges::none_of(bricks_of(mirrored(before, piece_in(before, id))), is_taken))
            put_with_twin(file, id, piece_in(before, id));
    }
    for (const Tree& wall : before["bricks"].parts) mirror_bricks(file, wall, grid);
    return file;
}

/// Solid ones do not count.
bool has_bricks(const Tree& file) {
    return std::ranges::any_of(pieces_in(file), [&](PieceId id) {
        return std::ranges::any_of(shapes_of(file, id), [](const Barrier& shape) { return shape.hits > 0; });
    });
}

/// A player who is alone with bricks is meant to clear them. So that task comes with the first and goes with
/// the last.
void fit_task_to_bricks(const Tree& before, Tree& after) {
    if (has_bricks(before) == has_bricks(after)) return;
    if (!has_bricks(after) && after["goal.task"].text == "clear") after.erase("goal");
    if (!has_bricks(after) || after["goal"] || after["rules.kind"].text != "survival") return;
    after.set("goal.task", Tree::of("clear"));
    after.set("goal.lives", Tree::of(3));
    complete_goal(after);
}

/// The limits for gold and silver change no game, so a trial outlives them.
std::string key_for_trial(Court court) {
    if (court.goal) court.goal->gold = court.goal->silver = 0;
    return game_key(court);
}

}  // namespace

void complete_goal(Tree& file) {
    if (!file["goal.task"]) return file.erase("goal");
    const auto supply = [&](std::string_view path, const Tree& value) {
        if (!file[path]) file.set(path, value);
    };
    if (file["goal.task"].text == "score") supply("goal.score", Tree::of(10));
    supply("goal.within", Tree::of("seconds"));
    supply("goal.gold", Tree::of(30));
    supply("goal.silver", Tree::of(60));
}

Workshop::Workshop(CourtDraft opened) : draft(std::move(opened)), grid(grid_of(draft.file)) {
    const bool is_empty = pieces_in(file()).empty();
    is_mirrored_ = file()["paddle2"] && with_twins(file(), grid) == file();
    if (is_empty) tool = file()["paddle2"] ? Tool::ramp : Tool::bricks;
    reconsider();
    is_kept = true;
}

std::optional<PieceId> Workshop::faulty_piece() const {
    const KeyMistake& mistake = verdict_.mistake;
    const auto kind = std::ranges::find(kind_keys.values, mistake.key.substr(0, mistake.key.find('.')));
    if (!mistake.entry || kind == kind_keys.values.end()) return std::nullopt;
    return PieceId{static_cast<Kind>(kind - kind_keys.values.begin()), *mistake.entry};
}

void Workshop::change(Tree file, const std::string& gesture) {
    fit_task_to_bricks(draft.file, file);
    if (file == draft.file) return;
    if (gesture.empty() || gesture != gesture_) remember();
    gesture_ = gesture;
    if (mirror_axis(file) != mirror_axis(draft.file)) is_mirrored_ = false;  // the twins are twins no more
    draft.file = std::move(file);
    reconsider();
}

void Workshop::change_piece(Tree file, PieceId id, const Tree& piece, const std::string& gesture) {
    if (is_mirrored_) {
        id = put_with_twin(file, id, piece);
    } else {
        put_piece(file, id, piece);
    }
    change(std::move(file), gesture);
    selected = piece ? std::optional(id) : std::nullopt;
}

void Workshop::toggle_mirror() {
    remember();
    is_mirrored_ = !is_mirrored_;
    if (!is_mirrored_) return;
    draft.file = with_twins(file(), grid);
    reconsider();
}

void Workshop::remember() {
    if (past_.size() == most_undos) past_.erase(past_.begin());
    past_.push_back({draft.file, is_mirrored_, selected});
    future_.clear();
    end_gesture();
}

void Workshop::step_between(std::vector<Moment>& from, std::vector<Moment>& to) {
    if (from.empty()) return;
    Moment& moment = to.emplace_back(std::move(from.back()));
    from.pop_back();
    std::swap(moment.file, draft.file);
    std::swap(moment.is_mirrored, is_mirrored_);
    std::swap(moment.selected, selected);
    end_gesture();
    reconsider();
}

void Workshop::reconsider() {
    is_kept = false;
    if (selected && !piece_in(file(), *selected)) selected.reset();
    verdict_ = judge_court(file());
    const std::optional<Court>& court = verdict_.court;
    preview_.emplace(court ? *court : court_without_pieces(file()), 1);

    const std::string game = court ? key_for_trial(*court) : "";
    if (std::exchange(tried_game_, game) == game) return;
    trial.reset();
    if (court) trial.emplace(*court);
}

}  // namespace pong::editor
