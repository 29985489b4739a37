#include "game/games.hpp"
#include "ui/play/court_picture.hpp"

namespace pong {
namespace {

TEST_CASE("With a goal, the big number counts player 1's returns alone") {
    Trial trial(court_named("tour-lobber"));
    const Presenter presenter{Audience::player};
    // The number is drawn in blocks, so another one takes another count of shapes.
    const auto shapes_at = [&](int own, int rivals) {
        trial.match.score = {{own, rivals}};
        trial.match.returns = own + rivals;
        Canvas canvas;
        draw_court(canvas, {trial.court, trial.match, trial.events, presenter, 1},
                   CourtView::fit(trial.court), {}, Detail::full);
        return canvas.shapes.size();
    };
    CHECK(shapes_at(1, 7) == shapes_at(1, 0));
    CHECK(shapes_at(8, 0) > shapes_at(1, 7));
}

}  // namespace
}  // namespace pong
