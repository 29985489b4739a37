#pragma once

#include <cstddef>
#include <vector>

#include "storage/lesson.hpp"

namespace pong {

/// How far a student has got in a lesson. It outlives the lesson's screen, so that leaving loses nothing.
struct LessonPlace {
    struct Answer {
        std::vector<std::size_t> options;  ///< the one chosen on each of the page's dials
        bool is_tried = false;
    };

    std::size_t page = 0;
    std::vector<Answer> answers;  ///< by page; empty until the lesson is opened
};

}  // namespace pong
