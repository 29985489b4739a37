// Any two features work together, or the loader refuses the pair by name.

#include <set>

#include "game/games.hpp"
#include "storage/exports/exports.hpp"
#include "storage/exports/replay_file.hpp"
#include "storage/scratch.hpp"

namespace pong {
namespace {

struct Feature {
    std::string name;
    std::vector<std::string> keys;  ///< laid over a short match, whose serve has a speed of 600
};

std::vector<Feature> all_features() {
    return {
        {"gears", {"rules.gears=[{hit=1,speed=600},{hit=4,speed=800}]"}},
        {"slam", {"slam.boost=1.45"}},
        {"prizes", {"bricks=[{position=[600,300],size=[20,60],gap=260,rows=['FBF','LFB']}]"}},
        {"bricks",
         {"barrier=[{position=[450,300],size=[20,200],hits=2},{position=[750,300],size=[20,200],hits=1}]"}},
        {"discs", {"disc=[{position=[600,235],radius=40,mass=2},{position=[600,370],radius=25}]"}},
        {"gravity", {"gravity=150"}},
        {"goal", {"goal={task='score',score=3,within='seconds',gold=30,silver=60,lives=3}"}},
        {"balls", {"ball.count=3"}},
        {"racket",
         {"paddle1.bounce=racket", "paddle2.bounce=racket", "paddle1.swing=150", "paddle2.swing=150"}},
        {"carry", {"rules.serve=carry"}},
        {"survival", {"rules.kind=survival"}},
        {"drag", {"drag=0.00001"}},
        {"ramps", {"ramp=[{from=[200,0],to=[320,60]},{from=[880,540],to=[1000,600],hits=3,gives='ball'}]"}},
        {"bumpers",
         {"bumper=[{position=[250,300],radius=15,kick=80},{position=[950,200],radius=12,moves_to=[950,400],"
          "period=3}]"}},
        {"portals", {"portal=[{position=[370,500],exit=[830,100],size=[18,100]}]"}},
    };
}

Court court_with_both(const Feature& first, const Feature& second) {
    std::vector<std::string> keys{"rules.points=3", "rules.win_by=1", "rules.wait=0.2", "ball.speed=600"};
    for (const Feature& feature : {first, second})
        keys.insert(keys.end(), feature.keys.begin(), feature.keys.end());
    return court_named("classic", keys);
}

/// No ball has escaped, and none that has just left a paddle or a disc is slower than half a serve.
/// Speed that it has traded for height counts, since it gets that back.
bool are_balls_sound(const Session& session) {
    const World& world = session.match.world;
    return std::ranges::all_of(world.balls, [&](const Ball& ball) {
        const auto last = std::find_if(session.events.contacts.rbegin(), session.events.contacts.rend(),
                                       [&](const Contact& contact) { return contact.after.id == ball.id; });
        const bool is_sent = last != session.events.contacts.rend() && !is_disc(ball) &&
                             (last->touch == Touch::strike || last->other);
        return contains({{}, world.size}, ball.position) &&
               (!is_sent || energy(world, ball) > 299.0 * 299 / 2);
    });
}

void check_whole_game(const Court& court, std::int64_t seed) {
    constexpr Tick longest = Tick{10} * 60 * ticks_per_second;
    CAPTURE(seed);
    Recording game({court, {{PlayerKind::expert, PlayerKind::hard}}, seed});
    while (!game.session.is_over() && game.match().tick < longest && are_balls_sound(game.session))
        game.play_to(game.match().tick + 1);
    CAPTURE(game.match().tick);
    CHECK(are_balls_sound(game.session));
    CHECK(game.session.is_over());

    const Playback again = play_through(parse_replay(replay_text(game.replay()), "game.toml"), {});
    CHECK_FALSE(again.divergence());
    CHECK(hash(again.match()) == hash(game.match()));
}

TEST_CASE("With any two features a game ends, no ball crawls or escapes, and the replay verifies") {
    const std::vector<Feature> features = all_features();
    std::int64_t seed = 0;
    for (auto first = features.begin(); first != features.end(); ++first) {
        for (auto second = first + 1; second != features.end(); ++second) {
            INFO(first->name << " with " << second->name);
            const std::set<std::string> without_rackets{"slam", "ramps", "bumpers", "portals"};
            const std::string& other = first->name == "racket" ? second->name : first->name;
            if ((first->name == "racket" || second->name == "racket") && without_rackets.contains(other)) {
                const std::string refusal = refusal_of([&] { court_with_both(*first, *second); });
                CHECK((mentions(refusal, other.substr(0, 4)) && mentions(refusal, "racket")));
            } else {
                check_whole_game(court_with_both(*first, *second), ++seed);
            }
        }
    }
}

}  // namespace
}  // namespace pong
