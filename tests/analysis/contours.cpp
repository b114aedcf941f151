#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <stdexcept>
#include <yuragi/analysis/contours.hpp>

#include "surfaces.hpp"

namespace yg = yuragi;
using surfaces::from_formula;
using surfaces::surface;
using points = std::vector<yg::heightmap_point>;

namespace {

/// Positive for an anticlockwise loop.
double signed_area(const points& loop) {
    double twice = 0;
    for (std::size_t i = 1; i < loop.size(); ++i)
        twice += loop[i - 1].x * loop[i].y - loop[i].x * loop[i - 1].y;
    return twice / 2;
}

surface cone() {
    return from_formula(61, 47, [](double u, double v) { return -std::hypot(u - 30.3, v - 22.6); });
}

}  // namespace

TEST_CASE("the contours of a cone are anticlockwise circles") {
    const auto lines = yg::contour_lines(cone().view(), {-20.0f, -10.0f, 5.0f});
    REQUIRE(lines.size() == 2);
    CHECK(lines[0].level == -20);
    for (const yg::contour_line& line : lines) {
        const double radius = -line.level;
        CHECK(line.closed);
        CHECK(line.points.front() == line.points.back());
        for (const auto& p : line.points) CHECK(std::abs(std::hypot(p.x - 30.3, p.y - 22.6) - radius) < 0.02);
        CHECK(signed_area(line.points) == doctest::Approx(std::numbers::pi * radius * radius).epsilon(0.005));
    }
}

TEST_CASE("a crater rim has an anticlockwise contour outside and a clockwise one inside") {
    surface rim = cone();
    for (float& value : rim.values) value = -std::abs(value + 12);
    const auto lines = yg::contour_lines(rim.view(), -4.0f);
    REQUIRE(lines.size() == 2);
    CHECK(signed_area(lines[0].points) == doctest::Approx(std::numbers::pi * 256).epsilon(0.01));
    CHECK(signed_area(lines[1].points) == doctest::Approx(-std::numbers::pi * 64).epsilon(0.01));
}

TEST_CASE("the contour of a plane is one straight line from edge to edge") {
    const surface plane = from_formula(4, 4, [](double u, double v) { return u + v; });
    const auto between = yg::contour_lines(plane.view(), 1.5f);
    REQUIRE(between.size() == 1);
    CHECK_FALSE(between[0].closed);
    CHECK(between[0].points == points{{0, 1.5}, {0.5, 1}, {1, 0.5}, {1.5, 0}});

    const auto through_samples = yg::contour_lines(plane.view(), 3.0f);
    REQUIRE(through_samples.size() == 1);
    CHECK(through_samples[0].points == points{{0, 3}, {1, 2}, {2, 1}, {3, 0}});
}

TEST_CASE("the branches of a hyperbola stay apart through a saddle") {
    // The saddle is off the square's centre, where the mean of the corners would join the wrong pair.
    for (const double sign : {1.0, -1.0}) {
        const surface saddle =
            from_formula(10, 10, [&](double u, double v) { return sign * (u - 4.2) * (v - 4.25); });
        for (const float level : {-0.01f, 0.01f}) {
            const auto lines = yg::contour_lines(saddle.view(), level);
            REQUIRE(lines.size() == 2);
            for (const yg::contour_line& line : lines) {
                for (const auto& p : line.points) {
                    CHECK(std::abs(sign * (p.x - 4.2) * (p.y - 4.25) - level) < 1e-5);
                    CHECK((p.x > 4.2) == (line.points[0].x > 4.2));
                }
            }
        }
    }
}

