#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <stdexcept>
#include <string>
#include <type_traits>
#include <vector>
#include <yuragi/pattern/palettes.hpp>

namespace yg = yuragi;

namespace {

constexpr float not_a_number = std::numeric_limits<float>::quiet_NaN();
constexpr float infinite = std::numeric_limits<float>::infinity();
constexpr yg::rgba red{1, 0, 0}, green{0, 1, 0}, clear_blue{0, 0, 1, 0};
constexpr yg::colour_ramp three_stops{{-2, red}, {0, green}, {6, clear_blue}};

static_assert(std::is_trivially_copyable_v<yg::colour_ramp>);
static_assert(three_stops(-1) == yg::rgba{0.5f, 0.5f, 0});

int difference(yg::rgba8 p, yg::rgba8 q) {
    return std::max({std::abs(p.r - q.r), std::abs(p.g - q.g), std::abs(p.b - q.b), std::abs(p.a - q.a)});
}

std::vector<yg::rgba8> pixels_of(const yg::colour_ramp& ramp, const std::vector<float>& values) {
    std::vector<yg::rgba8> pixels(values.size());
    yg::colourise(ramp, values, pixels);
    return pixels;
}

std::vector<float> sweep(float lo, float hi, int count) {
    std::vector<float> values;
    values.reserve(std::size_t(count));
    for (int i = 0; i < count; ++i) values.push_back(lo + (hi - lo) * float(i) / float(count));
    return values;
}

}  // namespace

TEST_CASE("colours convert from hex and to bytes") {
    CHECK(yg::to_rgba8(yg::hex_colour(0x12c4fe)) == yg::rgba8{0x12, 0xc4, 0xfe, 255});
    for (std::uint32_t i = 0; i < 256; ++i) CHECK(yg::to_rgba8(yg::hex_colour(i)).b == i);
    CHECK(yg::to_rgba8({-3, infinite, not_a_number, 0.5f}) == yg::rgba8{0, 255, 0, 128});
}

TEST_CASE("a ramp blends between its stops and keeps its end colours") {
    CHECK(three_stops(0) == green);
    CHECK(three_stops(1.5f) == yg::rgba{0, 0.75f, 0.25f, 0.75f});
    for (const float beyond : {7.0f, 3e38f, infinite}) {
        CHECK(three_stops(-beyond) == red);
        CHECK(three_stops(beyond) == clear_blue);
    }
    CHECK(three_stops(not_a_number) == yg::rgba{0, 0, 0, 0});
    CHECK(three_stops.with_nan_colour(red).reversed()(not_a_number) == red);
    CHECK(yg::colour_ramp{{3, green}}(-1) == green);
}

TEST_CASE("two stops at one position make an exact hard edge") {
    const yg::colour_ramp edge{{0.3f, red}, {0.3f, green}};
    const float below = std::nextafter(0.3f, 0.0f);
    CHECK(edge(below) == red);
    CHECK(edge(0.3f) == green);
    CHECK(pixels_of(edge, {below, 0.3f}) == std::vector{yg::to_rgba8(red), yg::to_rgba8(green)});
    CHECK(edge.with_range(2, 4)(2.9f) == red);
    CHECK(edge.with_range(2, 4)(3) == green);
}

TEST_CASE("contrast, range and reversal are changes of the value") {
    const auto alike = [](yg::rgba p, yg::rgba q) {
        return difference(yg::to_rgba8(p), yg::to_rgba8(q)) <= 1;
    };
    for (const float v : sweep(-5, 9, 99)) {
        CHECK(three_stops.with_contrast(1)(v) == three_stops(v));
        CHECK(alike(three_stops.with_contrast(3)(v), three_stops(2 + (v - 2) * 3)));
        CHECK(alike(three_stops.with_contrast(0.25f)(v), three_stops(2 + (v - 2) / 4)));
        CHECK(alike(three_stops.with_range(1, 5)(v), three_stops(2 * v - 4)));
        CHECK(alike(three_stops.reversed()(v), three_stops(4 - v)));
    }
}

TEST_CASE("a ramp's stops are enough to rebuild it") {
    const yg::colour_ramp sharp = three_stops.with_contrast(2);
    const std::vector<yg::colour_stop> expected{{0, red}, {1, green}, {4, clear_blue}};
    CHECK(std::ranges::equal(sharp.stops(), expected));
    CHECK(yg::colour_ramp(expected)(2.5f) == sharp(2.5f));
}

TEST_CASE("colourise follows the ramp, exactly so at stops, beyond the ends and for NaN") {
    std::vector<yg::colour_stop> stripes;
    stripes.reserve(64);
    for (int i = 0; i < 64; ++i) stripes.push_back({float(i * i) / 4000, i % 2 ? red : clear_blue});
    std::vector<yg::colour_ramp> ramps{
        three_stops.with_nan_colour(green), yg::colour_ramp(stripes), yg::colour_ramp{{0.5f, red}},
        yg::colour_ramp{{-1e30f, red}, {0, green}, {1e-44f, red}, {1e30f, green}}};
    for (const yg::named_palette& palette : yg::palettes::all()) ramps.push_back(palette.ramp);

    const std::vector<float> values = sweep(-0.5f, 1.5f, 5003);
    for (const yg::colour_ramp& ramp : ramps) {
        const auto pixels = pixels_of(ramp, values);
        int worst = 0;
        for (std::size_t i = 0; i < values.size(); ++i)
            worst = std::max(worst, difference(pixels[i], yg::to_rgba8(ramp(values[i]))));
        CHECK(worst <= 1);

        std::vector<float> special{not_a_number, -not_a_number, infinite, -infinite, 3e38f, -3e38f};
        for (const yg::colour_stop& stop : ramp.stops()) special.push_back(stop.position);
        const auto exact = pixels_of(ramp, special);
        for (std::size_t i = 0; i < special.size(); ++i) CHECK(exact[i] == yg::to_rgba8(ramp(special[i])));
    }
}

