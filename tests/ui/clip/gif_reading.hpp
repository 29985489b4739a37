#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <string>
#include <string_view>
#include <utility>

#include "storage/exports/gif_palette.hpp"

namespace pong {

/// Plays a GIF by the GIF89a specification. The game links only giflib's encoder.
class GifReading {
public:
    explicit GifReading(std::string_view bytes) : bytes_(bytes.substr(6)), width(word()), height(word()) {
        take(3);
        for (Rgb& colour : palette_) {
            for (const char level : take(3)) colour = colour << 8U | static_cast<std::uint8_t>(level);
        }
        picture.resize(width * height);
    }

    /// Lays the next frame over the picture, and says whether there was one.
    bool next() {
        for (std::size_t kind = byte(); kind == '!'; kind = byte()) {
            const bool is_control = byte() == 0xF9;
            const std::string data = blocks();
            if (is_control)
                hundredths += static_cast<std::uint8_t>(data[1]) + 256 * static_cast<std::uint8_t>(data[2]);
            if (bytes_.front() == ',') return read_frame();
        }
        return false;
    }

private:
    std::string_view take(std::size_t count) {
        return std::exchange(bytes_, bytes_.substr(count)).substr(0, count);
    }
    std::size_t byte() { return static_cast<std::uint8_t>(take(1).at(0)); }
    std::size_t word() {
        const std::size_t low = byte();
        return low + 256 * byte();
    }
    std::string blocks() {
        std::string data;
        for (std::size_t size = byte(); size > 0; size = byte()) data += take(size);
        return data;
    }

    bool read_frame() {
        take(1);
        const std::size_t left = word();
        const std::size_t top = word();
        const std::size_t across = word();
        take(4);
        const std::string indexes = unpacked(blocks());
        for (std::size_t at = 0; (at = indexes.find_first_not_of('\xFF', at)) != std::string::npos; ++at)
            picture.at((top + at / across) * width + left + at % across) =
                palette_[static_cast<std::uint8_t>(indexes[at])];
        ++frames;
        return true;
    }

    /// LZW, with 8 bits to a pixel.
    static std::string unpacked(const std::string& data) {
        std::string pixels;
        std::vector<std::string> table;  // from code 258 on; the last still lacks its last pixel
        for (std::size_t bit = 0;;) {
            const std::size_t size = std::min<std::size_t>(std::bit_width(257 + table.size()), 12);
            std::size_t code = 0;
            for (std::size_t place = 0; place < size; ++place, ++bit)
                code |= (std::size_t{static_cast<std::uint8_t>(data.at(bit / 8))} >> (bit % 8) & 1U) << place;
            if (code == 257) return pixels;
            if (code == 256) {
                table.clear();
                continue;
            }
            if (!table.empty())
                table.back() += code < 256 ? static_cast<char>(code) : table.at(code - 258)[0];
            const std::string run = code < 256 ? std::string(1, static_cast<char>(code)) : table[code - 258];
            pixels += run;
            table.push_back(run);
        }
    }

    std::string_view bytes_;
    std::array<Rgb, 256> palette_{};

public:
    std::size_t width;
    std::size_t height;
    std::vector<Rgb> picture;
    int frames = 0;
    int hundredths = 0;  ///< of a second, to the end of the latest frame
};

}  // namespace pong
