#pragma once

#include "ui/play/court_layer.hpp"

namespace pong {

/// A court with no place, music or rival, such as the classic one. Nothing on it ever has a face.
inline bool is_plain(const Court& court) {
    const Staging& staging = court.staging;
    return !staging.place && staging.music == Music::none && !staging.rival;
}

/// Faces on the paddles, and the rival's last word on the result.
std::unique_ptr<CourtLayer> face_layer();

}  // namespace pong
