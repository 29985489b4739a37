#include "storage/courts/court_file.hpp"
#include "ui/lab/experiment_visit.hpp"

namespace pong {
namespace {

struct LabSheets {
    std::string trace;
    std::string bounces;
};

LabSheets exported_by(Visit& visit) {
    std::vector<std::string> texts;
    visit.app().host.download = [&](const FilePath& file) { texts.push_back(read_file(file, 1)); };
    visit.tap(Key::e);
    visit.app().host.download = {};
    return {texts.at(0), texts.at(1)};
}

/// 2 kg at 4 m/s and 3 kg at -1 m/s. They meet after 0.5 s, and leave at -2 and 3 m/s.
Court unequal_pair(const std::string& units) {
    return parse_court("size = [8, 6]\nquestion = '?'\n[units]\n" + units +
                           "\n[[disc]]\nposition = [1, 3]\nvelocity = [4, 0]\nradius = 0.5\nmass = 2\n"
                           "[[disc]]\nposition = [4.5, 3]\nvelocity = [-1, 0]\nradius = 0.5\nmass = 3\n",
                       "pair.toml", {});
}

TEST_CASE("The lab's files have the screen's names, units and joules") {
    ExperimentVisit visit;
    visit.play({unequal_pair("length = 'm'\nmass = 'kg'"), {}, 1});
    visit.run();
    CHECK(visit.line("A KE") == "J 16.00 4.00 -12.00");
    const auto [trace, bounces] = exported_by(visit);
    CHECK(
        mentions(trace,
                 "time (s),body,x (m),y (m),vx (m/s),vy (m/s),speed (m/s),mass (kg),px (kg·m/s),py (kg·m/s),"
                 "kinetic energy (J),potential energy (J),kinetic + potential (J),spin (rad/s),note\n"
                 "0,A,1,3,4,0,4,2,8,0,16,0,16,0,\n"
                 "0,B,4.5,3,-1,0,1,3,-3,0,1.5,0,1.5,0,\n"));
    CHECK(mentions(bounces,
                   "kinetic energy before (J),kinetic energy after (J)\n"
                   "0.5,A,B,3,3,4,0,-2,0,2,8,0,-4,0,16,4\n"
                   "0.5,B,A,4,3,-1,0,3,0,3,-3,0,9,0,1.5,13.5\n"));
}

TEST_CASE("The lab's files say when energy is per unit mass, and count height from the floor") {
    ExperimentVisit visit("in flight");
    const std::string trace = exported_by(visit).trace;
    CHECK(mentions(trace, "kinetic energy per unit mass (J/kg)"));
    CHECK(mentions(trace, ",1.125,50,51.125,"));
}

TEST_CASE("A unit with a comma or a quote stays in its own heading") {
    ExperimentVisit visit;
    visit.play({unequal_pair("length = 'a,\"'"), {}, 1});
    const std::string trace = exported_by(visit).trace;
    CHECK(mentions(trace, "body,\"x (a,\"\")\",\"y"));
    CHECK(mentions(trace, ",mass (mass unit),"));
}

TEST_CASE("The lab's files hold the collision that was watched, after going back over it") {
    ExperimentVisit visit("sticky");
    visit.run();
    visit.tap(GENERATE(Key::comma, Key::r), 2);
    visit.tap(Key::period, GENERATE(0, 2));
    CHECK(mentions(exported_by(visit).bounces, "\n1,A,B,"));

    visit.set("Mass", "4");
    const auto [trace, bounces] = exported_by(visit);
    CHECK_FALSE(mentions(bounces, "A,B"));
    CHECK(mentions(trace, ",3,0,3,4,12,0,18,"));
    CHECK(mentions(trace, "changed by hand") == (visit.match().tick > 0));
}

TEST_CASE("A game that is played differently after a rewind is exported as it now is") {
    Visit visit(court_named("solo", {"ball.position=[300,540]", "ball.velocity=[200,200]"}));
    visit.tap(Key::tab);
    visit.wait_until_still();
    visit.tap(Key::comma);
    CHECK(mentions(exported_by(visit).bounces, "ceiling"));
    visit.tap(Key::space);
    visit.hold(Key::w);
    visit.hold(Key::a);
    visit.wait(2);
    CHECK_FALSE(mentions(exported_by(visit).bounces, "ceiling"));
}

}  // namespace
}  // namespace pong
