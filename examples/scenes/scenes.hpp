// Ten animated pictures made of noise. They need only yuragi and the standard library, and no exceptions:
// compile every .cpp file of this folder, and implement `canvas`.
#pragma once
#include <string_view>

#include "canvas.hpp"

namespace scenes {

/// One frame. A scene keeps no state, so frames can be drawn in any order.
struct frame {
    std::uint64_t seed = 1;
    double time = 0;     ///< in seconds; finite
    int width = 640;     ///< in pixels; positive
    int height = 400;    ///< a wider frame shows more of the scene, at the same scale
    double cover = 0.5;  ///< of the cloud field, from 0, clear, to 1, overcast
};

// Each paints the whole frame, opaquely.
void ridge_line(canvas& on, const frame& f);
void contour_map(canvas& on, const frame& f);
void cloud_field(canvas& on, const frame& f);
void sea_swell(canvas& on, const frame& f);
void aurora_curtain(canvas& on, const frame& f);
void dunes(canvas& on, const frame& f);
void cave_section(canvas& on, const frame& f);
void rivers(canvas& on, const frame& f);
void star_field(canvas& on, const frame& f);
void cloudscape(canvas& on, const frame& f);

struct scene {
    std::string_view name;   ///< that of its function
    std::string_view title;  ///< for people
    void (*draw)(canvas&, const frame&);
};

inline constexpr scene all[] = {
    {"ridge_line", "Ridge line", ridge_line},
    {"contour_map", "Contour map", contour_map},
    {"cloud_field", "Cloud field", cloud_field},
    {"sea_swell", "Sea swell", sea_swell},
    {"aurora_curtain", "Aurora curtain", aurora_curtain},
    {"dunes", "Dunes", dunes},
    {"cave_section", "Cave section", cave_section},
    {"rivers", "Rivers", rivers},
    {"star_field", "Star field", star_field},
    {"cloudscape", "Cloudscape", cloudscape},
};

}  // namespace scenes
