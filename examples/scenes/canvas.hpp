// What a scene draws on. The gallery implements it with Cairo, and the playground with an HTML canvas.
#pragma once
#include <cstdint>
#include <span>
#include <vector>
#include <yuragi/pattern/colour_ramp.hpp>

namespace scenes {

using yuragi::colour_stop;
using yuragi::rgba;
using yuragi::rgba8;

/// In pixels from the top left corner, with y downward.
struct point {
    double x = 0;
    double y = 0;
};

struct rectangle {
    double x = 0;
    double y = 0;
    double width = 0;
    double height = 0;
};

/// How a shape is combined with what lies under it.
enum class blend : std::uint8_t {
    over,  ///< covers it, as far as its alpha says
    add,   ///< adds its light, times its alpha
};

/// One colour, or a gradient that keeps its end colours beyond its ends. Alpha is not premultiplied.
struct paint {
    enum class kind : std::uint8_t { solid, linear, radial };

    kind type = kind::solid;
    std::vector<colour_stop> stops;  ///< from 0 to 1; a solid paint has one
    point from;                      ///< where a gradient is at 0: the start, or the centre
    point to;                        ///< where a linear gradient is at 1
    double radius = 0;               ///< where a radial gradient is at 1
    blend mode = blend::over;
};

/// Rows of pixels, the top one first. Alpha is not premultiplied.
struct image {
    int width = 0;
    int height = 0;
    std::vector<rgba8> pixels;
};

/// Shapes are anti-aliased, and may reach past the edges. Arguments live only as long as the call.
class canvas {
  public:
    canvas() = default;
    canvas(const canvas&) = delete;
    canvas& operator=(const canvas&) = delete;
    virtual ~canvas() = default;

    /// Stretches the image over `area`, with smooth filtering.
    virtual void draw_image(const image& picture, const rectangle& area, blend mode) = 0;

    /// Fills the polygon through the points, by the nonzero winding rule.
    virtual void fill_path(std::span<const point> outline, const paint& with) = 0;

    /// Draws the open line through the points, with round ends and joins.
    virtual void stroke_path(std::span<const point> line, double width, const paint& with) = 0;

    virtual void fill_circle(point centre, double radius, const paint& with) = 0;
};

}  // namespace scenes
