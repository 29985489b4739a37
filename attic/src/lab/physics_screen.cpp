#include "ui/features/lab/physics_screen.hpp"

#include <algorithm>

#include "storage/courts/experiments.hpp"
#include "ui/features/lab/lab_screen.hpp"
#include "ui/features/lesson/lesson_screen.hpp"
#include "ui/features/opening.hpp"

namespace pong {

/// The list is read afresh on each visit, so that a teacher can add to it while the game is open.
Navigation PhysicsScreen::enter(AppState& app) {
    topics_ = {{"Lesson: The bounce", "Mend a broken Pong, and find the rule that a wall follows.", "", "",
                [](AppState&) { return std::make_shared<LessonScreen>(LessonTopic::bounce); }},
               {"Lesson: Momentum", "Predict how two discs part, and find what every collision keeps.", "",
                "", [](AppState&) { return std::make_shared<LessonScreen>(LessonTopic::momentum); }}};
    const auto add = [&](const Court& court) {
        topics_.push_back({court.name, court.description, court.question, experiment_key(court),
                           [court](AppState& shared) { return screen_for_experiment(court, shared); }});
    };
    const auto is_listed = [&](const std::string& key) {
        return std::ranges::count(topics_, key, &Topic::key) > 0;
    };
    const std::vector<Court> experiments = list_experiments(app.profile.folder("courts"));
    for (const Court& court : experiments) add(court);
    for (const std::string& key : listed_keys_) {
        if (!is_listed(key)) app.begun_experiments.erase(key);  // its file has been edited or removed
    }
    listed_keys_.resize(experiments.size());
    std::ranges::transform(experiments, listed_keys_.begin(), experiment_key);
    for (const auto& [key, lab] : app.begun_experiments) {
        if (!is_listed(key)) add(lab->game().court());
    }
    menu_.select(std::min(menu_.selected(), topics_.size()));
    return Stay{};
}

Navigation PhysicsScreen::handle(const Command& command, AppState& app) {
    if (command.action == Action::back) return GoBack{};
    const std::optional<MenuChoice> choice = menu_.handle(command, items(app));
    if (!choice) return Stay{};
    if (choice->item == topics_.size()) return GoBack{};
    return topics_.at(choice->item).open(app);
}

std::vector<MenuItem> PhysicsScreen::items(const AppState& app) const {
    std::vector<MenuItem> rows;
    rows.reserve(topics_.size() + 1);
    for (const Topic& topic : topics_)
        rows.push_back({shortened(topic.name, 30), app.begun_experiments.contains(topic.key) ? "begun" : ""});
    rows.push_back({"Back"});
    return rows;
}

void PhysicsScreen::draw(Canvas& canvas, const AppState& app, double /*blend*/) const {
    const Palette& palette = canvas.palette;
    canvas.text("PHYSICS", {40, 44}, {34, palette.bright, Align::left, Face::bold});
    menu_.draw(canvas, items(app));
    if (menu_.selected() >= topics_.size()) return;

    constexpr Box card{{640, 104}, {1240, 632}};
    constexpr double left = card.low.x + 28;
    constexpr double width = card.size().x - 56;
    const Topic& topic = topics_[menu_.selected()];
    canvas.rect(card, palette.panel, 10);
    double y = canvas.paragraph(topic.name, {left, card.low.y + 42}, width,
                                {28, palette.bright, Align::left, Face::bold}, 1);
    y = canvas.paragraph(topic.description, {left, y + 10}, width, {22, palette.quiet}, 4);
    canvas.paragraph(topic.question, {left, y + 20}, width, {22, palette.good}, 9);
}

std::vector<Hint> PhysicsScreen::hints(const AppState& app) const {
    return {menu_hint(Axis::y, "choose"), hint(app, Action::confirm, "open"),
            hint(app, Action::back, "back")};
}

}  // namespace pong
