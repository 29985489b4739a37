#include "storage/courts/world_file.hpp"

#include <fmt/format.h>

#include "game/bricks/bricks.hpp"
#include "storage/courts/brick_file.hpp"
#include "storage/courts/piece_file.hpp"

namespace pong {
namespace {

Barrier read_barrier(const Field& field, const World& world) {
    field.allow({"position", "size", "restitution", "elasticity", "friction", "hits", "gives", "moves_to",
                 "period", "colour"});
    const Vec2 position = read_place(field["position"], world);
    Barrier barrier{box_around(position, field["size"].pair(length_range))};
    if (const Field own = restitution_in(field)) barrier.restitution = own.number(share_range);
    barrier.friction = field["friction"].number({0, 10}, 0);
    read_brick(field, barrier);
    read_track(field, world, barrier);
    return barrier;
}

/// A table and its net. What is left out is in the proportions of a regulation table.
void read_table(const Field& field, World& world) {
    field.allow({"position", "length", "net", "restitution", "elasticity", "friction"});
    if (!field) return;
    const Vec2 middle = field["position"].pair(size_or_zero_range);
    const double span = field["length"].number({0.1, largest_quantity});
    const double net = field["net"].number(length_range, span * 0.1525 / 2.74);
    const Box top{middle - Vec2{span / 2, span / 60}, middle + Vec2{span / 2, 0}};
    if (top.low.x < 0 || top.high.x > world.size.x || middle.y + 2 * net > world.size.y)
        field["position"].fail("the table and its net must fit in the court");
    world.barriers.push_back({top, restitution_in(field).number(share_range, 0.905), Surface::table,
                              field["friction"].number({0, 10}, 0.25)});
    world.barriers.push_back(
        {{middle - Vec2{span / 500, 0}, middle + Vec2{span / 500, net}}, 0.1, Surface::net, 0.5});
}

/// Returns the table that each barrier came from.
std::vector<Field> read_barriers(const Field& file, World& world) {
    std::vector<Barrier>& barriers = world.barriers;
    std::vector<Field> tables;
    const auto read_each = [&](std::string_view key, const auto& read) {
        for (const Field& table : file[key].items(most_barriers)) {
            read(table);
            tables.resize(barriers.size(), table);
            if (barriers.size() > most_barriers)
                table.fail(fmt::format(
                    "brings the barriers, bricks and pieces past the limit of {}; a portal counts as two",
                    most_barriers));
        }
    };
    read_each("barrier", [&](const Field& table) { barriers.push_back(read_barrier(table, world)); });
    read_each("bricks", [&](const Field& table) { read_wall_of_bricks(table, world); });
    read_each("ramp", [&](const Field& table) { barriers.push_back(read_ramp(table, world)); });
    read_each("bumper", [&](const Field& table) { barriers.push_back(read_bumper(table, world)); });
    read_each("portal", [&](const Field& table) {
        for (const Barrier& box : read_portal(table, world)) barriers.push_back(box);
    });
    read_table(file["table"], world);
    tables.resize(barriers.size(), file["table"]);
    return tables;
}

Response read_response(const Field& field, double serve_speed) {
    const auto names = std::to_array<std::string_view>({"mirror", "aimed", "segments", "racket"});
    const auto kinds = std::to_array<Response>({Mirror{}, Aimed{field["aim"].number({0, 10}, 0.6)},
                                                Segments{serve_speed / 2},
                                                Racket{.swing = field["swing"].number(size_or_zero_range, 0),
                                                       .scatter = field["scatter"].number({0, 20}, 0)}});
    return kinds.at(field["bounce"].word_index(names, 0));
}

void check_fit(const Field& field, const Paddle& paddle, const World& world) {
    const Vec2 half = paddle.size / 2;
    if (paddle.size.x > world.size.x || paddle.size.y > world.size.y) {
        field["size"].fail(
            fmt::format("the paddle does not fit; it may be at most [{}, {}]", world.size.x, world.size.y));
    }
    if (!contains({half, world.size - half}, paddle.position)) {
        field["position"].fail(
            fmt::format("the paddle does not fit in the court; x must be from {} to {} and y from {} to {}",
                        half.x, world.size.x - half.x, half.y, world.size.y - half.y));
    }
    const auto is_in_the_way = [&](const Barrier& each) {
        return !each.piece && overlaps(each.box, paddle.box());
    };
    if (std::ranges::any_of(world.barriers, is_in_the_way)) {
        field["position"].fail("the paddle does not fit; it must be clear of every barrier");
    }
    if (const std::optional<Paddle>& first = world.paddles[Player::one]) {
        if (first->side == paddle.side) field["side"].fail("must differ from the side of paddle1");
        if (overlaps(first->box(), paddle.box()))
            field["position"].fail("the paddle does not fit; it must be clear of paddle1");
    }
}

/// What is left out is in the proportions of the classic court.
Paddle read_paddle(const Field& field, const World& world, Side usual_side, double serve_speed) {
    field.allow(
        {"side", "position", "size", "speed", "bounce", "aim", "grace", "travel", "swing", "scatter"});
    Paddle paddle;
    paddle.side = field["side"].word(side_names, usual_side);
    const Axis across = normal_axis(paddle.side);
    const Axis along = slide_axis(paddle.side);
    constexpr Vec2 classic_court{1200, 600};
    constexpr Vec2 classic_paddle{14, 104};
    constexpr double classic_back = 564;  // from the middle of the court to the back of a paddle
    const Vec2 usual_size = on_axis(across, world.size[across] * classic_paddle.x / classic_court.x) +
                            on_axis(along, world.size[along] * classic_paddle.y / classic_court.y);
    paddle.size = field["size"].pair(length_range, usual_size);
    const double from_middle =
        std::max(world.size[across] * classic_back / classic_court.x - paddle.size[across] / 2, 0.0);
    paddle.position =
        field["position"].pair(signed_range, world.size / 2 - inward(paddle.side) * from_middle);
    paddle.top_speed =
        field["speed"].number(size_or_zero_range, std::min(1.5 * world.size[along], largest_quantity));
    paddle.grace = field["grace"].number(share_range, 0);
    paddle.response = read_response(field, serve_speed);
    if (is_racket(paddle) && across != Axis::x) field["side"].fail("must be left or right for a racket");
    check_fit(field, paddle, world);
    return paddle;
}

/// `travel` can only shorten the room that the paddle has.
Box read_room(const Field& travel, const Paddle& paddle, Box room) {
    if (!travel) return room;
    const Axis along = slide_axis(paddle.side);
    const auto [low, high] = travel.pair(signed_range);
    if (low > paddle.position[along] || high < paddle.position[along]) {
        travel.fail(fmt::format("must be [lowest, highest], on either side of the paddle's position, {}",
                                paddle.position[along]));
    }
    room.low[along] = std::max(room.low[along], low - paddle.length() / 2);
    room.high[along] = std::min(room.high[along], high + paddle.length() / 2);
    return room;
}

}  // namespace

Field restitution_in(const Field& table) {
    if (table["restitution"] && table["elasticity"])
        table["elasticity"].fail("is another name for restitution; give only one of the two");
    return table[table["elasticity"] ? "elasticity" : "restitution"];
}

Vec2 read_place(const Field& field, const World& world) {
    const Vec2 position = field.pair(signed_range);
    if (!contains({{}, world.size}, position)) {
        field.fail(fmt::format("is outside the court; x must be from 0 to {} and y from 0 to {}",
                               world.size.x, world.size.y));
    }
    return position;
}

WorldFile read_world(const Field& file, double serve_speed) {
    World world;
    world.size = file["size"].pair(length_range);
    world.gravity = file["gravity"].number(size_or_zero_range, 0);
    world.restitution = restitution_in(file).number(share_range, 1);
    world.air = {file["drag"].number(size_or_zero_range, 0), file["lift"].number({0, 1000}, 0)};
    world.top_speed = file["rules"]["top_speed"].number(length_range, largest_quantity);
    const double narrowest = std::min(world.size.x, world.size.y);
    world.ball_radius = file["ball"]["radius"].number({1e-6, narrowest * 0.49}, narrowest * 9 / 600);

    file["edges"].allow(side_names.values);
    for (const Side side : all_sides) {
        const Field edge = file["edges"][side_names[side]];
        world.edges[side] = edge.word<Edge, 3>({{"wall", "goal", "open"}}, Edge::wall);
        if (world.edges[side] == Edge::open && side != Side::top)
            edge.fail("must be wall or goal; only the top can be open");
    }
    std::vector<Field> tables = read_barriers(file, world);
    if (count_bricks(world) > 0) world.damage.resize(world.barriers.size());

    const PerPlayer<Field> fields{{file["paddle1"], file["paddle2"]}};
    Side usual_side = Side::left;
    for (const Player player : both_players) {
        std::optional<Paddle>& paddle = world.paddles[player];
        if (fields[player]) paddle = read_paddle(fields[player], world, usual_side, serve_speed);
        usual_side = opposite(paddle ? paddle->side : usual_side);
    }
    for (const Player player : both_players) {
        if (auto& paddle = world.paddles[player])
            paddle->room = read_room(fields[player]["travel"], *paddle, room_for(world, player));
    }
    return {std::move(world), std::move(tables)};
}

}  // namespace pong
