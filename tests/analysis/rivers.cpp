#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <yuragi/analysis/rivers.hpp>

#include "surfaces.hpp"

namespace yg = yuragi;
using surfaces::from_formula;
using surfaces::surface;
using path = std::vector<yg::heightmap_index>;

namespace {

float lowest_around(const yg::heightmap_view& map, yg::heightmap_index p) {
    float lowest = map(p.x, p.y);
    for (int i = 0; i < 9; ++i) lowest = std::min(lowest, map(p.x + i % 3 - 1, p.y + i / 3 - 1));
    return lowest;
}

surface slope() {
    return from_formula(6, 9, [](double u, double v) { return u + v / 4; });
}

}  // namespace

TEST_CASE("rivers never climb, and stop only in a basin or at the edge") {
    std::mt19937 random(4);
    const surface ground = from_formula(46, 28, [&](double u, double v) {
        return std::sin(u / 5) + std::cos(v / 4) + 0.3 * surfaces::uniform(random);
    });
    const yg::heightmap_view map = ground.view();
    std::size_t longest = 0;
    for (const yg::river_step rule : {yg::river_step::lowest, yg::river_step::steepest}) {
        for (int i = 0; i < 46 * 28; ++i) {
            const yg::heightmap_index spring{i % 46, i / 46};
            const yg::river river = yg::trace_river(map, spring, {.step = rule});
            REQUIRE(river.path.front() == spring);
            for (std::size_t k = 1; k < river.path.size(); ++k) {
                const yg::heightmap_index from = river.path[k - 1], to = river.path[k];
                REQUIRE(std::max(std::abs(to.x - from.x), std::abs(to.y - from.y)) == 1);
                REQUIRE(map(to.x, to.y) < map(from.x, from.y));
                if (rule == yg::river_step::lowest) REQUIRE(map(to.x, to.y) == lowest_around(map, from));
            }
            const yg::heightmap_index last = river.path.back();
            const bool at_edge = last.x == 0 || last.x == 45 || last.y == 0 || last.y == 27;
            REQUIRE(river.end == (at_edge ? yg::river_end::edge : yg::river_end::basin));
            if (!at_edge) REQUIRE(map(last.x, last.y) == lowest_around(map, last));
            longest = std::max(longest, river.path.size());
        }
    }
    CHECK(longest > 10);
}

TEST_CASE("a river in a bowl runs to the bottom") {
    const surface bowl = from_formula(20, 15, [](double u, double v) { return std::hypot(u - 12, v - 6); });
    const yg::river river = yg::trace_river(bowl.view(), {1, 13});
    CHECK(river.end == yg::river_end::basin);
    CHECK(river.path.back() == yg::heightmap_index{12, 6});
    CHECK(river.path.size() == 12);
}

TEST_CASE("the lowest neighbour and the steepest differ on a slope near an axis") {
    const surface map = slope();
    CHECK(yg::trace_river(map.view(), {3, 5}).path == path{{3, 5}, {2, 4}, {1, 3}, {0, 2}});
    CHECK(yg::trace_river(map.view(), {3, 5}, {.step = yg::river_step::steepest}).path ==
          path{{3, 5}, {2, 5}, {1, 5}, {0, 5}});

    const surface tied = from_formula(5, 5, [](double u, double) { return u; });
    CHECK(yg::trace_river(tied.view(), {2, 2}).path == path{{2, 2}, {1, 2}, {0, 2}});
}

TEST_CASE("a river stops at the sea, beside a hole and on a flat") {
    surface map = slope();
    const yg::river to_sea = yg::trace_river(map.view(), {4, 6}, {.sea_level = 4.25f});
    CHECK(to_sea.end == yg::river_end::sea);
    CHECK(to_sea.path == path{{4, 6}, {3, 5}, {2, 4}});

    map.at(2, 4) = surfaces::not_a_number;
    const yg::river to_hole = yg::trace_river(map.view(), {4, 6});
    CHECK(to_hole.end == yg::river_end::edge);
    CHECK(to_hole.path == path{{4, 6}, {3, 5}});

    const surface flat = from_formula(3, 3, [](double, double) { return 1; });
    CHECK(yg::trace_river(flat.view(), {1, 1}).end == yg::river_end::basin);
    CHECK(yg::trace_river({flat.values, 1, 1}, {0, 0}).end == yg::river_end::edge);
}

TEST_CASE("trace_river refuses a bad spring and bad options") {
    surface map = slope();
    map.at(2, 2) = surfaces::infinite;
    for (const yg::heightmap_index spring : path{{-1, 0}, {6, 0}, {0, 9}, {2, 2}})
        CHECK_THROWS_AS((void)yg::trace_river(map.view(), spring), std::invalid_argument);
    CHECK_THROWS_WITH((void)yg::trace_river(map.view(), {4, 4}, {.sea_level = surfaces::not_a_number}),
                      "trace_river: sea_level must be finite");
    CHECK_THROWS_AS((void)yg::trace_river(map.view(), {4, 4}, {.step = yg::river_step{7}}),
                    std::invalid_argument);
}
