#include "ui/screens/physics_screen.hpp"

#include <algorithm>

#include "storage/courts/experiments.hpp"
#include "ui/lesson/lesson_screen.hpp"
#include "ui/screens/opening.hpp"

namespace pong {

/// The list is read afresh on each visit, so that a teacher can add to it while the game is open.
Navigation PhysicsScreen::enter(AppState& app) {
    topics_ = {{"Lesson: The bounce", "Mend a broken Pong, and find the rule that a wall follows.", "", "",
                [](AppState&) { return std::make_shared<LessonScreen>(LessonTopic::bounce); }},
               {"Lesson: Momentum", "Predict how two discs part, and find what every collision keeps.", "",
                "", [](AppState&) { return std::make_shared<LessonScreen>(LessonTopic::momentum); }}};
    for (const Court& court : list_experiments(app.profile.folder("courts"))) {
        topics_.push_back({court.name, court.description, court.question, court.name + court.source,
                           [court](AppState& shared) { return screen_for_experiment(court, shared); }});
    }
    menu_.select(std::min(menu_.selected(), topics_.size()));
    return Stay{};
}

Navigation PhysicsScreen::handle(const Command& command, AppState& app) {
    if (command.action == Action::back) return GoBack{};
    const std::optional<MenuChoice> choice = menu_.handle(command, items());
    if (!choice) return Stay{};
    if (choice->item == topics_.size()) return GoBack{};
    const Topic& topic = topics_.at(choice->item);
    if (topic.question.empty()) return topic.open(app);  // a lesson keeps its own place
    std::shared_ptr<Screen>& screen = opened_[topic.key];
    if (!screen) screen = topic.open(app);
    return screen;
}

std::vector<MenuItem> PhysicsScreen::items() const {
    std::vector<MenuItem> rows;
    rows.reserve(topics_.size() + 1);
    for (const Topic& topic : topics_)
        rows.push_back({shortened(topic.name, 30), opened_.contains(topic.key) ? "begun" : ""});
    rows.push_back({"Back"});
    return rows;
}

void PhysicsScreen::draw(Canvas& canvas, const AppState& /*app*/, double /*blend*/) const {
    const Palette& palette = canvas.palette;
    canvas.text("PHYSICS", {40, 44}, {34, palette.bright, Align::left, Weight::bold});
    menu_.draw(canvas, items());
    if (menu_.selected() >= topics_.size()) return;

    constexpr Box card{{640, 104}, {1240, 632}};
    constexpr double left = card.low.x + 28;
    constexpr double width = card.size().x - 56;
    const Topic& topic = topics_[menu_.selected()];
    canvas.rect(card, palette.panel, 10);
    double y = canvas.paragraph(topic.name, {left, card.low.y + 42}, width,
                                {28, palette.bright, Align::left, Weight::bold}, 1);
    y = canvas.paragraph(topic.description, {left, y + 10}, width, {22, palette.quiet}, 4);
    canvas.paragraph(topic.question, {left, y + 20}, width, {22, palette.good}, 9);
}

std::vector<Hint> PhysicsScreen::hints(const AppState& app) const {
    return {menu_hint(Axis::y, "choose"), hint(app, Action::confirm, "open"),
            hint(app, Action::back, "back")};
}

}  // namespace pong
