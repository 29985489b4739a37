#include "ui/features/editor/editor.hpp"

#include <map>

#include "storage/courts/court_library.hpp"
#include "storage/courts/experiments.hpp"
#include "storage/courts/own_courts.hpp"
#include "storage/languages/court_words.hpp"
#include "ui/features/editor/editor_screen.hpp"
#include "ui/features/pieces/piece_picture.hpp"
#include "ui/features/places/scenery.hpp"
#include "ui/features/tour/tour.hpp"
#include "ui/play/demo.hpp"

namespace pong {
namespace {

constexpr std::string_view empty_court_for_one = R"(
size = [1200, 600]
edges = { left = "goal" }
paddle1 = { speed = 620, bounce = "aimed", grace = 0.05 }
rules = { kind = "survival", speed_up = 1.03, top_speed = 1200 }
)";

constexpr std::string_view empty_court_for_two = R"(
size = [1200, 600]
edges = { left = "goal", right = "goal" }
paddle1 = { speed = 620, bounce = "aimed", grace = 0.05 }
paddle2 = { speed = 620, bounce = "aimed", grace = 0.05 }
rules = { kind = "match", points = 5, speed_up = 1.08, top_speed = 2000 }
)";

constexpr std::size_t most_card_letters = 28;  // more would crowd out the picture

/// The player's own, the games, the stages in the tour's order, and then the experiments.
std::vector<CourtSource> courts_to_start_from(AppState& app) {
    std::vector<std::string> order;
    for (const CourtSource& game : court_sources({})) order.push_back(game.id);
    std::ranges::copy(tour_of(app).record_keys, std::back_inserter(order));
    std::vector<CourtSource> sources = court_sources(app.profile.folder("courts"), Listing::all);
    for (const Court& experiment : list_experiments({})) {
        for (const CourtSource& source : sources) {
            if (source.built_in == experiment.source) order.push_back(source.id);
        }
    }
    std::ranges::stable_sort(sources, {}, [&](const CourtSource& source) {
        return source.built_in ? std::ranges::find(order, source.id) - order.begin() : -1;
    });
    return sources;
}

/// A card for each thing that a court can start from. Each is read only when it comes into sight.
class MakeScreen : public Screen {
public:
    explicit MakeScreen(AppState& app) : Screen(app) { MakeScreen::uncover(); }

    void uncover() override {
        starts_.clear();
        cards_.clear();
        for (const CourtDraft& draft : kept_drafts(app_.profile.folder("drafts")))
            starts_.push_back({"", "", tr("Your draft"), draft});
        // The empty courts stay in sight, however many drafts there are.
        starts_.insert(
            starts_.begin() + (starts_.empty() ? 0 : 1),
            {{"My court", std::string(empty_court_for_one), tr("An empty court"), {}, tr("For one")},
             {"My match", std::string(empty_court_for_two), tr("An empty court"), {}, tr("For two")}});
        for (const CourtSource& source : courts_to_start_from(app_)) {
            starts_.push_back({.name = valid_utf8(text_of(source.path.stem())),
                               .text = std::string(source.built_in.value_or("")),
                               .line = source.built_in ? tr("Make a copy") : tr("Your court"),
                               .path = source.built_in ? FilePath{} : source.path});
        }
    }

    void show(Page& page, double /*blend*/) override {
        const Vec2 card = is_compact(page.canvas) ? Vec2{146, 136} : Vec2{216, 184};
        page.column(page.frame(tr("Make a court"), go_back()), [&](Column& column) {
            column.grid(starts_.size(), card, [&](std::size_t place, const Box& box) {
                if (page.shows(box) && !cards_.contains(place)) cards_[place] = card_for(starts_[place]);
                Card shown = cards_.contains(place) ? cards_[place] : Card{{starts_[place].name}};
                shown.button.press = [this, place] { begin(starts_[place]); };
                add_card(page, box, shown);
            });
        });
    }

private:
    struct Start {
        std::string name;  // for a file that gives none
        std::string text;
        std::string line;
        std::optional<CourtDraft> draft;
        std::string label;  // in place of the court's name
        FilePath path;      // to read the text from

        std::string read() const { return path.empty() ? text : read_file(path, most_court_megabytes); }
    };

    Card card_for(const Start& start) {
        try {
            const Tree file = start.draft ? start.draft->file : Field::parse(start.read(), start.name).tree();
            const std::optional<Court> court = judge_court(file).court;
            const std::string name =
                shortened(file["name"] ? one_line(file["name"].text) : start.name, most_card_letters);
            return {{.label = !start.label.empty() ? start.label
                              : court              ? tr_court(*court, name)
                                                   : name,
                     .line = start.line},
                    court ? thumbnail_of(*court, app_) : Picture{}};
        } catch (const BadInput&) {
            return {{.label = start.name, .line = tr("It has a mistake")}};
        }
    }

    void begin(const Start& start) {
        try {
            app_.go(std::make_shared<editor::EditorScreen>(
                start.draft ? *start.draft : draft_of(start.read(), start.name), app_));
        } catch (const BadInput& error) {
            app_.notice = error.what();
        }
    }

    std::vector<Start> starts_;
    std::map<std::size_t, Card> cards_;
};

void draw_some_pieces(Canvas& canvas, const Box& box) {
    const Box ground = grown(box, -3);
    draw_place(canvas, ground, Place::glacier, rounding - 3);
    Court court;
    court.world.size = {300, 130};
    const CourtView view = CourtView::fit(court, ground);
    const std::array pieces{as_barrier(Surface::ramp, {{45, 100}, {110, 42}, 5}),
                            as_barrier(Surface::bumper, {{172, 62}, {172, 62}, 20, 1}),
                            as_barrier(Surface::portal, {{238, 28}, {254, 104}})};
    for (const Barrier& piece : pieces) draw_barrier(canvas, view, piece, {});
}

}  // namespace

std::shared_ptr<Screen> screen_for_editing(const Court& court, AppState& app) {
    return std::make_shared<editor::EditorScreen>(CourtDraft{draft_of(court.source, court.name).file}, app);
}

std::shared_ptr<Screen> screen_for_making(AppState& app) {
    return std::make_shared<MakeScreen>(app);
}

Card make_card(AppState& app) {
    return {{.label = tr("Make"),
             .press = [&app] { app.go(screen_for_making(app)); },
             .line = tr("Your own court")},
            draw_some_pieces};
}

}  // namespace pong
