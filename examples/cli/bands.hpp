// Sampling a window of any size in bounded memory.
#pragma once
#include <functional>
#include <yuragi/threads.hpp>

#include "progress.hpp"
#include "window.hpp"

namespace tool {

struct band_sampler {
    /// Two bands are in memory at a time. Each is at least one row.
    static constexpr int band_samples = 1 << 22;

    const yg::any_field& field;
    progress& meter;
    yg::isa back_end;
    int threads;
    int band = band_samples;
    bool descending = false;  ///< starts each layer at its last row

    /// Hands all values to `take`, a band of whole rows at a time. It takes one while the next is sampled.
    void stream(const window& view, const std::function<void(std::span<const float>)>& take) const {
        std::vector<float> sampling;
        std::vector<float> taking;
        std::future<void> taken;
        for_each_band(view, view.axes - 1, [&](const window& part) {
            fill(part, sampling);
            if (taken.valid()) taken.get();
            taking.swap(sampling);
            taken =
                std::async(threads > 1 ? std::launch::async : std::launch::deferred, [&] { take(taking); });
        });
        taken.get();
    }

  private:
    /// Cuts along `axis`, and along the axes before it if one layer is still too much.
    void for_each_band(const window& view, std::size_t axis,
                       const std::function<void(const window&)>& use) const {
        const int size = view.size[axis];
        const auto fitting = static_cast<std::uint64_t>(band) / view.part(axis, 0, 1).count();
        const int layers = std::max(static_cast<int>(fitting), 1);
        for (int done = 0; done < size; done += layers) {
            const int length = std::min(layers, size - done);
            const window part =
                view.part(axis, axis == 1 && descending ? size - done - length : done, length);
            if (fitting == 0 && axis > 1) {
                for_each_band(part, axis - 1, use);
            } else {
                use(part);
            }
        }
    }

    void fill(const window& part, std::vector<float>& values) const {
        values.resize(static_cast<std::size_t>(part.count()));
        const auto run = [&](int jobs, const yg::fill_job& job) {
            yg::threads{threads}(jobs, [&](int index) {
                stop_if_interrupted();
                job(index);
                meter.add(static_cast<double>(values.size()) / jobs);
            });
        };
        part.with_grid(
            [&](const auto& grid) { yg::fill_parallel(field, grid, values, run, {.isa = back_end}); });
        if (!descending) return;
        const std::ptrdiff_t width = part.size[0];
        const std::ptrdiff_t height = part.size[1];
        for (auto layer = values.begin(); layer != values.end(); layer += width * height) {
            for (std::ptrdiff_t row = 0; row < height / 2; ++row)
                std::swap_ranges(layer + row * width, layer + (row + 1) * width,
                                 layer + (height - 1 - row) * width);
        }
    }
};

}  // namespace tool
