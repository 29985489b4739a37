#include "ui/features/editor/court_keys.hpp"

#include "storage/courts/piece_file.hpp"

namespace pong::editor {
namespace {

constexpr Amount::Unit plain = Amount::Unit::plain;
constexpr Amount::Unit percent = Amount::Unit::percent;
constexpr Amount::Unit grids = Amount::Unit::grid;

Amount half_of_pair(Axis axis, double low, double high, double step, Vec2 (*loaded)(const Court&) = nullptr) {
    return {.low = low, .high = high, .step = step, .unit = grids, .axis = axis, .loaded = loaded};
}

Amount by_court(double low, double high, double step, Vec2 (*loaded)(const Court&)) {
    return {.low = low, .high = high, .step = step, .unit = grids, .loaded = loaded};
}

CourtKeys joined(std::initializer_list<CourtKeys> lists) {
    CourtKeys all;
    for (const CourtKeys& list : lists) all.insert(all.end(), list.begin(), list.end());
    return all;
}

template <Player Whose>
Vec2 loaded_paddle_size(const Court& court) {
    return court.world.paddles[Whose].value_or(Paddle{}).size;
}

template <Player Whose>
Vec2 loaded_paddle_speed(const Court& court) {
    return {court.world.paddles[Whose].value_or(Paddle{}).top_speed};
}

Vec2 loaded_serve_speed(const Court& court) {
    return {court.serve.speed};
}

Vec2 loaded_ball_radius(const Court& court) {
    return {court.world.ball_radius};
}

Vec2 loaded_serve_place(const Court& court) {
    return court.serve.position;
}

Vec2 loaded_ramp_thickness(const Court& court) {
    return {usual_ramp_thickness(court.world.size)};
}

// clang-format off
Words colour_words() {
    return {{{"", to_tr("Usual")}, {"#9FE3F5", to_tr("Ice")}, {"#56B4E9", to_tr("Blue")}, {"#3DDC97", to_tr("Green")},
             {"#FFD166", to_tr("Gold")}, {"#FF8A50", to_tr("Orange")}, {"#FF6B9A", to_tr("Pink")},
             {"#A678D8", to_tr("Violet")}}};
}

Words background_words() {
    return {{{"", to_tr("Night")}, {"#061B1D", to_tr("Sea")}, {"#0A1C0E", to_tr("Forest")}, {"#190B22", to_tr("Plum")},
             {"#220D0A", to_tr("Ember")}, {"#000000", to_tr("Black")}}};
}

CourtKeys keys_of_court() {
    return {
        {"name", to_tr("Name"), Line{}},
        {"description", to_tr("Description"), Line{}},
        {"question", to_tr("A question for a class"), Line{}},
        {"gravity", to_tr("Gravity"), Amount{0, 75, 1, grids, 0}},
        {"restitution", to_tr("Bounce of the walls"), Amount{0, 1, 0.05, percent, 1}, "", {"elasticity"}},
        {"pace", to_tr("Pace"), Amount{0.1, 2, 0.05, percent, 1}},
        {"size", to_tr("Width"), half_of_pair(Axis::x, 15, 90, 2)},
        {"size", to_tr("Height"), half_of_pair(Axis::y, 15, 90, 2)},
    };
}

CourtKeys keys_of_ball() {
    return {
        {"ball.speed", to_tr("Speed"), by_court(5, 75, 1, loaded_serve_speed)},
        {"rules.speed_up", to_tr("Speed after a return"), Amount{1, 1.2, 0.01, percent, 1}},
        {"rules.top_speed", to_tr("Top speed"), Amount{0, 150, 5, grids, 0, to_tr("None")}},
        {"ball.radius", to_tr("Radius"), by_court(0.15, 2, 0.05, loaded_ball_radius)},
        {"ball.count", to_tr("Balls"), Amount{1, 12, 1, plain, 1}},
        {"ball.position", to_tr("Start, across"), half_of_pair(Axis::x, 1, 60, 1, loaded_serve_place)},
        {"ball.position", to_tr("Start, up"), half_of_pair(Axis::y, 1, 30, 1, loaded_serve_place)},
    };
}

CourtKeys keys_of_paddles() {
    const Word left{"left", to_tr("Left")};
    const Word right{"right", to_tr("Right")};
    const Word bottom{"bottom", to_tr("Bottom")};
    const Word top{"top", to_tr("Top")};
    const Words bounces{{{"mirror", to_tr("Mirror")}, {"aimed", to_tr("Aimed")}, {"segments", to_tr("1972")},
                         {"racket", to_tr("Racket")}}};
    return {
        {"paddle1", to_tr("First paddle"), Switch{}},
        {"paddle1.size", to_tr("Height"), half_of_pair(Axis::y, 0.5, 15, 0.5, loaded_paddle_size<Player::one>), "paddle1"},
        {"paddle1.size", to_tr("Width"), half_of_pair(Axis::x, 0.5, 15, 0.5, loaded_paddle_size<Player::one>), "paddle1"},
        {"paddle1.speed", to_tr("Speed"), by_court(5, 75, 1, loaded_paddle_speed<Player::one>), "paddle1"},
        {"paddle1.bounce", to_tr("Face"), bounces, "paddle1"},
        {"paddle1.side", to_tr("Side"), Words{{left, bottom, right, top}}, "paddle1",
         {"paddle1.size", "paddle1.position", "paddle1.travel"}},
        {"paddle2", to_tr("Second paddle"), Switch{}},
        {"paddle2.size", to_tr("Height"), half_of_pair(Axis::y, 0.5, 15, 0.5, loaded_paddle_size<Player::two>), "paddle2"},
        {"paddle2.size", to_tr("Width"), half_of_pair(Axis::x, 0.5, 15, 0.5, loaded_paddle_size<Player::two>), "paddle2"},
        {"paddle2.speed", to_tr("Speed"), by_court(5, 75, 1, loaded_paddle_speed<Player::two>), "paddle2"},
        {"paddle2.bounce", to_tr("Face"), bounces, "paddle2"},
        {"paddle2.side", to_tr("Side"), Words{{{"", to_tr("Opposite")}, left, bottom, right, top}}, "paddle2",
         {"paddle2.size", "paddle2.position", "paddle2.travel"}},
    };
}

CourtKeys keys_of_rules() {
    const Word wall{"wall", to_tr("Wall")};
    const Word goal{"goal", to_tr("Goal")};
    return {
        {"rules.kind", to_tr("Game"), Words{{{"free", to_tr("Free")}, {"match", to_tr("Match")},
                                             {"survival", to_tr("Survival")}, {"table-tennis", to_tr("Table tennis")}}}},
        {"rules.points", to_tr("Points to win"), Amount{1, 21, 1, plain, 11}, "paddle2"},
        {"rules.win_by", to_tr("Lead to win"), Amount{1, 5, 1, plain, 2}, "paddle2"},
        {"slam", to_tr("Slams"), Switch{}},
        {"edges.left", to_tr("Left"), Words{{wall, goal}}},
        {"edges.right", to_tr("Right"), Words{{wall, goal}}},
        {"edges.top", to_tr("Top"), Words{{wall, goal, {"open", to_tr("Open")}}}},
        {"edges.bottom", to_tr("Bottom"), Words{{wall, goal}}},
    };
}

CourtKeys keys_of_colours() {
    return {
        {"place", to_tr("Place"), Words{{{"", to_tr("None")}, {"rooftops", to_tr("Rooftops")}, {"orchard", to_tr("Orchard")},
                                         {"glacier", to_tr("Glacier")}, {"forge", to_tr("Forge")}, {"orbit", to_tr("Orbit")}}}, "", {"music"}},
        {"music", to_tr("Music"), Words{{{"", to_tr("Usual")}, {"quiet", to_tr("Quiet")}, {"none", to_tr("None")}}}},
        {"colours.background", to_tr("Ground"), background_words(), "", {}, "place"},
        {"colours.lines", to_tr("Lines"), colour_words(), "", {}, "place"},
        {"colours.paddle1", to_tr("Player 1"), colour_words(), "paddle1"},
        {"colours.paddle2", to_tr("Player 2"), colour_words(), "paddle2"},
        {"look", to_tr("Look"), Words{{{"modern", to_tr("Modern")}, {"arcade", to_tr("1972")}}}},
    };
}

CourtKeys keys_of_rival() {
    return {
        {"rival", to_tr("Player 2 is a rival"), Switch{}},
        {"rival.name", to_tr("Its name"), Line{}, "rival"},
        {"rival.crest", to_tr("Crest"), Words{{{"cap", to_tr("Cap")}, {"crown", to_tr("Crown")}, {"ears", to_tr("Ears")},
                                               {"horns", to_tr("Horns")}, {"aerial", to_tr("Aerial")}}}, "rival"},
        {"rival.entering", to_tr("What it says as it enters"), Line{}, "rival"},
        {"rival.winning", to_tr("What it says if it wins"), Line{}, "rival"},
        {"rival.losing", to_tr("What it says if it loses"), Line{}, "rival"},
    };
}

}  // namespace

const std::vector<KeyGroup>& court_key_groups() {
    static const std::vector<KeyGroup> groups{
        {to_tr("General"), keys_of_court()}, {to_tr("Ball"), keys_of_ball()}, {to_tr("Paddles"), keys_of_paddles()},
        {to_tr("Rules"), keys_of_rules()}, {to_tr("Colours"), keys_of_colours()}, {to_tr("Rival"), keys_of_rival()}};
    return groups;
}

const CourtKeys& goal_keys() {
    static const CourtKeys keys{
        {"goal.task", to_tr("Task"), Words{{{"", to_tr("None")}, {"clear", to_tr("Clear")}, {"score", to_tr("Score")},
                                            {"win", to_tr("Win")}}}, "", {"goal.score"}},
        {"goal.score", to_tr("Score"), Amount{1, 50}, "goal.score"},
        {"goal.within", to_tr("Count"), Words{{{"seconds", to_tr("Seconds")}, {"returns", to_tr("Returns")},
                                               {"conceded", to_tr("Misses")}}, false}, "goal"},
        {"goal.gold", to_tr("Gold"), Amount{0, 180}, "goal"},
        {"goal.silver", to_tr("Silver"), Amount{0, 180}, "goal"},
        {"goal.bronze", to_tr("Bronze"), Amount{0, 300, 5, plain, 0, to_tr("Any")}, "goal"},
        {"goal.lives", to_tr("Lives"), Amount{0, 9, 1, plain, 0, to_tr("Usual")}, "goal"},
        {"goal.opponent", to_tr("Level"), Words{{{"", to_tr("Any")}, {"easy", to_tr("Easy")}, {"normal", to_tr("Normal")},
                                                 {"hard", to_tr("Hard")}, {"expert", to_tr("Expert")}}}, "goal"},
        {"goal.habit", to_tr("Habit"), Words{{{"", to_tr("None")}, {"camps", to_tr("Camps")}, {"high", to_tr("Aims high")},
                                              {"chases", to_tr("Chases")}, {"slams", to_tr("Slams")},
                                              {"echoes", to_tr("Echoes")}}}, "goal.opponent"},
        {"goal.twist", to_tr("Halfway"), Words{{{"", to_tr("No change")}, {"doubles", to_tr("Second ball")},
                                                {"shrinks", to_tr("You shrink")}, {"pulls", to_tr("Gravity")},
                                                {"grows", to_tr("Rival grows")}, {"moves", to_tr("Camp moves")}}}, "goal"},
    };
    return keys;
}

CourtKeys piece_keys(Kind kind) {
    const CourtKey colour{"colour", to_tr("Colour"), colour_words()};
    const CourtKey radius{"radius", to_tr("Radius"), Amount{0.25, 6, 0.25, grids}};
    const CourtKeys size{
        {"size", to_tr("Width"), half_of_pair(Axis::x, 0.5, 15, 0.5)},
        {"size", to_tr("Height"), half_of_pair(Axis::y, 0.5, 15, 0.5)},
    };
    const CourtKeys solid{
        {"restitution", to_tr("Bounce"), Amount{0, 1, 0.05, percent, {}, "", {},
                                                [](const Court& court) { return Vec2{court.world.restitution}; }},
         "", {"elasticity"}},
        {"period", to_tr("Moves, there and back in seconds"), Amount{0, 12, 1, plain, 0, to_tr("Still")}},
        {"hits", to_tr("Hits that break it"), Amount{0, 9, 1, plain, 0, to_tr("Never")}},
        {"gives", to_tr("Prize"), Words{{{"", to_tr("None")}, {"ball", to_tr("Ball")}, {"long", to_tr("Long")},
                                         {"fast", to_tr("Fast")}}}, "hits"},
        colour,
    };
    switch (kind) {
        case Kind::block: return joined({solid, size});
        case Kind::bricks: return joined({{colour}, size, {{"gap", to_tr("Gap"), Amount{0, 2, 0.1, grids, 0}}}});
        case Kind::ramp: return joined({solid, {{"thickness", to_tr("Thickness"), by_court(0.2, 3, 0.1, loaded_ramp_thickness)}}});
        case Kind::bumper: return joined({{{"kick", to_tr("Kick"), Amount{0, 25, 1, grids, 0}}}, solid, {radius}});
        case Kind::portal: return joined({{colour}, size});
        default: return {
            {"mass", to_tr("Mass"), Amount{0.5, 20, 0.5, plain, 1}},
            {"velocity", to_tr("Velocity, across"), half_of_pair(Axis::x, -30, 30, 1)},
            {"velocity", to_tr("Velocity, up"), half_of_pair(Axis::y, -30, 30, 1)},
            radius,
        };
    }
}
// clang-format on

}  // namespace pong::editor
