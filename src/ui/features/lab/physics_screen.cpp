#include <algorithm>
#include <map>
#include <memory>
#include <set>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "physics/pieces/piece.hpp"
#include "storage/courts/court_library.hpp"
#include "storage/courts/experiments.hpp"
#include "storage/languages/court_words.hpp"
#include "ui/features/lab/lab.hpp"
#include "ui/features/lab/lab_screen.hpp"
#include "ui/features/lesson/lessons.hpp"
#include "ui/play/live_game.hpp"
#include "ui/play/score/series.hpp"
#include "ui/screen.hpp"

namespace pong {
namespace {

/// Each stays as it was left until the program is closed.
struct BegunExperiments {
    std::map<std::string, std::shared_ptr<LabScreen>> labs;
    std::set<std::string> listed;  // those that were built in or in the folder at the last look
};

/// It has the court's text in it, so an experiment whose file has been edited opens afresh.
std::string experiment_key(const Court& court) {
    return court.name + court.source;
}

/// Only a built-in experiment has one.
std::string experiment_link(const Court& court) {
    for (const CourtSource& source : court_sources({}, Listing::all)) {
        if (source.built_in == court.source && source.id.starts_with("lab-"))
            return "experiment=" + source.id.substr(source.id.find('-') + 1);
    }
    return "";
}

/// Draws the green ground, and gives the length that the picture on it is measured in.
double draw_physics_ground(Canvas& canvas, const Box& box) {
    canvas.gradient(grown(box, -3), {0x0F, 0x2B, 0x26}, {0x17, 0x47, 0x37}, rounding - 2);
    return std::min(box.size().y, box.size().x / 1.7);
}

void draw_collision_picture(Canvas& canvas, const Box& box) {
    const double unit = draw_physics_ground(canvas, box);
    const auto at = [&](double x, double y) { return box.centre() + Vec2{x, y} * unit; };
    const PerPlayer<Colour>& colours = canvas.palette.players;
    canvas.disc(at(-0.24, 0.1), 0.2 * unit, colours[Player::one]);
    canvas.disc(at(0.08, -0.04), 0.15 * unit, colours[Player::two]);
    canvas.arrow(at(0.08, -0.04), at(0.66, -0.3), colours[Player::two]);
}

void draw_bounce_picture(Canvas& canvas, const Box& box) {
    const double unit = draw_physics_ground(canvas, box);
    const auto at = [&](double x, double y) { return box.centre() + Vec2{x, y} * unit; };
    canvas.line(at(-0.6, 0.32), at(0.6, 0.32), 4, canvas.palette.good);
    canvas.line(at(-0.52, -0.3), at(0, 0.22), 2, canvas.palette.quiet);
    canvas.arrow(at(0, 0.22), at(0.52, -0.3), canvas.palette.players[Player::two]);
    canvas.disc(at(0, 0.22), 0.08 * unit, canvas.palette.bright);
}

/// Only how it starts, so that no answer is given away.
void draw_set_up(Canvas& canvas, const Box& box, const Court& court, const World& start) {
    const Palette& palette = canvas.palette;
    const Box room = grown(box, -spacing);
    const CourtView view = CourtView::fit(court, grown(room, -spacing / 2));
    canvas.gradient(grown(box, -3), palette.background, palette.dusk, rounding - 2);
    canvas.outline(view.frame, faded(palette.quiet, 0.5), 2, 1.5);
    for (const Barrier& barrier : start.barriers) {
        const Piece shape = shape_of(barrier);
        const double radius = std::max(shape.radius * view.scale.y, 1.0);
        if (!is_rounded(barrier)) {
            canvas.rect(view.box({shape.from, shape.to}), palette.quiet);
        } else if (shape.from == shape.to) {
            canvas.disc(view.point(shape.from), radius, palette.quiet);
        } else {
            canvas.line(view.point(shape.from), view.point(shape.to), 2 * radius, palette.quiet);
        }
    }
    for (const Ball& body : start.balls) {
        const Vec2 at = view.point(body.position);
        const Vec2 arrow = view.way(body.velocity) * (0.35 * view.frame.size().y / usual_speed(court));
        canvas.disc(at, view.radius(start, body), colour_of(palette, body));
        canvas.arrow(at, nearest_in(room, at + arrow), palette.bright);
    }
}

Card experiment_card(const Court& court, AppState& app) {
    const bool is_begun = app.features.of<BegunExperiments>().labs.contains(experiment_key(court));
    const auto picture = [court, start = start_match(court, 1).world](Canvas& canvas, const Box& box) {
        draw_set_up(canvas, box, court, start);
    };
    // It is copied in every frame, so it shares its court.
    const Act open = [shared = std::make_shared<Court>(court), &app] {
        app.go(screen_for_experiment(*shared, app));
    };
    return {{.label = tr_court(court, court.name),
             .press = open,
             .line = listed({is_begun ? tr("Begun") : "", tr_court(court, court.description)})},
            picture};
}

/// The lessons and the experiments. One that came from a link or a dropped file is listed too, so that
/// leaving it loses nothing.
class PhysicsScreen : public Screen {
public:
    using Screen::Screen;

