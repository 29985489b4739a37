#pragma once

#include <array>
#include <cstddef>
#include <functional>
#include <map>
#include <string>
#include <vector>

#include "pong/game/court.hpp"

namespace pong {

enum class LessonTopic { bounce, momentum, count };

/// A row on which the student chooses an answer.
struct LessonDial {
    std::string label;
    std::vector<double> values;
    std::vector<std::string>
        words;          ///< one for each value; with none, any number in their range is an answer
    std::string shown;  ///< the format of such a number
    double start = 0;
};

/// One ball and one surface.
struct BounceQuestion {
    Side surface = Side::top;  ///< the bottom is the paddle
    Vec2 velocity;             ///< in the small whole numbers that the student sees
    std::string condition;     ///< under which a program would use the rule
};

/// Two discs on a line, A to the left of B.
struct CollisionQuestion {
    enum class Unknown { a, b, both };
    enum class Quantity { velocity, momentum, energy, count };

    std::array<double, 2> masses{};      ///< kg
    std::array<double, 2> velocities{};  ///< m/s
    double elasticity = 1;
    Unknown predicts = Unknown::both;
    std::vector<Quantity> shows;  ///< in the table, or to choose from
};

struct LessonPage {
    enum class Kind {
        broken,   ///< a ball passes through everything
        mend,     ///< keep, flip or zero each part of a velocity
        riddle,   ///< choose the new vy
        drop,     ///< choose a floor's elasticity
        play,     ///< links to games
        program,  ///< the answers of the `mend` pages, as code
        ghosts,   ///< two discs pass through each other
        predict,  ///< choose a velocity after a collision
        compare,  ///< choose the quantity that is conserved
        soften,   ///< choose a collision's elasticity
        watch,    ///< a real collision, with no question
        count,
    };

    struct Link {
        std::string label;
        Court court;
    };

    Kind kind = Kind::broken;
    std::string title;
    std::string text;  ///< a paragraph to a line
    std::vector<LessonDial> dials;
    std::vector<Link> games;
    BounceQuestion bounce;
    CollisionQuestion collision;
    std::map<std::string, std::string, std::less<>> verdicts;  ///< its own, and those of the whole lesson
};

struct Lesson {
    std::string name;
    std::vector<LessonPage> pages;
};

/// From assets/lessons.
Lesson load_lesson(LessonTopic topic);

}  // namespace pong
