// Turns a line of court_keys.cpp into a control.

#include <fmt/format.h>

#include "storage/text.hpp"
#include "ui/features/editor/court_keys.hpp"

namespace pong::editor {
namespace {

/// A track comes and goes with its period, and at first runs up or down, wherever there is more room.
void complete_piece(Tree& piece, const Workshop& workshop) {
    if (!piece["hits"]) piece.erase("gives");
    if (!piece["period"]) return piece.erase("moves_to");
    const Vec2 centre = centre_of(piece);
    const double way = centre.y > workshop.file()["size"].pair().y / 2 ? -1 : 1;
    if (!piece["moves_to"])
        piece.set("moves_to",
                  Tree::of(snapped(centre + Vec2{0, 6 * way * workshop.grid}, workshop.grid / 40)));
}

/// The other paddle's key, if the two can be alike. Otherwise it is the same key.
std::string twin_of(std::string_view path) {
    const std::size_t dot = path.find('.');
    if (!path.starts_with("paddle") || dot == std::string_view::npos || path.ends_with("side"))
        return std::string(path);
    return (path.starts_with("paddle1") ? "paddle2" : "paddle1") + std::string(path.substr(dot));
}

/// One key of the file or of a piece. A control keeps a copy.
struct Binding {
    Workshop& workshop;
    CourtKey key;
    std::optional<PieceId> piece;

    const Tree& table() const { return piece ? piece_in(workshop.file(), *piece) : workshop.file(); }
    const Tree& value() const { return table()[key.path]; }

    void set(Tree value) const {
        if (piece && !table()) return;  // it was deleted while its slider was held
        Tree changed = table();
        for (const std::string_view stale : key.resets) changed.erase(stale);
        if (workshop.is_mirrored() && changed["paddle1"] && changed["paddle2"])
            changed.set(twin_of(key.path), value);
        changed.set(key.path, std::move(value));
        const bool slides = std::holds_alternative<Amount>(key.kind);
        const std::string gesture =
            slides ? fmt::format("{} {} {}", key.path, key.label, piece.value_or(PieceId{}).index) : "";
        if (!piece) {
            complete_goal(changed);
            if (key.path == "size") follow_new_size(changed, table()["size"].pair(), workshop.is_mirrored());
            return workshop.change(std::move(changed), gesture);
        }
        complete_piece(changed, workshop);
        workshop.change_piece(workshop.file(), *piece, changed, gesture);
    }
};

void show_control(Column& column, const Binding& binding, const Amount& amount) {
    const Tree& given = binding.value();
    const Vec2 usual = amount.loaded != nullptr ? amount.loaded(binding.workshop.preview().court())
                                                : Vec2{amount.usual.value_or(0)};
    const Vec2 pair = given ? given.pair() : usual;
    const double now = amount.axis ? pair[*amount.axis] : given.number_or(usual.x);
    const double scale = amount.unit == Amount::Unit::grid ? binding.workshop.grid : 1;
    const double low = amount.low * scale;
    const double high = std::max(amount.high * scale, now);
    const double step = amount.step * scale;
    const auto set = [binding, amount, pair](double number) {
        Vec2 both = pair;
        both[amount.axis.value_or(Axis::x)] = number;
        binding.set(amount.axis ? Tree::of(both) : number == amount.usual ? Tree{} : Tree::of(number));
    };
    const auto set_on_step = [=](double number) {
        set(snapped(std::clamp(snapped(number, step), low, high), finest));
    };

    const bool is_percent = amount.unit == Amount::Unit::percent;
    const std::string figure = tr_number(fmt::format("{:g}", is_percent ? 100 * now : now));
    column.slider({.label = tr(binding.key.label),
                   .value = !given && !amount.none.empty() ? tr(amount.none)
                            : is_percent                   ? tr("{number} %", {{"number", figure}})
                                                           : figure,
                   .share = (now - low) / (high - low),
                   .slide = [=](double share) { set_on_step(low + share * (high - low)); },
                   .adjust = [=](int way) { set_on_step(now + way * step); },
                   .type =
                       [=](double typed) {
                           const double number = std::clamp(typed, -1e9, 1e9);
                           set(is_percent ? snapped(number / 100, finest) : number);
                       }});
}

void show_control(Column& column, const Binding& binding, const Words& choices) {
    const std::vector<Word>& words = choices.words;
    const std::string& given = binding.value().text;
    const auto found = std::ranges::find_if(
        words, [&](const Word& word) { return ascii_lower_case(word.text) == ascii_lower_case(given); });
    const bool is_listed = found != words.end();
    const std::size_t place = is_listed ? static_cast<std::size_t>(found - words.begin()) : 0;
    column.choice({tr(binding.key.label),
                   is_listed || given.empty() ? tr(words[place].label) : shortened(one_line(given), 12),
                   [binding, choices, place](int way) {
                       const std::size_t next = cycled(place, way, choices.words.size());
                       binding.set(next == 0 && choices.has_default ? Tree{}
                                                                    : Tree::of(choices.words[next].text));
                   }});
}

void show_control(Column& column, const Binding& binding, Line /*line*/) {
    column.field({tr(binding.key.label), one_line(binding.value().text), [binding](const std::string& text) {
                      binding.set(text.empty() ? Tree{} : Tree::of(text));
                  }});
}

void show_control(Column& column, const Binding& binding, Switch /*kind*/) {
    const bool is_on = static_cast<bool>(binding.value());
    column.toggle(tr(binding.key.label), is_on,
                  [binding, is_on] { binding.set(is_on ? Tree{} : Tree{Tree::Kind::table}); });
}

}  // namespace

void show_keys(Column& column, const CourtKeys& keys, Workshop& workshop, std::optional<PieceId> piece) {
    for (const CourtKey& key : keys) {
        const Binding binding{workshop, key, piece};
        if (!key.unless.empty() && binding.table()[key.unless]) continue;
        if (key.needs.empty() || binding.table()[key.needs])
            std::visit([&](const auto& kind) { show_control(column, binding, kind); }, key.kind);
    }
}

void show_place(Column& column, Workshop& workshop, PieceId id) {
    for (const Axis axis : both_axes) {
        const double now = centre_of(piece_in(workshop.file(), id))[axis];
        const double most = workshop.preview().court().world.size[axis];
        const auto move = [&workshop, id, axis, most](double to) {
            const Tree& piece = piece_in(workshop.file(), id);
            Vec2 centre = centre_of(piece);
            centre[axis] = std::clamp(to, 0.0, most);
            if (piece)
                workshop.change_piece(workshop.file(), id, dragged(piece, "", centre, finest),
                                      fmt::format("place {}", id.index));
        };
        const double step = workshop.step();
        column.slider({.label = axis == Axis::x ? tr("Across") : tr("Up"),
                       .value = tr_number(fmt::format("{:g}", now)),
                       .share = now / most,
                       .slide = [=](double share) { move(snapped(share * most, step)); },
                       .adjust = [=](int way) { move(snapped(now + way * step, step)); },
                       .type = move});
    }
}

}  // namespace pong::editor