TEST_CASE("colourise writes the same bytes at any length, and no more") {
    const std::vector<float> values = sweep(-3, 7, 130);
    const auto all = pixels_of(three_stops, values);
    for (std::size_t count = 0; count <= values.size(); ++count) {
        std::vector<std::uint8_t> bytes(4 * count + 2, 77), expected{77};
        yg::colourise(three_stops, std::span(values).last(count), std::span(bytes).subspan(1));
        for (const yg::rgba8 p : std::span(all).last(count))
            for (const std::uint8_t channel : {p.r, p.g, p.b, p.a}) expected.push_back(channel);
        expected.push_back(77);
        CHECK(bytes == expected);
    }
}

TEST_CASE("ramps refuse bad stops, parameters and buffers") {
    using stops = std::vector<yg::colour_stop>;
    for (const stops& bad :
         {stops{}, stops(65), stops{{1, red}, {0, red}}, stops{{not_a_number, red}}, stops{{infinite, red}},
          stops{{0, {255, 0, 0}}}, stops{{0, {0, -0.1f, 0}}}, stops{{0, {0, 0, 0, not_a_number}}}})
        CHECK_THROWS_AS((void)yg::colour_ramp(bad), std::invalid_argument);
    for (const float bad : {0.0f, -1.0f, 1e-38f, infinite, not_a_number})
        CHECK_THROWS_AS((void)three_stops.with_contrast(bad), std::invalid_argument);
    for (const float bad : {0.0f, -1.0f, infinite, not_a_number})
        CHECK_THROWS_AS((void)three_stops.with_range(0, bad), std::invalid_argument);
    CHECK_THROWS_AS((void)three_stops.with_nan_colour({2, 0, 0}), std::invalid_argument);
    CHECK_THROWS_AS((void)yg::hex_colour(0xff000000), std::invalid_argument);

    const std::vector<float> values(2);
    std::vector<yg::rgba8> pixels(1);
    std::vector<std::uint8_t> bytes(7, 77);
    CHECK_THROWS_WITH(yg::colourise(three_stops, values, pixels),
                      "colourise: pixels must hold one pixel for each value");
    CHECK_THROWS_AS(yg::colourise(three_stops, values, bytes), std::invalid_argument);
    CHECK(bytes == std::vector<std::uint8_t>(7, 77));
}

TEST_CASE("palettes are listed, found by name, opaque and span 0 to 1") {
    std::string names;
    for (const auto& [name, ramp] : yg::palettes::all()) {
        names += std::string(name) + ' ';
        CHECK(yg::palettes::find(name) == &ramp);
        CHECK(ramp.stops().front().position == 0);
        CHECK(ramp.stops().back().position == 1);
        for (const yg::colour_stop& stop : ramp.stops()) CHECK(stop.colour.a == 1);
    }
    CHECK(names == "grey clouds fire marble wood terrain aurora corona dunes cloudscape ");
    CHECK(yg::palettes::find("fire") == &yg::palettes::fire);
    CHECK(yg::palettes::find("fir") == nullptr);
    CHECK(yg::palettes::find("") == nullptr);
}

TEST_CASE("every palette but terrain and marble grows lighter with the value") {
    for (const auto& [name, ramp] : yg::palettes::all()) {
        if (name == "terrain" || name == "marble") continue;
        float darker = 0;
        for (const auto& [position, c] : ramp.stops()) {
            const float luma = 0.2126f * c.r + 0.7152f * c.g + 0.0722f * c.b;
            CHECK(luma >= darker - 1e-6f);
            darker = luma;
        }
    }
}

TEST_CASE("the terrain palette is sea below 0.5, and land from there") {
    for (const float v : sweep(0, 0.75f, 96)) {
        const yg::rgba c = yg::palettes::terrain(v);
        CHECK((c.b > c.r && c.b > c.g) == (v < 0.5f));
    }
}

TEST_CASE("the cloudscape palette is a smoothstep from sky to cloud") {
    for (const float v : sweep(0, 1, 500)) {
        const float t = std::clamp((v - 0.3f) / 0.4f, 0.0f, 1.0f);
        const float cover = t * t * (3 - 2 * t);
        const yg::rgba c = yg::palettes::cloudscape(v);
        CHECK(std::abs(c.r - std::lerp(0.15f, 1.0f, cover)) < 1.0f / 255);
        CHECK(std::abs(c.g - std::lerp(0.35f, 0.95f, cover)) < 1.0f / 255);
        CHECK(std::abs(c.b - std::lerp(0.65f, 0.9f, cover)) < 1.0f / 255);
    }
}

TEST_CASE("the marble palette has one dark vein, at 0, and only faint ones elsewhere") {
    CHECK(yg::palettes::marble(0).g < 0.4f);
    for (const yg::colour_stop& stop : yg::palettes::marble.stops())
        CHECK((stop.colour.g > 0.75f) == (stop.position > 0.1f));
}
