// Every lane operation gives the hashes of lanes.txt, on every back end.
#include "../simd/operations.hpp"
#include "report.hpp"

int main(int argc, char** argv) {
    golden::report out;
    const auto expected = lane_tests::outcomes_on(yuragi::isa::scalar);
    const auto label = [&](std::size_t i) { return std::to_string(i) + " " + expected[i].name; };
    for (std::size_t i = 0; i < expected.size(); ++i) {
        golden::digest hash;
        for (const std::uint64_t bits : expected[i].bits) hash.add(bits);
        out.add(label(i), hash);
    }
    for (const yuragi::isa set : yuragi::supported_isas()) {
        const auto found = lane_tests::outcomes_on(set);
        for (std::size_t i = 0; i < expected.size(); ++i)
            out.expect(found[i].bits == expected[i].bits, label(i) + " on " + name(set));
    }
    return out.finish(argc, argv);
}
