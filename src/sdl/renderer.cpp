#include "sdl/renderer.hpp"

namespace pong {

void Renderer::draw(const Canvas& canvas) {
    fit_to_window();
    const Placement placement = Placement::within(window_.width(), window_.height());
    areas_.clear();
    for (const Shape& shape : canvas.shapes) areas_.push_back(area_of(shape, placement));

    const std::vector<PixelArea> changes = change_finder_.find(canvas, areas_, window_);
    if (changes.empty()) return;
    for (const PixelArea& change : changes) {
        painter_.begin(change, placement, canvas.palette.background);
        for (std::size_t i = 0; i < areas_.size(); ++i) {
            if (!intersection(areas_[i], change).is_empty()) painter_.paint(canvas.shapes[i]);
        }
        const SDL_Rect rect{change.left, change.top, change.width(), change.height()};
        SDL_UpdateTexture(picture_.get(), &rect, painter_.pixels(), 4 * change.width());
    }
    SDL_RenderCopy(renderer_, picture_.get(), nullptr, nullptr);
    SDL_RenderPresent(renderer_);
}

void Renderer::fit_to_window() {
    PixelArea window;
    SDL_GetRendererOutputSize(renderer_, &window.right, &window.bottom);
    if (window.is_empty() || (picture_ && window.right == window_.right && window.bottom == window_.bottom))
        return;
    window_ = window;
    picture_.reset();
    picture_.reset(checked(SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STATIC,
                                             window.right, window.bottom),
                           "cannot draw"));
    change_finder_.forget();
}

}  // namespace pong
