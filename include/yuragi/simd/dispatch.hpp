// Runs a job on a back end. A job has `template <class L> void run() const`, written once over the lanes L.
#pragma once
#include "../core/error.hpp"
#include "avx2.hpp"
#include "avx512.hpp"
#include "isa.hpp"
#include "neon.hpp"
#include "sse41.hpp"
#include "wasm.hpp"

YURAGI_BEGIN
namespace detail {

template <class Job>
YURAGI_NOINLINE void run_scalar(const Job& job) {
    job.template run<scalar>();
}

/// `set` is a supported back end other than `isa::best`.
template <class Job>
void dispatch(isa set, const Job& job) {
    switch (set) {
#if YURAGI_AVX_VECTORS
        case isa::avx512: return on_avx512::lanes::run(job);
        case isa::avx2: return on_avx2::lanes::run(job);
#endif
#if YURAGI_X86_VECTORS
        case isa::sse41: return on_sse41::lanes::run(job);
#elif YURAGI_NEON_VECTORS
        case isa::neon: return on_neon::lanes::run(job);
#elif YURAGI_WASM_VECTORS
        case isa::wasm: return on_wasm::lanes::run(job);
#endif
        default: return run_scalar(job);
    }
}

/// Runs a job of a few lanes on the back end that suits it. False if there is none, and the job did not run.
template <class Job>
YURAGI_INLINE bool dispatch_short([[maybe_unused]] const Job& job) {
#if YURAGI_AVX_VECTORS && !defined(__CUDA_ARCH__)
    if (best_isa() < isa::avx2) return false;
    on_avx2::lanes::run(job);
    return true;
#elif YURAGI_NEON_VECTORS
    on_neon::lanes::run(job);
    return true;
#elif YURAGI_WASM_VECTORS
    on_wasm::lanes::run(job);
    return true;
#else
    return false;
#endif
}

constexpr int lane_count(isa set) {
    if (set == isa::scalar) return 1;
    if (set == isa::avx512) return 16;
    return set == isa::avx2 ? 8 : 4;
}

/// The back end that a caller's choice means.
inline isa resolve(isa wanted) {
    if (wanted == isa::best) return best_isa();
    for (const isa set : supported_isas()) {
        if (set == wanted) return set;
    }
    fail("isa must be one of supported_isas() on this machine");
}

}  // namespace detail
YURAGI_END