TEST_CASE("on rough ground every crossing is used once, and lines end only at the edge") {
    surface map = surfaces::uncorrelated(41, 29, 7);
    std::size_t crossings = 0;
    for (int row = 0; row < 29; ++row) {
        for (int column = 0; column < 41; ++column) {
            const bool high = map.at(column, row) >= 0.5f;
            if (column > 0 && high != (map.at(column - 1, row) >= 0.5f)) ++crossings;
            if (row > 0 && high != (map.at(column, row - 1) >= 0.5f)) ++crossings;
        }
    }
    const auto on_edge = [](yg::heightmap_point p) { return p.x == 0 || p.x == 40 || p.y == 0 || p.y == 28; };
    std::vector<std::pair<double, double>> seen;
    for (const yg::contour_line& line : yg::contour_lines(map.view(), 0.5f)) {
        CHECK(line.closed == (line.points.front() == line.points.back()));
        CHECK(line.closed != on_edge(line.points.front()));
        CHECK(line.closed != on_edge(line.points.back()));
        for (std::size_t i = line.closed ? 1 : 0; i < line.points.size(); ++i)
            seen.emplace_back(line.points[i].x, line.points[i].y);
    }
    std::ranges::sort(seen);
    CHECK(seen.size() == crossings);
    CHECK((std::ranges::adjacent_find(seen) == seen.end()));
}

TEST_CASE("a hole opens the loop that runs through it") {
    for (const float hole : {surfaces::not_a_number, surfaces::infinite, -surfaces::infinite}) {
        surface map = cone();
        map.at(40, 23) = hole;
        const auto lines = yg::contour_lines(map.view(), -10.0f);
        REQUIRE(lines.size() == 1);
        CHECK_FALSE(lines[0].closed);
        CHECK(lines[0].points.front().y == 24);
        CHECK(lines[0].points.back().y == 22);
    }
}

TEST_CASE("flats, lone peaks at the level and maps with no squares have no contour") {
    surface map = from_formula(3, 3, [](double, double) { return 0; });
    CHECK(yg::contour_lines(map.view(), 0.0f).empty());
    map.at(1, 1) = 1;
    CHECK(yg::contour_lines(map.view(), 1.0f).empty());
    CHECK(yg::contour_lines(map.view(), 0.5f).size() == 1);
    CHECK(yg::contour_lines({map.values, 9, 1}, 0.5f).empty());
    CHECK(yg::contour_lines({map.values, 0, 0}, 0.5f).empty());
}

TEST_CASE("a sample's band is the number of levels at or below it") {
    const std::vector<float> values{9,    -9, 0.25f, 0.6f, surfaces::not_a_number, 0.2f, surfaces::infinite,
                                    0.75f};
    const auto levels = yg::contour_levels(0, 1, 3);
    CHECK(levels == std::vector{0.25f, 0.5f, 0.75f});
    CHECK(yg::contour_bands({values, 4, 2}, levels) ==
          std::vector{3, 0, 1, 2, yg::no_band, 0, yg::no_band, 3});
    CHECK(yg::contour_bands({values, 2, 1}, yg::contour_levels(0, 1, 0)) == std::vector{0, 0});
    CHECK(yg::contour_levels(-3e38f, 3e38f, 1) == std::vector{0.0f});
}

TEST_CASE("the bands of a cone are rings of the right area") {
    const auto bands = yg::contour_bands(cone().view(), {-20.0f, -10.0f});
    CHECK(double(std::ranges::count(bands, 1)) == doctest::Approx(std::numbers::pi * 300).epsilon(0.02));
    CHECK(double(std::ranges::count(bands, 2)) == doctest::Approx(std::numbers::pi * 100).epsilon(0.02));
}

TEST_CASE("contours refuse bad levels") {
    const surface map = cone();
    CHECK_THROWS_WITH((void)yg::contour_lines(map.view(), surfaces::not_a_number),
                      "contour_lines: levels must be finite");
    CHECK_THROWS_AS((void)yg::contour_bands(map.view(), {2.0f, 1.0f}), std::invalid_argument);
    CHECK_THROWS_AS((void)yg::contour_bands(map.view(), {surfaces::infinite}), std::invalid_argument);
    CHECK_THROWS_AS((void)yg::contour_levels(1, 0, 3), std::invalid_argument);
    CHECK_THROWS_AS((void)yg::contour_levels(0, surfaces::infinite, 3), std::invalid_argument);
    CHECK_THROWS_AS((void)yg::contour_levels(0, 1, -1), std::invalid_argument);
}
