// What each thread of the CUDA kernels does, and how many there are. Like strip.hpp, it also runs on a CPU.
#pragma once
#include "../field/output.hpp"
#include "strip.hpp"

YURAGI_BEGIN
namespace detail::gpu {

inline constexpr int block_size = 256;

/// A launch's blocks along x and y, or one of them.
struct blocks {
    u32 across = 0;
    u32 down = 0;
};

struct thread_id {
    blocks all;
    blocks own;
    u32 in_block;

    YURAGI_INLINE u64 across() const { return u64{own.across} * block_size + in_block; }
};

inline constexpr u64 most_across = 0x7FFFFFFF;
inline constexpr u64 most_down = 0xFFFF;

/// One thread for each of `count` samples, as far as a launch has them.
constexpr blocks blocks_for(u64 count) {
    return {static_cast<u32>(least((count + block_size - 1) / block_size, most_across)), 1};
}

/// The lines of a grid that run along y.
template <int N>
YURAGI_INLINE u64 column_count(const grid<N>& g) {
    u64 count = 1;
    YURAGI_UNROLL
    for (int a = 0; a < N; ++a) count *= a == 1 ? 1 : static_cast<u64>(g.size[a]);
    return count;
}

/// The launch of `fill_strips`, or none for a grid that would leave most of it idle or is not finite.
template <int N>
blocks strip_blocks(const grid<N>& g, u64 rows) {
    const u64 columns = column_count(g);
    if (g.size[1] < 3 || columns < warp_size / 4 || columns > most_across * block_size) return {};
    for (int a = 0; a < N; ++a) {
        if (!is_finite(g.position(a, 0)) || !is_finite(g.position(a, g.size[a] - 1))) return {};
    }
    const u64 strips = (static_cast<u64>(g.size[1]) + rows - 1) / rows;
    return {blocks_for(columns).across, static_cast<u32>(least(strips, most_down))};
}

/// Finds the position of sample `index`, counted over all axes but `skipped`, and returns where it is stored.
template <int N>
YURAGI_INLINE float* locate_sample(const grid<N>& g, const output& out, u64 index, int skipped,
                                   point<N>& at) {
    float* to = out.data;
    YURAGI_UNROLL
    for (int a = 0; a < N; ++a) {
        if (a == skipped) continue;
        const bool is_last = a == N - 1 || (a == N - 2 && skipped == N - 1);
        const auto side = static_cast<u64>(g.size[a]);
        const u64 later = is_last ? 0 : index / side;
        const u64 i = index - later * side;
        at.p[a] = g.position(a, static_cast<i64>(i));
        to += i * out.stride[a];
        index = later;
    }
    return to;
}

/// A thread has one column, and of that each `all.down`-th strip.
template <int N, class F, class Warp>
YURAGI_INLINE void fill_strips(const F& f, const grid<N>& g, const output& out, const thread_id& thread,
                               const Warp& warp) {
    const u64 columns = column_count(g);
    if (thread.across() - static_cast<u64>(warp.lane) >= columns) return;
    // A thread past the end still works out its row for the rest of its warp.
    const bool writes = thread.across() < columns;
    constexpr int rows = rows_for<F>;
    strip<N, rows, Warp> at{{}, warp, {}};
    float* const column = locate_sample(g, out, least(thread.across(), columns - 1), 1, at.own_row);
    const auto height = static_cast<u32>(g.size[1]);
    for (u32 first = thread.own.down * rows; first < height; first += thread.all.down * rows) {
        at.own_row.p[1] = g.position(1, least(first + static_cast<u32>(warp.lane % rows), height - 1));
        const vec<f32, rows> values = f.evaluate(at, context{});
        const u32 count = writes ? height - first : 0;
        u64 offset = u64{first} * out.stride[1];
        YURAGI_UNROLL
        for (int r = 0; r < rows; ++r, offset += out.stride[1]) {
            if (static_cast<u32>(r) < count) column[offset] = canonical(values[r]).v;
        }
    }
}

template <int N, class F, int... Axis>
YURAGI_INLINE float sample_at(const F& f, const point<N>& at,
                              std::integer_sequence<int, Axis...> /*unused*/) {
    return f(at.p[Axis].v...);
}

/// Each of the grid's `count` samples on its own.
template <int N, class F>
YURAGI_INLINE void fill_points(const F& f, const grid<N>& g, const output& out, u64 count,
                               const thread_id& thread) {
    for (u64 i = thread.across(); i < count; i += u64{thread.all.across} * block_size) {
        point<N> at;
        float* const to = locate_sample(g, out, i, -1, at);
        *to = sample_at(f, at, std::make_integer_sequence<int, N>{});
    }
}

/// `arrays` are one for each axis, or one of vectors.
template <class F, class... Elements>
YURAGI_INLINE void sample_points(const F& f, const output& out, u64 count, const thread_id& thread,
                                 const Elements*... arrays) {
    for (u64 i = thread.across(); i < count; i += u64{thread.all.across} * block_size)
        out.data[i * out.stride[0]] = f(arrays[i]...);
}

}  // namespace detail::gpu
YURAGI_END
