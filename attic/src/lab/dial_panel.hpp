#pragma once

#include <optional>
#include <span>
#include <string>

#include "ui/app_state.hpp"
#include "ui/features/lab/lab_dials.hpp"
#include "ui/widgets/slider.hpp"

namespace pong {

/// What the student asks of a dial.
struct Turn {
    Dial dial = Dial::gravity;
    double value = 0;
};

/// The lab's list of sliders, for keys, pad and mouse. It keeps only the selection and what is being typed.
class DialPanel {
public:
    /// Whether the panel wants this key before the lab does, as part of a number.
    bool takes_key(const Command& command, std::span<const DialReading> dials, const AppState& app) const;
    std::optional<Turn> type(const Command& command, std::span<const DialReading> dials, AppState& app);

    /// For the arrows and the pointer. Any other command gives nothing.
    std::optional<Turn> handle(const Command& command, std::span<const DialReading> dials);

    /// Presses the chosen row, which takes a slider one step on and then round to its start.
    std::optional<Turn> press(std::span<const DialReading> dials) const;

    void draw(Canvas& canvas, std::span<const DialReading> dials) const;

    /// The arrows do nothing until one has picked a row, since a hand may still be steering.
    void let_go();
    void go_to_top();
    bool is_typing() const { return typed_.has_value(); }
    bool has_only_a_point() const { return typed_ == "."; }
    const DialReading* chosen(std::span<const DialReading> dials) const;

private:
    std::optional<Turn> click(Vec2 at, std::span<const DialReading> dials);
    void choose(std::size_t row);

    std::size_t row_ = 0;
    std::size_t first_shown_ = 0;
    std::optional<std::string> typed_;
    bool is_active_ = false;
    bool is_sliding_ = false;
};

}  // namespace pong