    void enter() override;
    void uncover() override { enter(); }
    void show(Page& page, double blend) override;

private:
    std::vector<Card> cards_;
};

/// The list is read afresh on each visit, so that a teacher can add to it while the game is open.
void PhysicsScreen::enter() {
    const auto open_lesson = [this](const char* name) {
        return [this, name] { app_.go(screen_for_lesson(name, app_)); };
    };
    cards_ = {{{.label = tr("Lesson: The bounce"),
                .press = open_lesson("bounce"),
                .line = tr("Mend a broken Pong, and find the rule that a wall follows.")},
               draw_bounce_picture},
              {{.label = tr("Lesson: Momentum"),
                .press = open_lesson("momentum"),
                .line = tr("Predict how two discs part, and find what every collision keeps.")},
               draw_collision_picture}};

    auto& begun = app_.features.of<BegunExperiments>();
    const std::set<std::string> listed_before = std::exchange(begun.listed, {});
    for (const Court& court : list_experiments(app_.profile.folder("courts"))) {
        begun.listed.insert(experiment_key(court));
        cards_.push_back(experiment_card(court, app_));
    }
    for (const std::string& key : listed_before) {
        if (!begun.listed.contains(key)) begun.labs.erase(key);  // its file has been edited or removed
    }
    for (const auto& [key, lab] : begun.labs) {
        if (!begun.listed.contains(key)) cards_.push_back(experiment_card(lab->game()->court(), app_));
    }
}

void PhysicsScreen::show(Page& page, double /*blend*/) {
    const Canvas& canvas = page.canvas;
    page.column(page.frame(tr("Physics"), go_back()), [&](Column& column) {
        const auto per_row =
            static_cast<std::size_t>(std::max(column.width / (is_compact(canvas) ? 160 : 240), 1.0));
        const double width = cell_of({{}, {column.width, 0}}, 0, per_row).size().x - 3 * spacing;
        for (std::size_t first = 0; first < cards_.size(); first += per_row) {
            const auto row = std::span(cards_).subspan(first, std::min(per_row, cards_.size() - first));
            double words = 0;
            for (const Card& card : row) {
                words = std::max(
                    words, text_height(canvas, card.button.label, width, styled(canvas, Style::strong)) +
                               text_height(canvas, card.button.line, width, styled(canvas, Style::small)));
            }
            const Box box = column.take(words + (is_compact(canvas) ? 110 : 180));
            for (std::size_t place = 0; place < row.size(); ++place)
                add_card(page, cell_of(box, place, per_row), row[place]);
        }
    });
}

}  // namespace

Card physics_card(AppState& app) {
    return {{.label = tr("Physics"),
             .press = [&app] { app.go(std::make_shared<PhysicsScreen>(app)); },
             .line = tr("Lessons and lab")},
            draw_collision_picture};
}

std::shared_ptr<Screen> screen_for_experiment(const Court& court, AppState& app) {
    std::map<std::string, std::shared_ptr<LabScreen>>& labs = app.features.of<BegunExperiments>().labs;
    const std::string key = experiment_key(court);
    if (!labs.contains(key)) {
        const auto game =
            std::make_shared<LiveGame>(person_against(app.settings.opponent, court, 1), "", app);
        labs.emplace(key, std::make_shared<LabScreen>(game, app, experiment_link(court)));
    }
    return labs.at(key);
}

}  // namespace pong
