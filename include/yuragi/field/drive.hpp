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
        const auto fitting = static_cast<int>(static_cast<u64>(samples) * work.capacity / work.peak);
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
    const float* values;  ///< for a slope: where these are NaN, so is it
    float* to;
    const std::size_t* stride;

    template <class L>
    YURAGI_INLINE void run() const {
        const block_shape local = shape;
        const int width = local.size[0];
        const std::size_t down = stride[1];
        const std::size_t across = stride[0];
        const float* const source = from;
        const float* const guard = values;
        int at = 0;
        for (int l = 0; l < local.size[3]; ++l) {
            for (int k = 0; k < local.size[2]; ++k) {
                float* row =
                    to + static_cast<std::size_t>(l) * stride[3] + static_cast<std::size_t>(k) * stride[2];
                for (int j = 0; j < local.size[1]; ++j, at += local.pitch) {
                    float* const out = row + static_cast<std::size_t>(j) * down;
                    if (across == 1 && width >= L::width) {
                        // The last vector overlaps the one before it, in place of a partial store.
                        const int last = width - L::width;
                        for (int i = 0; i < last; i += L::width)
                            L::store(out + i, read<L>(source, guard, at + i));
                        L::store(out + last, read<L>(source, guard, at + last));
                    } else {
                        for (int i = 0; i < width; ++i)
                            out[static_cast<std::size_t>(i) * across] = read<scalar>(source, guard, at + i).v;
                    }
                }
            }
        }
    }

    template <class L>
    YURAGI_INLINE static typename L::F read(const float* source, const float* guard, int i) {
        const auto value = L::load(source + i);
        if (guard == nullptr) return canonical(value);
        return canonical(if_nan(L::load(guard + i), L::load(guard + i), value));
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

/// Evaluates a block and writes each channel to its output, `start` samples along each axis into it. False if
/// the block did not fit the workspace, and nothing was written.
template <field F, class Block>
YURAGI_NOINLINE bool deliver(const F& f, const Block& at, bool all_finite, const output* outs,
                             const std::size_t (&start)[4]) {
    const buffer values = at.own(f.evaluate(at, context{}));
    if (at.work->dry) return false;
    if (!all_finite) at.work->run(spoil_job{at, at.channel(values)});
    for (int index = 0; index < at.channels(); ++index) {
        const output& out = outs[index];
        float* to = out.data;
        for (int a = 0; a < 4; ++a) to += start[a] * out.stride[a];
        at.work->run(write_job{at, at.channel(values, index), index == 0 ? nullptr : at.channel(values), to,
                               out.stride});
    }
    return true;
}

}  // namespace detail
YURAGI_END
