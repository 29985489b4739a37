#include "storage/exports/gif.hpp"

#include <gif_lib.h>

#include <algorithm>
#include <array>
#include <stdexcept>
#include <utility>

namespace pong {
namespace {

constexpr std::uint8_t as_before = GifWriter::most_colours;

/// The bytes go to memory, so nothing else can go wrong.
void check_gif(int status) {
    if (status != GIF_OK) throw std::runtime_error("there is not enough memory to make the GIF");
}

int append_gif_bytes(GifFileType* file, const GifByteType* bytes, int count) {
    static_cast<std::string*>(file->UserData)->append(bytes, bytes + count);
    return count;
}

void loop_for_ever(GifFileType* file) {
    constexpr std::array<GifByteType, 3> no_limit{1, 0, 0};
    check_gif(EGifPutExtensionLeader(file, APPLICATION_EXT_FUNC_CODE));
    check_gif(EGifPutExtensionBlock(file, 11, "NETSCAPE2.0"));
    check_gif(EGifPutExtensionBlock(file, no_limit.size(), no_limit.data()));
    check_gif(EGifPutExtensionTrailer(file));
}

}  // namespace

void GifWriter::Close::operator()(GifFileType* file) const {
    EGifCloseFile(file, nullptr);
}

GifWriter::GifWriter(std::size_t width, std::size_t height, const std::vector<Rgb>& palette)
    : width_(width),
      height_(height),
      matcher_(palette),
      shown_(width * height, as_before),
      file_(EGifOpen(&bytes_, append_gif_bytes, nullptr)) {
    check_gif(file_ ? GIF_OK : GIF_ERROR);
    std::array<GifColorType, most_colours + 1> colours{};
    std::ranges::transform(palette, colours.begin(), [](Rgb colour) {
        return GifColorType{channel_of(colour, 0), channel_of(colour, 1), channel_of(colour, 2)};
    });
    const ColorMapObject map{.ColorCount = colours.size(), .BitsPerPixel = 8, .Colors = colours.data()};
    EGifSetGifVersion(file_.get(), true);
    check_gif(EGifPutScreenDesc(file_.get(), static_cast<int>(width), static_cast<int>(height), 8, 0, &map));
    loop_for_ever(file_.get());
}

void GifWriter::show(std::span<const Rgb> picture) {
    Frame frame = changes_to(picture);
    if (frame.bottom == 0) return;
    write_waiting_frame();
    waiting_ = std::move(frame);
}

GifWriter::Frame GifWriter::changes_to(std::span<const Rgb> picture) {
    Frame frame{std::vector(shown_.size(), as_before), width_, height_};
    const bool is_first = picture_.empty();
    picture_.resize(picture.size());
    for (std::size_t y = 0; y < height_; ++y) {
        const Rgb* row = &picture[y * width_];
        if (!is_first && std::equal(row, row + width_, &picture_[y * width_])) continue;
        for (std::size_t x = 0, place = y * width_; x < width_; ++x, ++place) {
            if (std::exchange(picture_[place], row[x]) == row[x] && !is_first) continue;
            const std::uint8_t index = matcher_.index_of(row[x]);
            if (std::exchange(shown_[place], index) == index) continue;
            frame.indexes[place] = index;
            frame.left = std::min(frame.left, x);
            frame.right = std::max(frame.right, x + 1);
            frame.top = std::min(frame.top, y);
            frame.bottom = y + 1;
        }
    }
    return frame;
}

void GifWriter::write_waiting_frame() {
    auto& [indexes, left, top, right, bottom] = waiting_;
    if (indexes.empty()) return;
    const GraphicsControlBlock control{
        .DisposalMode = DISPOSE_DO_NOT, .DelayTime = std::exchange(delay_, 0), .TransparentColor = as_before};
    std::array<GifByteType, 4> extension{};
    EGifGCBToExtension(&control, extension.data());
    check_gif(EGifPutExtension(file_.get(), GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()));

    const auto width = static_cast<int>(right - left);
    check_gif(EGifPutImageDesc(file_.get(), static_cast<int>(left), static_cast<int>(top), width,
                               static_cast<int>(bottom - top), false, nullptr));
    for (std::size_t y = top; y < bottom; ++y)
        check_gif(EGifPutLine(file_.get(), &indexes[y * width_ + left], width));
}

std::string GifWriter::finish() {
    write_waiting_frame();
    file_.reset();
    return std::move(bytes_);
}

}  // namespace pong
