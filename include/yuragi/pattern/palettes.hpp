// Ready-made colour ramps for values in [0, 1].
#pragma once
#include <string_view>

#include "colour_ramp.hpp"

YURAGI_BEGIN

/// A palette with the name that `palettes::find` knows it by.
struct named_palette {
    std::string_view name;    ///< As in C++: "fire" for `palettes::fire`.
    const colour_ramp& ramp;  ///< Lives as long as the program.
};

/// Opaque sRGB ramps whose stops run from 0 to 1.
namespace palettes {

/// Black to white.
inline constexpr colour_ramp grey{
    {0.0f, hex_colour(0x000000)},
    {1.0f, hex_colour(0xffffff)},
};

/// Sky blue through haze to white.
inline constexpr colour_ramp clouds{
    {0.0f, hex_colour(0x2a62b8)},  {0.35f, hex_colour(0x4a8ad6)}, {0.5f, hex_colour(0x82b2e6)},
    {0.62f, hex_colour(0xc3daf2)}, {0.76f, hex_colour(0xeef4fb)}, {1.0f, hex_colour(0xffffff)},
};

/// Black through red, orange and yellow to white.
inline constexpr colour_ramp fire{
    {0.0f, hex_colour(0x000000)},  {0.12f, hex_colour(0x260402)}, {0.28f, hex_colour(0x871203)},
    {0.44f, hex_colour(0xd93d05)}, {0.6f, hex_colour(0xfa8510)},  {0.76f, hex_colour(0xffc933)},
    {0.9f, hex_colour(0xfff1a1)},  {1.0f, hex_colour(0xffffff)},
};

/// Dark veins near 0 and faint ones further up, in pale stone.
inline constexpr colour_ramp marble{
    {0.0f, hex_colour(0x55585f)},  {0.006f, hex_colour(0x7c7f86)}, {0.04f, hex_colour(0xa6a8ad)},
    {0.14f, hex_colour(0xc6c7ca)}, {0.3f, hex_colour(0xdfdfde)},   {0.42f, hex_colour(0xe6e4e0)},
    {0.47f, hex_colour(0xd8d1c4)}, {0.52f, hex_colour(0xe9e7e2)},  {0.75f, hex_colour(0xf5f3ef)},
    {0.94f, hex_colour(0xf0eeea)}, {1.0f, hex_colour(0xdcdcdc)},
};

/// Dark latewood at 0 to pale earlywood at 1.
inline constexpr colour_ramp wood{
    {0.0f, hex_colour(0x4f2810)},  {0.16f, hex_colour(0x77421c)}, {0.28f, hex_colour(0xa2662f)},
    {0.42f, hex_colour(0xc08646)}, {0.65f, hex_colour(0xd09b5a)}, {1.0f, hex_colour(0xe0b677)},
};

/// Sea below 0.5; from there beach, grass, forest, rock and snow.
inline constexpr colour_ramp terrain{
    {0.0f, hex_colour(0x071c3f)},   {0.3f, hex_colour(0x10407a)},  {0.44f, hex_colour(0x226fa6)},
    {0.5f, hex_colour(0x5ab3c9)},   {0.5f, hex_colour(0xe2d5a2)},  {0.515f, hex_colour(0xd2c48a)},
    {0.535f, hex_colour(0x7ca64e)}, {0.6f, hex_colour(0x3f7a38)},  {0.66f, hex_colour(0x2c5a30)},
    {0.72f, hex_colour(0x6f6a4c)},  {0.78f, hex_colour(0x877d74)}, {0.83f, hex_colour(0xb3aeaa)},
    {0.86f, hex_colour(0xf0f2f5)},  {1.0f, hex_colour(0xffffff)},
};

/// Night sky through violet and teal to a bright green.
inline constexpr colour_ramp aurora{
    {0.0f, hex_colour(0x02040f)},  {0.2f, hex_colour(0x0c0f33)}, {0.38f, hex_colour(0x32206b)},
    {0.54f, hex_colour(0x16628a)}, {0.7f, hex_colour(0x14b58a)}, {0.86f, hex_colour(0x62f09a)},
    {1.0f, hex_colour(0xe0ffe2)},
};

/// Black space through ember and gold to the white of the sun's disc.
inline constexpr colour_ramp corona{
    {0.0f, hex_colour(0x020108)}, {0.15f, hex_colour(0x2b0810)}, {0.32f, hex_colour(0x7d1e0c)},
    {0.5f, hex_colour(0xd4570e)}, {0.68f, hex_colour(0xf9a425)}, {0.85f, hex_colour(0xffe28a)},
    {1.0f, hex_colour(0xfffdf0)},
};

/// Shaded sand in the hollows to sunlit sand on the crests.
inline constexpr colour_ramp dunes{
    {0.0f, hex_colour(0x59321f)},  {0.25f, hex_colour(0x8f5330)}, {0.5f, hex_colour(0xc47f42)},
    {0.75f, hex_colour(0xe5ab66)}, {0.92f, hex_colour(0xf4cf94)}, {1.0f, hex_colour(0xfbe6bd)},
};

/// Deep blue sky up to 0.3 and warm white cloud from 0.7, with a smoothstep between: give it plain noise.
inline constexpr colour_ramp cloudscape = [] {
    constexpr rgba sky{0.15f, 0.35f, 0.65f};
    constexpr rgba cloud{1.0f, 0.95f, 0.9f};
    constexpr colour_ramp blend{{0.0f, sky}, {1.0f, cloud}};
    constexpr int pieces = 16;  // Enough to follow the curve to within 1/255.
    colour_stop stops[pieces + 3] = {{0.0f, sky}};
    for (int i = 0; i <= pieces; ++i) {
        const float t = static_cast<float>(i) / pieces;
        stops[i + 1] = {0.3f + 0.4f * t, blend(t * t * (3 - 2 * t))};
    }
    stops[pieces + 2] = {1.0f, cloud};
    return colour_ramp(stops);
}();

}  // namespace palettes

namespace detail {

inline constexpr named_palette palette_list[] = {
    {"grey", palettes::grey},     {"clouds", palettes::clouds},
    {"fire", palettes::fire},     {"marble", palettes::marble},
    {"wood", palettes::wood},     {"terrain", palettes::terrain},
    {"aurora", palettes::aurora}, {"corona", palettes::corona},
    {"dunes", palettes::dunes},   {"cloudscape", palettes::cloudscape},
};

}  // namespace detail

namespace palettes {

/// Every palette, with its name.
[[nodiscard]] constexpr std::span<const named_palette> all() { return detail::palette_list; }

/// The palette of exactly this name, or null.
[[nodiscard]] constexpr const colour_ramp* find(std::string_view name) {
    for (const named_palette& entry : all())
        if (entry.name == name) return &entry.ramp;
    return nullptr;
}

}  // namespace palettes
YURAGI_END
