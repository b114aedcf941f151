// What `fill` and `sample` share: finding a block size that fits the stack, and writing the results out.
#pragma once
#include <new>

#include "block.hpp"
#include "field.hpp"
#include "output.hpp"

YURAGI_BEGIN
namespace detail {

/// The arena on the stack. With a kernel's own tables it stays within the first-level cache, and the whole
/// call within 64 KiB.
class arena {
  public:
    static constexpr std::size_t stack_bytes = std::size_t{34} * 1024;

    // NOLINTNEXTLINE(cppcoreguidelines-pro-type-member-init): scratch memory
    explicit arena(isa wanted) : work{stack, stack_bytes, resolve(wanted)} {}
    arena(const arena&) = delete;
    arena& operator=(const arena&) = delete;
    ~arena() {
        if (heap != nullptr) ::operator delete(heap, alignment);
    }

    /// After an overflow with blocks of `samples`, how many samples would fit. A tree hundreds of levels deep
    /// does not fit the stack at any size, and moves to the heap.
    int shrink(int samples) {
        const std::size_t kept = work.columns != nullptr ? work.columns->bytes : 0;
        const auto fitting =
            static_cast<int>(static_cast<u64>(samples) * (work.capacity - kept) / (work.peak - kept));
        if (samples > widest) return most(least(fitting, samples - samples / 8), widest);
        if (heap != nullptr) ::operator delete(heap, alignment);
        heap = nullptr;
        work.capacity = (work.peak + 63) / 64 * 128;
        heap = ::operator new(work.capacity, alignment);
        work.memory = static_cast<unsigned char*>(heap);
        return samples;
    }

    workspace work;

  private:
    static constexpr std::align_val_t alignment{64};
    void* heap = nullptr;
    alignas(64) unsigned char stack[stack_bytes];
};

/// Copies one channel of a block to the caller's memory, with one pattern for every NaN.
struct write_job {
    const block_shape& shape;
    const float* from;
    const destination& to;

    template <class L>
    YURAGI_INLINE void run() const {
        const destination out = to;
        const std::ptrdiff_t pitch = shape.pitch;
        // Rows that follow each other on both sides are one long row.
        const bool joined = shape.size[0] == pitch && out.stride[1] == pitch * out.stride[0];
        const std::ptrdiff_t width = joined ? pitch * shape.size[1] : shape.size[0];
        const int rows = joined ? 1 : shape.size[1];
        const float* source = from;
        for (int l = 0; l < shape.size[3]; ++l) {
            for (int k = 0; k < shape.size[2]; ++k) {
                float* const slice = out.data + l * out.stride[3] + k * out.stride[2];
                if (out.stride[0] == 1 && width >= L::width) {
                    // The last vector overlaps the one before it, in place of a partial store.
                    const std::ptrdiff_t last = width - L::width;
                    for (int j = 0; j < rows; ++j) {
                        float* const row = slice + j * out.stride[1];
                        const float* const values = source + j * pitch;
                        for (std::ptrdiff_t i = 0; i < last; i += L::width)
                            L::store(row + i, canonical(L::load(values + i)));
                        L::store(row + last, canonical(L::load(values + last)));
                    }
                } else {
                    for (int j = 0; j < rows; ++j) {
                        for (std::ptrdiff_t i = 0; i < width; ++i) {
                            slice[j * out.stride[1] + i * out.stride[0]] =
                                canonical(f32(source[j * pitch + i])).v;
                        }
                    }
                }
                source += joined ? width : pitch * rows;
            }
        }
    }
};

/// Makes NaN of the slopes where the value is NaN.
struct spoil_slopes_job {
    const float* values;
    float* slopes;
    int count;

    template <class L>
    YURAGI_INLINE void run() const {
        const spoil_slopes_job job = *this;
        for (int i = 0; i < job.count; i += L::width) {
            const auto value = L::load(job.values + i);
            L::store(job.slopes + i, if_nan(value, value, L::load(job.slopes + i)));
        }
    }
};

/// Makes NaN of the samples that have a coordinate that is not finite.
struct spoil_job {
    const block_shape& shape;
    float* values;

    template <class L>
    YURAGI_INLINE void run() const {
        const block_shape local = shape;
        float* const to = values;
        cursor<L> here(local, 0);
        for (int i = 0; i < local.count; i += L::width, here.advance()) {
            auto value = L::load(to + i);
            YURAGI_UNROLL
            for (int a = 0; a < 4; ++a) {
                if (a < local.axes) value = if_finite(here.coordinate(a), value);
            }
            L::store(to + i, value);
        }
    }
};

/// The part of an output that begins `start` samples along each axis.
inline destination part_of(const output& out, const std::ptrdiff_t (&start)[4]) {
    destination part{out.data, {}};
    for (int a = 0; a < 4; ++a) {
        part.stride[a] = static_cast<std::ptrdiff_t>(out.stride[a]);
        part.data += start[a] * part.stride[a];
    }
    return part;
}

/// Evaluates a block and writes each channel to its destination. False if the workspace is dry, and nothing
/// was written.
template <bool Slopes>
bool deliver(const block_function& f, const block_shape& at, bool all_finite, const destination* outs) {
    const buffer values = f(at);
    workspace& work = *at.work;
    if (work.dry) return false;
    if (work.direct != nullptr) return true;
    if (!all_finite) work.run(spoil_job{at, at.channel(values)});
    for (int index = 0; index < at.channels(); ++index) {
        if constexpr (Slopes) {
            if (index > 0)
                work.run(spoil_slopes_job{at.channel(values), at.channel(values, index), at.count});
        }
        work.run(write_job{at, at.channel(values, index), outs[index]});
    }
    return true;
}

inline constexpr context outermost;

/// A whole field on blocks of N axes that `May` be what it says.
template <int N, unsigned May, field F>
block_function on_blocks(const F& f) {
    return {&f, &outermost, [](const void* of, const block_shape& shape, const context& c) {
                const block<N, May> at{shape};
                return at.own(static_cast<const F*>(of)->evaluate(at, c));
            }};
}

}  // namespace detail
YURAGI_END
