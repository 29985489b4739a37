#pragma once

#include <map>
#include <string>
#include <vector>

#include "pong/game/court.hpp"

namespace pong {

struct LessonPage {
    enum class Kind { broken, mend, riddle, drop, play };

    struct Link {
        std::string label;
        Court court;
    };

    Kind kind = Kind::broken;
    std::string title;
    std::string text;          ///< a paragraph to a line
    Side surface = Side::top;  ///< what is being mended; the bottom is the paddle
    std::string noun;
    Vec2 velocity;  ///< in the small whole numbers that the student sees
    std::vector<Link> games;
};

struct Lesson {
    std::vector<LessonPage> pages;
    std::map<std::string, std::string, std::less<>> verdicts;
};

/// From assets/lesson.toml.
Lesson load_lesson();

}  // namespace pong
