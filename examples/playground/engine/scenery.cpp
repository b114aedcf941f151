// The scenes of examples/scenes, drawn on the page's canvas: see src/engine/scene-canvas.ts.
#include <scenes/scenes.hpp>

#include "host.hpp"

namespace page {

using scenes::blend;
using scenes::point;

void PAGE_IMPORT(canvas, set_paint)(scenes::paint::kind type, const scenes::colour_stop* stops,
                                    std::size_t count, double from_x, double from_y, double to_x, double to_y,
                                    double radius, blend mode);
void PAGE_IMPORT(canvas, draw_image)(const scenes::rgba8* pixels, int columns, int rows, double left,
                                     double top, double width, double height, blend mode);
void PAGE_IMPORT(canvas, fill_path)(const point* outline, std::size_t count);
void PAGE_IMPORT(canvas, stroke_path)(const point* line, std::size_t count, double width);
void PAGE_IMPORT(canvas, fill_circle)(double centre_x, double centre_y, double radius);

// The page reads these from memory.
static_assert(sizeof(point) == 2 * sizeof(double) && sizeof(scenes::colour_stop) == 5 * sizeof(float));

class canvas final : public scenes::canvas {
  public:
    void draw_image(const scenes::image& picture, const scenes::rectangle& area, blend mode) override {
        page::draw_image(picture.pixels.data(), picture.width, picture.height, area.x, area.y, area.width,
                         area.height, mode);
    }
    void fill_path(std::span<const point> outline, const scenes::paint& with) override {
        use(with);
        page::fill_path(outline.data(), outline.size());
    }
    void stroke_path(std::span<const point> line, double width, const scenes::paint& with) override {
        use(with);
        page::stroke_path(line.data(), line.size(), width);
    }
    void fill_circle(point centre, double radius, const scenes::paint& with) override {
        use(with);
        page::fill_circle(centre.x, centre.y, radius);
    }

  private:
    static void use(const scenes::paint& with) {
        set_paint(with.type, with.stops.data(), with.stops.size(), with.from.x, with.from.y, with.to.x,
                  with.to.y, with.radius, with.mode);
    }
};

}  // namespace page

void PAGE_EXPORT(list_scenes)() {
    for (const scenes::scene& scene : scenes::all) {
        host::record();
        host::put("name", scene.name);
        host::put("title", scene.title);
    }
}

void PAGE_EXPORT(draw_scene)(std::size_t index, std::uint64_t seed, double time, int size, double cover) {
    page::canvas on;
    scenes::all[index].draw(on, {.seed = seed, .time = time, .width = size, .height = size, .cover = cover});
}
