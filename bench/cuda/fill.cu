// Times cuda::fill on a 512^3 grid against cudaMemset and against a kernel that samples each point.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <yuragi/cuda.cuh>

namespace yg = yuragi;

namespace {

constexpr int side = 512;

void must(cudaError_t error) {
    if (error == cudaSuccess) return;
    std::fprintf(stderr, "CUDA: %s\n", cudaGetErrorString(error));
    std::exit(EXIT_FAILURE);
}

template <class F>
__global__ void each_point(const __grid_constant__ F f, float* out) {
    const unsigned column = blockIdx.x * blockDim.x + threadIdx.x;
    out[(blockIdx.z * side + blockIdx.y) * side + column] = f(column, blockIdx.y, blockIdx.z);
}

/// The median of 21 runs, in milliseconds.
template <class Queue>
float time_of(const Queue& queue) {
    cudaEvent_t start = nullptr;
    cudaEvent_t stop = nullptr;
    must(cudaEventCreate(&start));
    must(cudaEventCreate(&stop));
    float times[21];
    for (float& each : times) {
        must(queue());  // keeps the GPU busy while the timed run is queued
        must(cudaEventRecord(start));
        must(queue());
        must(cudaEventRecord(stop));
        must(cudaEventSynchronize(stop));
        must(cudaEventElapsedTime(&each, start, stop));
    }
    must(cudaEventDestroy(start));
    must(cudaEventDestroy(stop));
    std::ranges::sort(times);
    return times[10];
}

}  // namespace

int main() {
    int count = 0;
    if (const cudaError_t error = cudaGetDeviceCount(&count); count == 0) {
        std::printf("SKIPPED: no GPU to time cuda::fill on: %s\n", cudaGetErrorName(error));
        return 0;
    }
    cudaDeviceProp card{};
    must(cudaGetDeviceProperties(&card, 0));
    const yg::grid<3> cube{.size = {side, side, side}};
    float* out = nullptr;
    must(cudaMalloc(&out, cube.count() * sizeof(float)));

    const float cleared = time_of([&] { return cudaMemsetAsync(out, 0, cube.count() * sizeof(float)); });
    std::printf("%s, %d^3 samples; cudaMemset takes %.3f ms.\n\n", card.name, side, cleared);
    std::printf(
        "| Octaves | fill, ms | Times cudaMemset | Each point, ms | Speed-up |\n|---|---|---|---|---|\n");
    for (const int octaves : {1, 4}) {
        const auto f = yg::frequency(yg::fbm(yg::perlin(1), {.octaves = octaves}), 1.0 / 128);
        const float filled = time_of([&] { return yg::cuda::fill(f, cube, {out, cube.count()}); });
        const float sampled = time_of([&] {
            each_point<<<dim3(side / 256, side, side), 256>>>(f, out);
            return cudaGetLastError();
        });
        std::printf("| %d | %.3f | %.2f | %.3f | %.1f |\n", octaves, filled, filled / cleared, sampled,
                    sampled / filled);
    }
    must(cudaFree(out));
}
