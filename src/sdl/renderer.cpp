#include "sdl/renderer.hpp"

namespace pong {
namespace {

/// Metal makes a texture and a command buffer for each upload.
constexpr std::size_t most_uploads = 4;

/// The one format that OpenGL, Metal and Direct3D all take without converting it.
constexpr Uint32 gpu_format = SDL_PIXELFORMAT_ARGB8888;

void* pixel_address(const SDL_Surface& surface, int x, int y) {
    return static_cast<std::byte*>(surface.pixels) + std::ptrdiff_t{y} * surface.pitch +
           std::ptrdiff_t{x} * surface.format->BytesPerPixel;
}

std::size_t tile_row(int y) {
    return static_cast<std::size_t>(y / ChangeFinder::tile);
}

}  // namespace

void Renderer::draw(const Canvas& canvas) {
    SDL_Surface* picture = window_.gpu() != nullptr ? picture_for_gpu() : window_.surface();
    if (picture == nullptr) return;
    const std::vector<PixelArea> changes = repaint(canvas, *picture);
    if (!changes.empty()) show(*picture, gathered(changes, most_uploads));
}

void Renderer::start_afresh() {
    texture_.reset();
    change_finder_.forget();
}

/// Null while the window has no size.
SDL_Surface* Renderer::picture_for_gpu() {
    int width = 0;
    int height = 0;
    SDL_GetRendererOutputSize(window_.gpu(), &width, &height);
    if (width <= 0 || height <= 0) return nullptr;
    if (!texture_ || width != gpu_picture_->w || height != gpu_picture_->h) {
        start_afresh();
        gpu_picture_.reset(
            checked(SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, gpu_format), "cannot draw"));
        texture_.reset(
            checked(SDL_CreateTexture(window_.gpu(), gpu_format, SDL_TEXTUREACCESS_STATIC, width, height),
                    "cannot draw"));
    }
    return gpu_picture_.get();
}

/// Brings the picture up to date, and says where it changed.
std::vector<PixelArea> Renderer::repaint(const Canvas& canvas, SDL_Surface& picture) {
    const PixelArea everything{0, 0, picture.w, picture.h};
    const double scale = picture.w / canvas.size.x;
    find_areas(canvas, scale, everything, areas_);
    shapes_by_row_.resize(tile_row(picture.h) + 1);
    for (auto& row : shapes_by_row_) row.clear();
    for (std::uint32_t i = 0; i < canvas.shapes.size(); ++i) {
        const PixelArea& area = areas_[i];
        if (area.is_empty()) continue;
        for (std::size_t row = tile_row(area.top); row <= tile_row(area.bottom - 1); ++row)
            shapes_by_row_[row].push_back(i);
    }

    // The painter's pixels are opaque, so they fit either name. Where the names match, SDL only copies.
    const Uint32 format = picture.format->format;
    const Uint32 painted = format == SDL_PIXELFORMAT_RGB888 ? format : gpu_format;
    std::vector<PixelArea> changes = change_finder_.find(canvas, areas_, everything);
    for (const PixelArea& change : changes) {
        painter_.begin(canvas, scale, change);
        for (const std::uint32_t i : shapes_by_row_[tile_row(change.top)])
            painter_.paint_within(canvas.shapes[i], areas_[i]);
        SDL_ConvertPixels(change.width(), change.height(), painted, painter_.pixels(), 4 * change.width(),
                          format, pixel_address(picture, change.left, change.top), picture.pitch);
    }
    return changes;
}

void Renderer::show(const SDL_Surface& picture, std::span<const PixelArea> changes) {
    std::vector<SDL_Rect> rects;
    for (const PixelArea& change : changes)
        rects.push_back({change.left, change.top, change.width(), change.height()});
    if (window_.gpu() == nullptr) return window_.show_surface(rects);

    for (const SDL_Rect& rect : rects)
        SDL_UpdateTexture(texture_.get(), &rect, pixel_address(picture, rect.x, rect.y), picture.pitch);
    SDL_RenderCopy(window_.gpu(), texture_.get(), nullptr, nullptr);
    SDL_RenderPresent(window_.gpu());
}

}  // namespace pong
