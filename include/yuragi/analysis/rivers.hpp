// The path that water takes downhill from a spring.
#pragma once
#include <cfloat>
#include <vector>

#include "heightmap_view.hpp"

YURAGI_BEGIN

/// Which of its 8 neighbours a river steps to. Ties go to a straight step before a diagonal one.
enum class river_step {
    lowest,    ///< The lowest. On smooth slopes this favours diagonals, which are longer.
    steepest,  ///< The one with the most drop per unit of distance (the D8 rule of hydrology).
};

/// Why a river stops.
enum class river_end {
    basin,  ///< No neighbour is lower.
    edge,   ///< It is on the map's outermost ring, or beside a NaN or infinite sample.
    sea,    ///< It is below `sea_level`.
};

/// Options of `trace_river`.
struct river_options {
    river_step step = river_step::lowest;  ///< How the next sample is chosen.
    float sea_level = -FLT_MAX;            ///< Finite; the first sample below it is the river's last.
};

/// The result of `trace_river`.
struct river {
    std::vector<heightmap_index> path;  ///< The spring, then each step; every one is lower than the last.
    river_end end = river_end::basin;   ///< Why it stops at `path.back()`.
};

namespace detail {

inline constexpr heightmap_index neighbour_steps[] = {{1, 0}, {0, 1},  {-1, 0},  {0, -1},
                                                      {1, 1}, {-1, 1}, {-1, -1}, {1, -1}};

inline bool has_all_neighbours(const heightmap_view& heights, heightmap_index here) {
    for (const heightmap_index step : neighbour_steps) {
        const int column = here.x + step.x;
        const int row = here.y + step.y;
        if (!heights.contains(column, row) || is_hole(heights(column, row))) return false;
    }
    return true;
}

/// The neighbour to step to, or `here` if none is lower.
inline heightmap_index downhill_from(const heightmap_view& heights, heightmap_index here, river_step rule) {
    const double diagonal_length = rule == river_step::steepest ? 1.4142135623730951 : 1.0;
    heightmap_index best = here;
    double best_descent = 0;
    for (const heightmap_index step : neighbour_steps) {
        const heightmap_index next{here.x + step.x, here.y + step.y};
        const double drop =
            static_cast<double>(heights(here.x, here.y)) - static_cast<double>(heights(next.x, next.y));
        const double descent = step.x != 0 && step.y != 0 ? drop / diagonal_length : drop;
        if (descent > best_descent) {
            best = next;
            best_descent = descent;
        }
    }
    return best;
}

}  // namespace detail

/// Follows the ground downhill from `spring`, a sample of finite height, to a basin, the edge or the sea.
/// Basins are not filled: a river stops at the first pit or flat.
[[nodiscard]] inline river trace_river(const heightmap_view& heights, heightmap_index spring,
                                       const river_options& options = {}) {
    detail::require(heights.contains(spring.x, spring.y) && !detail::is_hole(heights(spring.x, spring.y)),
                    "trace_river: spring must be a sample of the map, with a finite height");
    detail::require(options.step == river_step::lowest || options.step == river_step::steepest,
                    "trace_river: step must be river_step::lowest or river_step::steepest");
    detail::require(!detail::is_hole(options.sea_level), "trace_river: sea_level must be finite");

    river traced;
    for (heightmap_index here = spring;;) {
        traced.path.push_back(here);
        if (heights(here.x, here.y) < options.sea_level) {
            traced.end = river_end::sea;
            return traced;
        }
        if (!detail::has_all_neighbours(heights, here)) {
            traced.end = river_end::edge;
            return traced;
        }
        here = detail::downhill_from(heights, here, options.step);
        if (here == traced.path.back()) {
            traced.end = river_end::basin;
            return traced;
        }
    }
}

YURAGI_END
