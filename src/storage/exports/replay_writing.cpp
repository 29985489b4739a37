#include <fmt/format.h>
#include <fmt/ranges.h>

#include "game/match_fields.hpp"
#include "storage/exports/replay_file.hpp"
#include "storage/toml/field.hpp"

namespace pong {
namespace {

// A checkpoint's fields. fmt writes the shortest digits that read back as the same double.

int number_of(std::optional<Player> player) {
    return !player ? 0 : player == Player::one ? 1 : 2;
}

template <class Value>
std::string written(const Value& value) {
    if constexpr (std::is_same_v<Value, Vec2>) {
        return fmt::format("[{},{}]", value.x, value.y);
    } else if constexpr (std::is_same_v<Value, Ball>) {
        const bool is_plain = value.slams == 0 && !value.owner && !is_disc(value);
        const std::string more =
            is_plain ? ""
                     : fmt::format(",{},{},{:d}", int{value.slams}, number_of(value.owner), value.is_charged);
        const std::string body = is_disc(value) ? fmt::format(",{},{}", value.radius, value.mass) : "";
        return fmt::format("[{},{},{},{},{}{}{}]", value.id, written(value.position), written(value.velocity),
                           value.spin, number_of(value.struck_by), more, body);
    } else if constexpr (std::is_same_v<Value, std::vector<int>>) {
        return fmt::format("[{}]", fmt::join(value, ","));
    } else if constexpr (std::is_same_v<Value, double>) {
        return fmt::format("{}", value);
    } else {
        return fmt::format("{}", static_cast<std::int64_t>(value));  // TOML has no unsigned numbers
    }
}

std::string added_fields_text(const Match& match) {
    std::string text;
    for_each_added_field(match,
                         [&]<class Value>(std::string_view name, const Value& value, bool /*is_in_use*/) {
                             if (written(value) != written(Value{}))
                                 text += fmt::format("{} = {}\n", name, written(value));
                         });
    return text;
}

std::string checkpoint_text(const Checkpoint& checkpoint) {
    std::string text = checkpoint.is_edit ? "\n[[checkpoint]]\nedit = true\n" : "\n[[checkpoint]]\n";
    for_each_first_field(checkpoint.match, [&](std::string_view name, const auto& value) {
        text += fmt::format("{} = {}\n", name, written(value));
    });
    text += added_fields_text(checkpoint.match) + "balls = [\n";
    for (const Ball& ball : checkpoint.match.world.balls) text += written(ball) + ",\n";
    return text + "]\n";
}

// A row of input is [ticks since the last row, x, y], and then [count, x, y] of a drop if there is one.
std::string inputs_text(const std::vector<InputChange>& changes) {
    std::string text = "[";
    Tick last = 0;
    for (std::size_t row = 0; row < changes.size(); ++row) {
        const auto& [tick, input] = changes[row];
        const std::string drop = input.drop == Drop{}
                                     ? ""
                                     : fmt::format(",{},{},{}", input.drop.count, input.drop.x, input.drop.y);
        text += fmt::format("{}[{},{},{}{}],", row % input_rows_per_line == 0 ? "\n" : "", tick - last,
                            input.x, input.y, drop);
        last = tick;
    }
    return text + "\n]";
}

}  // namespace

std::string cut_short_words(const Replay& replay) {
    const Tick seconds = replay.length() / ticks_per_second;
    return fmt::format("the replay is full, and ends at tick {} ({}:{:02}), before the game did",
                       replay.length(), seconds / 60, seconds % 60);
}

std::string replay_part(const Replay& replay, std::size_t index) {
    if (!replay.setup.court.settles_stalls)
        throw BadInput("a replay from Pong 1.0 cannot be saved again; copy its file instead");
    if (index == count_parts(replay) - 1)
        return fmt::format("\n[end]\n{}ticks = {}\n", replay.is_cut_short ? "cut_short = true\n" : "",
                           replay.length());
    if (index > 0) return checkpoint_text(replay.checkpoints[index - 1]);
    const Setup& setup = replay.setup;
    std::string text =
        fmt::format("{} Watch it with: pong replay FILE\nversion = {}\nname = {}\nseed = {}\n",
                    replay_first_words, replay_version, toml_string(setup.court.name), setup.seed);
    for (const Player player : both_players)
        text += fmt::format("{} = \"{}\"\n", replay_player_keys[player],
                            player_kind_names[setup.players[player]]);
    text += "\n" + Field::parse(setup.court.source, "court").to_toml("court") + "\n[inputs]\n";
    for (const Player player : both_players)
        text += fmt::format("{} = {}\n", replay_player_keys[player], inputs_text(replay.inputs[player]));
    return text;
}

std::string replay_text(const Replay& replay) {
    std::string text;
    for (std::size_t index = 0; index < count_parts(replay); ++index) text += replay_part(replay, index);
    return text;
}

}  // namespace pong
