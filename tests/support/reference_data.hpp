// The outside reference values, which a checkout may lack.
#pragma once
#include <doctest/doctest.h>

#include <filesystem>
#include <fstream>
#include <string>

namespace support {

/// Opens a file of the reference data. If there is no such data, reports a skip and returns a stream that
/// converts to false, on which the test should return. A file missing from data that is there is a failure.
inline std::ifstream open_reference(const std::string& name) {
    const std::filesystem::path folder = YURAGI_REFERENCE_DATA;
    std::ifstream file(folder / name);
    if (std::filesystem::is_directory(folder)) {
        REQUIRE_MESSAGE(file.is_open(), "cannot read ", (folder / name).string());
    } else {
        MESSAGE("SKIPPED: no reference data at ", (folder / name).string());
    }
    return file;
}

}  // namespace support
