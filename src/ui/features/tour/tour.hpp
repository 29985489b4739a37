#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "storage/tour.hpp"
#include "ui/play/live_game.hpp"
#include "ui/screen.hpp"

namespace pong {

/// The stages of all the chapters in one list, in which each has its place.
struct Tour {
    struct Row {
        std::string name;
        std::size_t first = 0;  ///< the place of its first stage
        std::size_t count = 0;
    };

    explicit Tour(const std::vector<Chapter>& chapters);

    std::vector<CourtEntry> stages;
    std::vector<std::string> record_keys;  ///< of the stages
    std::vector<Row> rows;                 ///< a chapter each
};

/// The tour is read when it is first wanted, and then kept.
const Tour& tour_of(AppState& app);

/// What the built-in stages' records are filed under. It reads no court, so it is quick enough for the title.
const std::vector<std::string>& tour_stage_keys();

/// What a player has won on a tour. Medals won with an assist count.
class TourProgress {
public:
    TourProgress(std::span<const std::string> record_keys, const Profile& profile);

    Medal medal(std::size_t place) const { return medals_.at(place); }
    Medal lowest_medal() const;
    int count_stages_with(Medal least) const;

    /// The first two are, and the two after any that has a medal.
    bool is_open(std::size_t place) const;

    /// The last stage has a medal.
    bool is_finished() const { return medals_.back() != Medal::none; }

    /// "17 of 75 medals". A gold counts for three.
    std::string describe() const;

private:
    std::vector<Medal> medals_;
};

Card tour_card(AppState& app);
std::shared_ptr<Screen> start_stage(std::size_t place, AppState& app);

/// After a stage, the next if it is open. After the last, or the medal that completes a set, the ending.
std::optional<Button> way_on_in_tour(const LiveGame& game, AppState& app);

}  // namespace pong
