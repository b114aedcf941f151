// Sampling on a grid.
#pragma once
#include "tiler.hpp"

YURAGI_BEGIN
namespace detail {

/// Fills `outs[0]`, and with `Slopes` one more output for each axis. They are already fitted to the grid.
template <bool Slopes, field F, int N>
void fill_tiles(const F& f, const grid<N>& g, const output* outs, isa set) {
    constexpr unsigned may = (N == 1 ? may_be_points : may_be_grid) | (Slopes ? may_have_slopes : 0);
    grid<4> padded{.size = {1, 1, 1, 1}};
    for (int a = 0; a < N; ++a) {
        padded.first[a] = g.first[a];
        padded.size[a] = g.size[a];
        padded.step[a] = g.step[a];
        padded.origin[a] = g.origin[a];
    }
    tiler<Slopes>(on_blocks<N, may>(f), padded, N, outs, set).fill();
}

}  // namespace detail

/// Samples a field at every position of a grid, x fastest. A bad grid or a short output is refused before
/// anything is written.
template <int N, field_of<N> F>
void fill(const F& f, const grid<N>& g, output out, sampling_options options = {}) {
    detail::refuse(detail::fit(out, g));
    detail::fill_tiles<false>(f, g, &out, options.isa);
}

YURAGI_END
