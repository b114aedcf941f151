// Plain statistics of samples.
#pragma once
#include <cmath>
#include <cstddef>
#include <span>

namespace support {

inline double mean(std::span<const float> values) {
    double sum = 0;
    for (const double value : values) sum += value;
    return sum / static_cast<double>(values.size());
}

inline double covariance(std::span<const float> a, std::span<const float> b) {
    const double mean_a = mean(a);
    const double mean_b = mean(b);
    double sum = 0;
    for (std::size_t i = 0; i < a.size(); ++i) sum += (double{a[i]} - mean_a) * (double{b[i]} - mean_b);
    return sum / static_cast<double>(a.size());
}

inline double deviation(std::span<const float> values) { return std::sqrt(covariance(values, values)); }

inline double correlation(std::span<const float> a, std::span<const float> b) {
    return covariance(a, b) / (deviation(a) * deviation(b));
}

/// The root mean square of the steps between neighbours.
inline double roughness(std::span<const float> values) {
    double sum = 0;
    for (std::size_t i = 1; i < values.size(); ++i)
        sum += std::pow(double{values[i]} - double{values[i - 1]}, 2);
    return std::sqrt(sum / static_cast<double>(values.size() - 1));
}

}  // namespace support
