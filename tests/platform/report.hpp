// Hashes, and their comparison with a file. No test framework, so that any toolchain builds it with one
// command.
#pragma once
#include <bit>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <span>
#include <string>
#include <vector>
#include <yuragi/simd/isa.hpp>

namespace golden {

/// FNV-1a over whole words, with a fold so that high bits reach low ones.
struct digest {
    std::uint64_t state = 0xCBF29CE484222325U;

    void add(std::uint64_t word) {
        state = (state ^ word) * 0x100000001B3U;
        state ^= state >> 32U;
    }
    void add(std::span<const std::uint32_t> words) {
        for (const std::uint32_t word : words) add(word);
    }
};

inline std::uint32_t bits_of(float value) { return std::bit_cast<std::uint32_t>(value); }

/// The lines of a file of hashes as this build has them, and how many of its checks failed.
struct report {
    std::vector<std::string> lines;
    int faults = 0;

    YURAGI_NOINLINE void add(const std::string& name, const digest& hash) {
        char text[17];
        std::snprintf(text, sizeof text, "%016llx", static_cast<unsigned long long>(hash.state));
        lines.push_back(text + (" " + name));
    }
    YURAGI_NOINLINE void expect(bool ok, const std::string& what) {
        if (ok) return;
        ++faults;
        std::fprintf(stderr, "FAULT: %s\n", what.c_str());
    }

    /// With no arguments, prints the hashes. With `<file> [back end]`, compares them with the file, and
    /// checks that the best back end is the one named. Returns the exit status.
    int finish(int argc, char** argv) {
        const std::string best = name(yuragi::best_isa());
        if (argc > 2) expect(best == argv[2], "the best back end is " + best);
        if (argc > 1) {
            compare(argv[1]);
            std::printf("%zu hashes, back ends up to %s, %d faults\n", lines.size(), best.c_str(), faults);
        } else {
            for (const std::string& line : lines) std::puts(line.c_str());
        }
        return faults == 0 ? 0 : 1;
    }

    void compare(const char* path) {
        std::FILE* const file = std::fopen(path, "r");
        if (file == nullptr) return expect(false, std::string("cannot read ") + path);
        std::size_t count = 0;
        for (char text[200]; std::fgets(text, sizeof text, file) != nullptr; ++count) {
            const std::string expected(text, std::strcspn(text, "\r\n"));
            if (count < lines.size())
                expect(lines[count] == expected, lines[count] + " should be " + expected);
        }
        std::fclose(file);
        expect(count == lines.size(), "the file holds another number of hashes");
    }
};

}  // namespace golden
