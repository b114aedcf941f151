#include <doctest/doctest.h>

#include <climits>
#include <stdexcept>
#include <vector>
#include <yuragi/analysis.hpp>

namespace yg = yuragi;

TEST_CASE("heightmap_view reads x fastest, and windows by their stride") {
    const std::vector<float> values{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11};
    const yg::heightmap_view whole(values, 4, 3);
    CHECK(whole(1, 2) == 9);
    CHECK(whole.contains(3, 2));
    CHECK_FALSE(whole.contains(4, 0));
    CHECK_FALSE(whole.contains(0, -1));

    const yg::heightmap_view window(std::span{values}.subspan(6), 2, 2, 4);
    CHECK(window(0, 0) == 6);
    CHECK(window(1, 1) == 11);
    CHECK(yg::heightmap_view({}, 0, 5).empty());
    CHECK(yg::heightmap_view({}, 5, 0).empty());
}

TEST_CASE("heightmap_view refuses sizes that its values do not have") {
    const std::vector<float> values(12);
    CHECK_THROWS_AS(yg::heightmap_view(values, -4, -3), std::invalid_argument);
    CHECK_THROWS_AS(yg::heightmap_view(values, 13, 1), std::invalid_argument);
    CHECK_THROWS_AS(yg::heightmap_view(values, 65536, 65536), std::invalid_argument);
    CHECK_THROWS_AS(yg::heightmap_view(values, INT_MAX, INT_MAX), std::invalid_argument);
    CHECK_THROWS_AS(yg::heightmap_view(values, 4, 3, 3), std::invalid_argument);
    CHECK_THROWS_AS(yg::heightmap_view(values, 3, 3, 5), std::invalid_argument);
}
