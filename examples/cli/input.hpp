// Files to read.
#pragma once
#include <filesystem>
#include <fstream>
#include <iostream>

#include "text.hpp"

namespace tool {

/// A file, or standard input if its name is "-".
class input {
  public:
    explicit input(const std::string& path) : name(path == "-" ? "standard input" : path) {
        if (path == "-") return;
        std::error_code ignored;
        if (std::filesystem::is_directory(path, ignored)) fail("cannot read ", path, ": it is a folder");
        file.open(path, std::ios::binary);
        if (!file) fail("cannot read ", path, ": ", system_reason());
    }

    std::istream& stream() { return file.is_open() ? file : std::cin; }

    /// The next `count` bytes, or all that are left.
    std::string read(std::size_t count) {
        std::string bytes(count, '\0');
        stream().read(bytes.data(), static_cast<std::streamsize>(count));
        if (stream().bad()) fail("cannot read ", name, ": ", system_reason());
        bytes.resize(static_cast<std::size_t>(stream().gcount()));
        return bytes;
    }

    std::string name;

  private:
    std::ifstream file;
};

}  // namespace tool
