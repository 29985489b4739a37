#pragma once

#include <memory>
#include <string>

#include "storage/exports/gif_palette.hpp"

struct GifFileType;

namespace pong {

/// Makes an animated GIF that loops. It has one palette, and a frame holds only the pixels that changed.
class GifWriter {
public:
    static constexpr std::size_t most_colours = 255;  ///< the last of the 256 means "as before"

    GifWriter(std::size_t width, std::size_t height, const std::vector<Rgb>& palette);
    GifWriter(const GifWriter&) = delete;  // giflib points to its bytes
    GifWriter& operator=(const GifWriter&) = delete;

    /// Shows a whole picture, given row by row.
    void show(std::span<const Rgb> picture);

    /// Keeps the latest picture on show for this many more hundredths of a second.
    void wait(int hundredths) { delay_ += hundredths; }

    /// The bytes so far, which do not yet include the latest picture.
    std::size_t size() const { return bytes_.size(); }

    /// Call this once, at the end. It gives the whole file.
    std::string finish();

private:
    struct Close {
        void operator()(GifFileType* file) const;
    };

    /// What differs from the frame before, and the rectangle that holds it.
    struct Frame {
        std::vector<std::uint8_t> indexes;  // of the whole picture
        std::size_t left = 0;
        std::size_t top = 0;
        std::size_t right = 0;
        std::size_t bottom = 0;
    };

    Frame changes_to(std::span<const Rgb> picture);
    void write_waiting_frame();

    std::size_t width_;
    std::size_t height_;
    ColourMatcher matcher_;
    std::vector<Rgb> picture_;         // the latest
    std::vector<std::uint8_t> shown_;  // the same, as places in the palette
    Frame waiting_;                    // until its delay is known
    int delay_ = 0;
    std::string bytes_;  // before the file, which adds to them as it closes
    std::unique_ptr<GifFileType, Close> file_;
};

}  // namespace pong
