// `fill` and `sample` on an NVIDIA GPU, with the CPU's bits. Compile with `nvcc -std=c++20`.
//
// A kernel of your own needs only yuragi.hpp: pass it a field by value, and call the field.
#pragma once
#include <cuda_runtime.h>

#include "cuda/threads.hpp"
#include "yuragi.hpp"

YURAGI_BEGIN
namespace detail::gpu {

template <int Rows>
struct device_warp {
    int lane;
    shared_rows<Rows>* rows;

    __device__ static void wait() { __syncwarp(); }
};

__device__ inline thread_id this_thread() {
    return {{gridDim.x, gridDim.y}, {blockIdx.x, blockIdx.y}, threadIdx.x};
}

// __grid_constant__ lets a kernel index a field's tables where they are, without a copy for each thread.
template <int N, class F>
__global__ void __launch_bounds__(block_size, 2)
    strips_kernel(const __grid_constant__ F f, grid<N> g, output out) {
    __shared__ shared_rows<rows_for<F>> rows[block_size / warp_size];
    const device_warp<rows_for<F>> warp{static_cast<int>(threadIdx.x % warp_size),
                                        &rows[threadIdx.x / warp_size]};
    fill_strips(f, g, out, this_thread(), warp);
}

template <int N, class F>
__global__ void __launch_bounds__(block_size)
    points_kernel(const __grid_constant__ F f, grid<N> g, output out, u64 count) {
    fill_points(f, g, out, count, this_thread());
}

template <class F, class... Elements>
__global__ void __launch_bounds__(block_size)
    sample_kernel(const __grid_constant__ F f, output out, u64 count, const Elements*... arrays) {
    sample_points(f, out, count, this_thread(), arrays...);
}

/// Returns this launch's own error, where <<<>>> would leave it to be found among earlier ones.
template <class... Parameters>
cudaError_t launch(void (*kernel)(Parameters...), blocks count, cudaStream_t stream,
                   std::type_identity_t<Parameters>... arguments) {
    void* addresses[] = {&arguments...};
    return cudaLaunchKernel(kernel, dim3(count.across, count.down), dim3(block_size), addresses, 0, stream);
}

/// A kernel that touches memory out of its reach ends the whole context, so that is found out first.
inline cudaError_t reach(std::initializer_list<const void*> buffers) {
    for (const void* const each : buffers) {
        cudaPointerAttributes attributes{};
        if (const cudaError_t error = cudaPointerGetAttributes(&attributes, each)) return error;
        if (attributes.type != cudaMemoryTypeUnregistered) continue;
        int device = 0;
        int reaches_host = 0;
        if (const cudaError_t error = cudaGetDevice(&device)) return error;
        if (const cudaError_t error =
                cudaDeviceGetAttribute(&reaches_host, cudaDevAttrPageableMemoryAccess, device))
            return error;
        require(reaches_host != 0, "out and the coordinates must be in memory that the GPU can reach");
    }
    return cudaSuccess;
}

/// A kernel cannot refuse a field, so the host does.
template <field F>
void admit(const F& f, int dimensions) {
    static_assert(std::is_trivially_copyable_v<F>,
                  "a field is copied to the GPU as bytes: any_field cannot be, so use the template form");
    refuse(inspect(f, dimensions).found);
}

template <field F, class First, class... Rest>
cudaError_t sample_arrays(const F& f, int dimensions, output out, cudaStream_t stream, const First& first,
                          const Rest&... rest) {
    const std::size_t count = std::ranges::size(first);
    require(((std::ranges::size(rest) == count) && ...),
            "the coordinate ranges must all have the same length");
    refuse(fit(out, per_axis<std::size_t, 1>(count)));
    admit(f, dimensions);
    if (count == 0) return cudaSuccess;
    if (const cudaError_t error = reach({out.data, std::ranges::data(first), std::ranges::data(rest)...}))
        return error;
    return launch(sample_kernel<F, std::ranges::range_value_t<First>, std::ranges::range_value_t<Rest>...>,
                  blocks_for(count), stream, f, out, count, std::ranges::data(first),
                  std::ranges::data(rest)...);
}

}  // namespace detail::gpu

/// Each call queues one kernel on the stream, and returns CUDA's error from doing so. A bad grid, a short
/// output or memory that the GPU cannot reach is refused as on the CPU, before anything is queued.
namespace cuda {

/// One coordinate of many points, in device memory: `std::span(pointer, count)`.
template <class R>
concept coordinate_array = coordinate_range<R> && std::ranges::contiguous_range<const R>;

/// Samples a field at every position of a grid, x fastest, into device memory: `{pointer, count}` or
/// `strided`.
template <int N, field_of<N> F>
[[nodiscard]] cudaError_t fill(const F& f, const grid<N>& g, output out, cudaStream_t stream = nullptr) {
    using namespace detail::gpu;
    detail::refuse(detail::fit(out, g));
    admit(f, N);
    if (g.count() == 0) return cudaSuccess;
    if (const cudaError_t error = reach({out.data})) return error;
    if constexpr (N > 1) {
        if (const blocks count = strip_blocks(g, rows_for<F>); count.across > 0)
            return launch(strips_kernel<N, F>, count, stream, f, g, out);
    }
    return launch(points_kernel<N, F>, blocks_for(g.count()), stream, f, g, out, g.count());
}

/// Samples a field at scattered points, given as one array for each axis.
template <field_of<1> F, coordinate_array X>
[[nodiscard]] cudaError_t sample(const F& f, const X& xs, output out, cudaStream_t stream = nullptr) {
    return detail::gpu::sample_arrays(f, 1, out, stream, xs);
}
template <field_of<2> F, coordinate_array X, coordinate_array Y>
[[nodiscard]] cudaError_t sample(const F& f, const X& xs, const Y& ys, output out,
                                 cudaStream_t stream = nullptr) {
    return detail::gpu::sample_arrays(f, 2, out, stream, xs, ys);
}
template <field_of<3> F, coordinate_array X, coordinate_array Y, coordinate_array Z>
[[nodiscard]] cudaError_t sample(const F& f, const X& xs, const Y& ys, const Z& zs, output out,
                                 cudaStream_t stream = nullptr) {
    return detail::gpu::sample_arrays(f, 3, out, stream, xs, ys, zs);
}
template <field_of<4> F, coordinate_array X, coordinate_array Y, coordinate_array Z, coordinate_array W>
[[nodiscard]] cudaError_t sample(const F& f, const X& xs, const Y& ys, const Z& zs, const W& ws, output out,
                                 cudaStream_t stream = nullptr) {
    return detail::gpu::sample_arrays(f, 4, out, stream, xs, ys, zs, ws);
}

/// The same at an array of vectors, such as `float3` (see `vector_traits`).
template <vector_range Points, field_of<detail::dimensions_of<Points>> F>
    requires std::ranges::contiguous_range<const Points>
[[nodiscard]] cudaError_t sample(const F& f, const Points& points, output out,
                                 cudaStream_t stream = nullptr) {
    return detail::gpu::sample_arrays(f, detail::dimensions_of<Points>, out, stream, points);
}

}  // namespace cuda
YURAGI_END
