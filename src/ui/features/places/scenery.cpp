#include "ui/features/places/scenery.hpp"

#include "ui/features/layers.hpp"
#include "ui/features/places/landscape.hpp"

namespace pong {
namespace {

struct PlaceLook {
    void (*draw)(Canvas&);
    Colour shade;
    Colour light;
};

constexpr EnumArray<Place, PlaceLook, 5> place_looks{{
    PlaceLook{landscape::draw_rooftops, {0x0C, 0x12, 0x2C}, {0xA8, 0xBC, 0xFF}},
    PlaceLook{landscape::draw_orchard, {0x1C, 0x10, 0x30}, {0xFF, 0x9E, 0xC0}},
    PlaceLook{landscape::draw_glacier, {0x06, 0x18, 0x24}, {0x80, 0xD8, 0xF0}},
    PlaceLook{landscape::draw_forge, {0x1A, 0x0A, 0x0C}, {0xFF, 0xA8, 0x70}},
    PlaceLook{landscape::draw_orbit, {0x08, 0x07, 0x1C}, {0xC4, 0xA8, 0xFF}},
}};

class PlaceLayer : public CourtLayer {
public:
    explicit PlaceLayer(Place place) : place_(place) {}

    void draw_scenery(Canvas& canvas, const Box& box, double corner) const override {
        draw_place(canvas, box, place_, corner);
    }

    void edit_palette(Palette& palette) const override {
        const PlaceLook& look = place_looks[place_];
        palette.background = look.shade;
        palette.lines = mix(look.shade, look.light, 0.48);
        palette.panel = mix(look.shade, look.light, 0.07);
        palette.button = mix(look.shade, look.light, 0.22);
    }

private:
    Place place_;
};

}  // namespace

void draw_place(Canvas& canvas, const Box& box, Place place, double corner) {
    if (canvas.palette.is_high_contrast) return canvas.rect(box, canvas.palette.background, corner);
    canvas.shapes.emplace_back(Still{box, place_looks[place].draw, corner});
}

Colour light_of(Place place) {
    return place_looks[place].light;
}

std::unique_ptr<CourtLayer> place_layer(Place place) {
    return std::make_unique<PlaceLayer>(place);
}

}  // namespace pong
