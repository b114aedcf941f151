// The first half of a lattice noise on a block: what each axis contributes, found once for each coordinate.
#pragma once
#include "../field/workspace.hpp"
#include "../lattice/cell.hpp"
#include "../lattice/collapse.hpp"
#include "../lattice/hash.hpp"

YURAGI_BEGIN
namespace detail {

struct alignas(64) split_table {
    u32 cell[longest_axis];
    u32 fraction[longest_axis];

    template <class L>
    YURAGI_INLINE fixed<typename L::U> load(std::ptrdiff_t i) const {
        return {L::load(cell + i), L::load(fraction + i)};
    }
};

struct alignas(64) key_table {
    u32 lower[longest_axis];
    u32 upper[longest_axis + 1];  ///< one more, since runs are found by reading one key ahead

    template <class L>
    YURAGI_INLINE wall_keys<typename L::U> load(std::ptrdiff_t i) const {
        return {L::load(lower + i), L::load(upper + i)};
    }
    template <class L>
    YURAGI_INLINE wall_keys<typename L::U> repeat(std::ptrdiff_t i) const {
        return {lower[i], upper[i]};
    }
    template <class L>
    YURAGI_INLINE void store(std::ptrdiff_t i, const wall_keys<typename L::U>& walls) {
        L::store(lower + i, walls.lower);
        L::store(upper + i, walls.upper);
    }
};

struct alignas(64) weight_table {
    float lower[longest_axis];
    float upper[longest_axis];
    float lower_slope[longest_axis];
    float upper_slope[longest_axis];

    template <class L>
    YURAGI_INLINE weights<typename L::F> load(std::ptrdiff_t i) const {
        return {L::load(lower + i), L::load(upper + i), L::load(lower_slope + i), L::load(upper_slope + i)};
    }
    template <class L>
    YURAGI_INLINE weights<typename L::F> repeat(std::ptrdiff_t i) const {
        return {lower[i], upper[i], lower_slope[i], upper_slope[i]};
    }
    template <class L>
    YURAGI_INLINE void store(std::ptrdiff_t i, const weights<typename L::F>& w) {
        L::store(lower + i, w.lower);
        L::store(upper + i, w.upper);
        L::store(lower_slope + i, w.lower_slope);
        L::store(upper_slope + i, w.upper_slope);
    }
};

/// The keys of a cell's two walls along one axis.
template <class Along, class U>
YURAGI_INLINE wall_keys<U> walls_of(const Along& along, const U& cell, const tiling& tiles) {
    if (tiles.cells == 0) return along.walls(cell);
    const U lower = tiles.cell(cell);
    return {along.key(lower), along.key(tiles.cell(lower + 1U))};
}

/// One octave on up to `longest_axis` coordinates of each axis.
struct octave_axes {
    const double* coordinates[4] = {};
    int length[4] = {};
    tiling tiles[4];
    int axes = 0;
    bool tiled = false;
    fade curve = fade::quintic;
    int doublings = 0;  ///< since the coordinates were last split
    u32 variant = 0;
    float gain = 1;
    double scale = 1;
    split_table* splits = nullptr;
};

struct split_job {
    const octave_axes& octave;

    template <class L>
    YURAGI_INLINE void run() const {
        const double scale = octave.scale;
        const bool tiled = octave.tiled;
        for (int a = 0; a < octave.axes; ++a) {
            const double* const from = octave.coordinates[a];
            split_table& to = octave.splits[a];
            for (std::ptrdiff_t i = 0, end = octave.length[a]; i < end; i += L::width) {
                auto p = L::load(from + i) * scale;
                if (tiled) p = octave.tiles[a].coordinate(p);
                const auto parts = split<L>(p);
                L::store(to.cell + i, parts.cell);
                L::store(to.fraction + i, parts.fraction);
            }
        }
    }
};

template <class Lattice, int M>
struct locate_job {
    const Lattice& lattice;
    const octave_axes& octave;
    key_table* keys;
    weight_table* weighed;

    template <class L>
    YURAGI_INLINE void run() const {
        using U = typename L::U;
        const u32 variant = octave.variant;
        const typename L::F gain = octave.gain;
        const auto curve = fade_terms<float>::of(octave.curve);
        const int doublings = octave.doublings;
        const split_table* const from = octave.splits;
        key_table* const key = keys;
        weight_table* const weight = weighed;
        YURAGI_UNROLL
        for (int a = 0; a < M; ++a) {
            const U shift = lattice.shifts.fraction(a, variant);
            const auto along = lattice.along(a, U(variant));
            for (std::ptrdiff_t i = 0, end = octave.length[a]; i < end; i += L::width) {
                const place<L> found = locate<L>(from[a].load<L>(i), doublings, shift);
                key[a].store<L>(i, along.walls(found.cell));
                weight[a].store<L>(i, weigh(curve, found.t, a == last_axis(M), gain));
            }
        }
        // Tiles are rare, so their keys are found again here, out of the way of the loop above.
        for (int a = 0; a < M && octave.tiled; ++a) {
            for (int i = 0; i < octave.length[a]; i += L::width) {
                const U cell = locate<L>(from[a].load<L>(i), 0, lattice.shifts.fraction(a, variant)).cell;
                key[a].store<L>(i, walls_of(lattice.along(a, U(variant)), cell, octave.tiles[a]));
            }
        }
    }
};

/// The weights that give the slope along one axis.
struct derive_job {
    const octave_axes& octave;
    int axis;
    u32 shift;
    float gain;
    weight_table& to;

    template <class L>
    YURAGI_INLINE void run() const {
        for (int i = 0; i < octave.length[axis]; i += L::width) {
            const place<L> found = locate<L>(octave.splits[axis].load<L>(i), octave.doublings, shift);
            to.store<L>(i, weigh_derivative(octave.curve, found.t, typename L::F(gain)));
        }
    }
};

/// How an octave joins the sum.
enum class join : u8 { first, add, add_magnitude };

/// Writes the sum so far, which is at `sum`, with one more term to `out`.
template <class L>
YURAGI_INLINE void join_term(join how, const float* sum, float* out, const typename L::F& term) {
    if (how == join::first) {
        L::store(out, term);
    } else {
        L::store(out, L::load(sum) + (how == join::add ? term : magnitude(term)));
    }
}

/// What the second half reads and writes.
struct blend_target {
    const key_table* keys;
    const weight_table* weighed[4];
    float* sum;
    join how;
    const destination* direct = nullptr;  ///< on a grid, where the new sum goes in place of `sum`
};

}  // namespace detail
YURAGI_END
