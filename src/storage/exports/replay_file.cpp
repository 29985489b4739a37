// Reading a replay. replay_writing.cpp writes one.

#include "storage/exports/replay_file.hpp"

#include <fmt/format.h>

#include <bit>
#include <iterator>
#include <limits>
#include <new>

#include "game/match_fields.hpp"
#include "game/slam/slam.hpp"
#include "storage/courts/court_file.hpp"
#include "storage/courts/disc_file.hpp"
#include "storage/text.hpp"
#include "storage/toml/checks.hpp"

namespace pong {
namespace {

// Wide enough for any game, and narrow enough that no sum made while playing can overflow.
constexpr int largest_count = 1'000'000'000;
constexpr Tick largest_tick = Tick{1} << 40;
constexpr Range real_range{-1e15, 1e15};
constexpr std::size_t most_rows = 1'000'000;

void read(const Field& field, double& value) {
    value = field.number(real_range);
}
void read(const Field& field, Vec2& value) {
    value = field.pair(real_range);
}
void read(const Field& field, int& value) {
    value = field.integer(0, largest_count);
}
void read(const Field& field, bool& value) {
    value = field.integer(0, 1) == 1;
}
void read(const Field& field, Tick& value) {
    value = field.big_integer(0, largest_tick);
}
void read(const Field& field, Phase& value) {
    value = static_cast<Phase>(field.integer(0, 2));
}
void read(const Field& field, Due& value) {
    value = static_cast<Due>(field.integer(0, 4));
}
void read(const Field& field, Player& value) {
    value = static_cast<Player>(field.integer(0, 1));
}

void read(const Field& field, std::uint64_t& value) {
    using Limits = std::numeric_limits<std::int64_t>;
    value = std::bit_cast<std::uint64_t>(field.big_integer(Limits::min(), Limits::max()));
}

void read(const Field& field, std::optional<Player>& player) {
    const int number = field.integer(0, 2);
    player = number == 0 ? std::nullopt : std::optional(number == 1 ? Player::one : Player::two);
}

void read(const Field& field, std::vector<int>& numbers) {
    numbers.clear();
    for (const Field& item : field.items(most_rows)) numbers.push_back(item.integer(0, largest_count));
}

void read(const Field& field, Ball& ball) {
    const std::vector<Field> parts = field.items(10);
    if (parts.size() != 5 && parts.size() != 8 && parts.size() != 10)
        field.fail(
            "must be [id, [x, y], [vx, vy], spin, racket], then any slams, owner and charge, and then a "
            "disc's radius and mass");
    read(parts[0], ball.id);
    read(parts[1], ball.position);
    read(parts[2], ball.velocity);
    read(parts[3], ball.spin);
    read(parts[4], ball.struck_by);
    if (parts.size() == 5) return;
    ball.slams = static_cast<std::uint8_t>(parts[5].integer(0, most_slams));
    read(parts[6], ball.owner);
    read(parts[7], ball.is_charged);
    if (parts.size() == 8) return;
    ball.radius = parts[8].number({1e-6, largest_quantity});
    ball.mass = parts[9].number(mass_range);
}

/// Adds those in `list` to the match, or none of them if one is bad.
void read_balls(const Field& list, Match& match) {
    std::vector<Ball>& all = match.world.balls;
    const auto most = static_cast<std::size_t>(match.world.collisions ? 2 * most_discs : most_balls);
    std::vector<Ball> balls;
    int lowest_id = all.empty() ? 0 : all.back().id + 1;
    for (const Field& field : list.items(most)) {
        Ball& ball = balls.emplace_back();
        read(field, ball);
        if (ball.id < lowest_id || ball.id >= match.balls_served)
            field.fail("must be in order of id, and below balls_served");
        lowest_id = ball.id + 1;
    }
    if (all.size() + balls.size() > most) list.fail(fmt::format("may have at most {} items", most));
    all.insert(all.end(), balls.begin(), balls.end());
}

Checkpoint read_checkpoint(const Field& table, const World& empty_world) {
    Checkpoint checkpoint{{.world = empty_world}, table["edit"].is_on()};
    Match& match = checkpoint.match;
    for_each_first_field(match, [&](std::string_view name, auto& value) { read(table[name], value); });
    for_each_added_field(match, [&](std::string_view name, auto& value, bool /*is_in_use*/) {
        if (table[name]) read(table[name], value);
    });
    if (auto& collisions = match.world.collisions)
        collisions->restitution = table["disc_restitution"].number({0, 1}, 0);
    table["gravity"].number({0, largest_quantity});
    table["restitution"].number({0, 1});
    for (const auto& paddle : match.world.paddles) {
        if (paddle && std::min(paddle->size.x, paddle->size.y) < 1e-6)
            table.fail("has a paddle with no size");
    }
    read_balls(table["balls"], match);
    return checkpoint;
}

/// Adds those in `list` to `all`, or none of them if one is bad.
void read_checkpoints(const Field& list, World world, std::vector<Checkpoint>& all) {
    if (!list) list.fail("is missing");
    world.balls = std::vector<Ball>();
    world.barriers = std::vector<Barrier>();
    std::vector<Checkpoint> checkpoints;
    Tick last = all.empty() ? 0 : all.back().tick();
    for (const Field& table : list.items(most_rows)) {
        const bool is_first = all.empty() && checkpoints.empty();
        last = table["tick"].big_integer(last, is_first ? 0 : last + longest_checkpoint_gap);
        checkpoints.push_back(read_checkpoint(table, world));
    }
    if (all.empty() && checkpoints.empty()) list.fail("is missing");
    std::ranges::move(checkpoints, std::back_inserter(all));
}

// A row of input is [ticks since the last row, x, y], and then [count, x, y] of a drop if there is one.

/// Adds the rows in `list` to `all`, or none of them if one is bad.
void read_inputs(const Field& list, std::vector<InputChange>& all) {
    if (!list) list.fail("is missing");
    std::vector<InputChange> changes;
    Tick tick = all.empty() ? 0 : all.back().tick;
    for (const Field& row : list.items(most_rows)) {
        const std::vector<Field> cells = row.items(6);
        if (cells.size() != 3 && cells.size() != 6) row.fail("each row must have 3 or 6 numbers");
        tick += cells[0].big_integer(0, largest_tick);
        Input input{cells[1].integer(-full_push, full_push), cells[2].integer(-full_push, full_push)};
        if (cells.size() == 6)
            input.drop = {cells[3].integer(0, most_balls), cells[4].integer(0, drop_grid),
                          cells[5].integer(0, drop_grid)};
        changes.push_back({tick, input});
    }
    all.insert(all.end(), changes.begin(), changes.end());
}

Setup read_replay_setup(const Field& file, std::int64_t version) {
    // The length comes last, so that a file which has lost its tail cannot pass for a shorter game.
    file["end"]["ticks"].big_integer(0, largest_tick);
    constexpr auto known = std::to_array<std::string_view>(
        {"version", "name", "seed", "p1", "p2", "inputs", "court", "checkpoint", "end"});
    for (const std::string& key : file.keys()) {
        if (std::ranges::find(known, key) == known.end())
            file[key].fail("unknown key, added by hand or by a newer Pong");
    }
    Setup setup{.court = read_court(file["court"], file["name"].text()),
                .seed = file["seed"].big_integer(0, largest_seed)};
    setup.court.settles_stalls = version >= 2;
    for (const Player player : both_players)
        setup.players[player] = file[replay_player_keys[player]].word(player_kind_names, PlayerKind::human);
    return setup;
}

void add_piece(const Field& part, ReplayPiece::Holds holds, Replay& replay) {
    if (holds == ReplayPiece::Holds::checkpoints) {
        part.allow({"checkpoint"});
        read_checkpoints(part["checkpoint"], replay.setup.court.world, replay.checkpoints);
    } else if (holds == ReplayPiece::Holds::more_balls) {
        part.allow({"balls"});
        read_balls(part["balls"], replay.checkpoints.back().match);
    } else {
        const Player player = holds == ReplayPiece::Holds::p1_inputs ? Player::one : Player::two;
        read_inputs(part["inputs"][replay_player_keys[player]], replay.inputs[player]);
    }
}

/// What the pieces left of the lists, and `[end]`.
void read_replay_ending(const Field& file, Replay& replay) {
    for (const Player player : both_players)
        read_inputs(file["inputs"][replay_player_keys[player]], replay.inputs[player]);
    if (file["checkpoint"] || replay.checkpoints.empty())
        read_checkpoints(file["checkpoint"], replay.setup.court.world, replay.checkpoints);
    if (replay.length() != file["end"]["ticks"].big_integer(0, largest_tick))
        file["end"]["ticks"].fail("is not the tick of the last checkpoint");
    replay.is_cut_short = file["end"]["cut_short"].is_on();
}

Replay read_whole(ReplayReader reader) {
    while (reader.advance()) {
    }
    return reader.take();
}

}  // namespace

ReplayReader::ReplayReader(std::string text, std::string origin)
    : text_(std::move(text)), origin_(std::move(origin)) {}

std::string ReplayReader::read_slice() {
    if (!pieces_) {
        pieces_ = split_replay(text_);
    } else if (!rest_) {
        const Field& file = rest_.emplace(Field::parse(pieces_->rest, origin_));
        if (file["size"] && !file["version"])
            return fmt::format("this is a court, not a replay. Play it with: pong play {}", origin_);
        const std::int64_t version = file["version"].big_integer(1, largest_count);
        if (version > replay_version)
            return fmt::format("this replay is from a newer Pong (format {}; this one reads up to {})",
                               version, replay_version);
        replay_.setup = read_replay_setup(file, version);
    } else if (pieces_read_ < pieces_->all.size()) {
        const ReplayPiece& piece = pieces_->all[pieces_read_++];
        read_piece(piece, origin_, [&](const Field& part) { add_piece(part, piece.holds, replay_); });
    } else {
        read_replay_ending(*rest_, replay_);
        is_done_ = true;
    }
    return "";
}

std::optional<double> ReplayReader::advance() {
    std::string problem;
    try {
        problem = read_slice();
    } catch (const BadInput& error) {
        check_text(text_, origin_);  // a file that is not text has a plainer message
        throw BadInput(
            fmt::format("this is not a whole replay; it may be cut short or damaged. {}", error.what()));
    } catch (const std::bad_alloc&) {
        problem = "there is not enough memory to read this file";
    }
    if (!problem.empty()) throw BadInput(one_line(fmt::format("{}: {}", origin_, problem)));
    if (is_done_) return std::nullopt;
    return static_cast<double>(pieces_read_) / static_cast<double>(pieces_->all.size() + 1);
}

Replay parse_replay(std::string_view text, const std::string& origin) {
    return read_whole(ReplayReader(std::string(text), origin));
}

Replay load_replay(const FilePath& path) {
    return read_whole(ReplayReader(read_file(path, most_replay_megabytes), text_of(path)));
}

bool holds_a_replay(const FilePath& path) {
    return has_line_starting(read_file(path, most_replay_megabytes), {"[court]"});
}

}  // namespace pong
