#include "storage/courts/staging_file.hpp"

namespace pong {

Staging read_staging(const Field& file, const Court& court) {
    Staging staging;
    if (file["place"]) staging.place = file["place"].word(place_names, Place::rooftops);
    staging.music = file["music"].word(music_names, staging.place ? Music::place : Music::none);
    if (staging.music == Music::place && !staging.place)
        file["music"].fail("needs a place, whose theme it plays");

    const Field rival = file["rival"];
    rival.allow({"name", "crest", "entering", "winning", "losing"});
    if (!rival) return staging;
    if (!court.world.paddles[Player::two]) rival.fail("needs a paddle2 to play with");
    staging.rival = {rival["name"].text(court.name), rival["crest"].word(crest_names, Crest::cap),
                     rival["entering"].text(""), rival["winning"].text(""), rival["losing"].text("")};
    return staging;
}

}  // namespace pong
