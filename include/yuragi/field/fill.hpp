// Sampling on a grid.
#pragma once
#include "drive.hpp"

YURAGI_BEGIN
namespace detail {

/// The length of the equal parts, none longer than `limit`, that cover `size`.
constexpr int even_part(int size, int limit) {
    return size <= limit ? size : (size - 1) / ((size - 1) / most(limit, 1) + 1) + 1;
}

/// A tile of at most `samples`. What a lattice noise does per cell is shared along y first and z second, so
/// those two get what x can spare.
template <int N>
vec<int, 4> tile_of(const grid<N>& g, int samples, int width) {
    vec<int, 4> size{{1, 1, 1, 1}};
    for (int a = 0; a < N; ++a) size[a] = g.size[a];
    const i64 depth = i64{size[2]} * size[3];
    const int across = N == 1 ? 1024 : depth == 1 && samples >= 8192 ? longest_axis : 64;
    vec<int, 4> tile{};
    tile[0] = least(size[0], round_up(even_part(size[0], least(across, samples & -widest)), widest));
    int rows = samples / round_up(tile[0], width);
    tile[1] = even_part(size[1], least(least(rows, longest_axis), most(40, static_cast<int>(rows / depth))));
    rows /= tile[1];
    tile[2] = even_part(size[2], least(rows, longest_axis));
    tile[3] = even_part(size[3], least(rows / tile[2], longest_axis));
    return tile;
}

/// Fills `outs[0]`, and with `Slopes` one more output for each axis. They are already fitted to the grid.
template <bool Slopes, field F, int N>
void fill_tiles(const F& f, const grid<N>& g, const output* outs, isa set) {
    constexpr unsigned may = (N == 1 ? may_be_points : may_be_grid) | (Slopes ? may_have_slopes : 0);
    arena memory(set);
    workspace& work = memory.work;
    bool all_finite = true;
    for (int a = 0; a < N; ++a) {
        if (g.size[a] == 0) return;
        all_finite = all_finite && is_finite(g.position(a, 0)) && is_finite(g.position(a, g.size[a] - 1));
    }

    int samples = 8192;
    vec<int, 4> tile = tile_of(g, samples, work.width);
    std::size_t start[4] = {};
    const auto attempt = [&](bool measure_only) {
        work.restart(measure_only);
        block<N, may> at;
        at.work = &work;
        at.axes = N;
        at.slopes = Slopes;
        for (int a = 0; a < N; ++a) at.size[a] = least(tile[a], g.size[a] - static_cast<int>(start[a]));
        at.lay_out(true);
        for (int a = 0; a < N; ++a) {
            double* const positions = at.allocate_axis(a);
            if (work.dry) continue;
            for (int i = 0; i < at.size[a]; ++i) positions[i] = g.position(a, static_cast<i64>(start[a]) + i);
            for (int i = at.size[a]; i < at.axis_length(a); ++i) positions[i] = positions[at.size[a] - 1];
        }
        samples = at.count;
        return deliver(f, at, all_finite, outs, start);
    };

    // The first tile is the largest. A large one is measured before any work is spent on it.
    bool measure = round_up(tile[0], work.width) * tile[1] * tile[2] * tile[3] > 512;
    while (!attempt(measure)) {
        if (work.overflowed()) {
            tile = tile_of(g, most(memory.shrink(samples), widest), work.width);
        } else {
            measure = false;
        }
    }
    for (int a = 0; a < N;) {
        start[a] += static_cast<std::size_t>(tile[a]);
        if (start[a] < static_cast<std::size_t>(g.size[a])) {
            attempt(false);
            a = 0;
        } else {
            start[a++] = 0;
        }
    }
}

}  // namespace detail

/// Samples a field at every position of a grid, x fastest. A bad grid or a short output is refused before
/// anything is written.
template <int N, field_of<N> F>
void fill(const F& f, const grid<N>& g, output out, sampling options = {}) {
    detail::refuse(detail::fit(out, g));
    detail::fill_tiles<false>(f, g, &out, options.isa);
}

YURAGI_END
