// The version, and the attributes that differ between compilers.
#pragma once

#define YURAGI_VERSION_MAJOR 1
#define YURAGI_VERSION_MINOR 0
#define YURAGI_VERSION_PATCH 0

#if defined(__CUDACC__)
#define YURAGI_HOST_DEVICE __host__ __device__
#else
#define YURAGI_HOST_DEVICE
#endif

// YURAGI_INLINE marks code that is generic over the lane type. It has no instruction set of its own, so it
// has to be inlined into the entry point of one.
#if defined(_MSC_VER) && !defined(__clang__)
#define YURAGI_INLINE YURAGI_HOST_DEVICE __forceinline
#define YURAGI_NOINLINE __declspec(noinline)
#define YURAGI_UNROLL
#else
#if defined(__OPTIMIZE__)
#define YURAGI_INLINE YURAGI_HOST_DEVICE __attribute__((always_inline)) inline
#else
// Without optimisation every inlined copy keeps its own stack slots, which add up to megabytes.
#define YURAGI_INLINE YURAGI_HOST_DEVICE inline
#endif
#define YURAGI_NOINLINE __attribute__((noinline))
#if defined(__CUDACC__) || !defined(__OPTIMIZE__)
#define YURAGI_UNROLL
#elif defined(__clang__)
#define YURAGI_UNROLL _Pragma("unroll")
#else
#define YURAGI_UNROLL _Pragma("GCC unroll 32")
#endif
#endif

#if defined(__x86_64__) || (defined(_M_X64) && !defined(_M_ARM64EC))
#define YURAGI_X86 1
#else
#define YURAGI_X86 0
#endif

// Define YURAGI_SCALAR_ONLY to leave the vector back ends out: the same bits, compiled sooner and run slower.
#if YURAGI_X86 && !defined(YURAGI_SCALAR_ONLY)
#define YURAGI_X86_VECTORS 1
#else
#define YURAGI_X86_VECTORS 0
#endif
// nvcc cannot parse the host compiler's <arm_neon.h>.
#if (defined(__AARCH64EL__) && defined(__ARM_NEON) || defined(_M_ARM64)) && !defined(__CUDACC__) && \
    !defined(YURAGI_SCALAR_ONLY)
#define YURAGI_NEON_VECTORS 1
#else
#define YURAGI_NEON_VECTORS 0
#endif
#if defined(__wasm_simd128__) && !defined(YURAGI_SCALAR_ONLY)
#define YURAGI_WASM_VECTORS 1
#else
#define YURAGI_WASM_VECTORS 0
#endif

// The linker keeps one copy of an inline function, and may hand a copy built with -mavx2 to a file built
// without it. Naming the namespace after the flags keeps such copies apart.
#if defined(__AVX512F__)
#define YURAGI_FLAGS_NAME avx512_flags
#elif defined(__AVX2__)
#define YURAGI_FLAGS_NAME avx2_flags
#elif defined(__AVX__)
#define YURAGI_FLAGS_NAME avx_flags
#elif defined(__SSE4_1__)
#define YURAGI_FLAGS_NAME sse41_flags
#else
#define YURAGI_FLAGS_NAME base_flags
#endif

/// Opens `namespace yuragi`. Every header uses this pair.
#define YURAGI_BEGIN   \
    namespace yuragi { \
    inline namespace YURAGI_FLAGS_NAME {
#define YURAGI_END \
    }              \
    }
