// The file formats. Each takes a grid's values in whole rows, in the order of the file.
#pragma once
#include <png.h>

#include <bit>
#include <csetjmp>
#include <exception>

#include "output.hpp"
#include "shading.hpp"

namespace tool {

class encoder {
  public:
    virtual ~encoder() = default;
    virtual void write(std::span<const float> rows) = 0;
    virtual void finish() {}
};

/// The nearest of the levels 0 to `top` for a share of 0 to 1. NaN gives 0.
inline unsigned level_of(double share, unsigned top) {
    const double held = share > 0 ? std::min(share, 1.0) : 0;
    return (static_cast<unsigned>(held * (2 * top)) + 1) / 2;
}

/// Unsigned 16-bit levels, low byte first, with no header.
class raw_encoder final : public encoder {
  public:
    raw_encoder(const sink& file, level_range levels) : out(file), range(levels) {}

    void write(std::span<const float> rows) override {
        bytes.resize(2 * rows.size());
        std::byte* next = bytes.data();
        for (const float value : rows) {
            const unsigned level = level_of(range.share(value), 65535);
            *next++ = static_cast<std::byte>(level);
            *next++ = static_cast<std::byte>(level >> 8U);
        }
        out.write(bytes);
    }

  private:
    const sink& out;
    level_range range;
    std::vector<std::byte> bytes;
};

/// NumPy's format 1.0, with the floats as they are.
class npy_encoder final : public encoder {
  public:
    /// `sides` has x first, and NumPy has it last.
    npy_encoder(const sink& file, std::span<const int> sides) : out(file) {
        const std::vector<int> shape(sides.rbegin(), sides.rend());
        std::string header("\x93NUMPY\x01\x00\x76\x00",
                           10);  // 0x76 more bytes make 128, which aligns the data.
        header += text("{'descr': '", std::endian::native == std::endian::little ? '<' : '>',
                       "f4', 'fortran_order': False, 'shape': (", listed(shape, ", ", exact<int>), "), }");
        header.resize(127, ' ');
        header += '\n';
        out.write(std::as_bytes(std::span(header)));
    }

    void write(std::span<const float> rows) override { out.write(std::as_bytes(rows)); }

  private:
    const sink& out;
};

/// Grey, or RGB if there is a palette.
class png_encoder final : public encoder {
  public:
    png_encoder(const sink& file, int width, int height, int bits, level_range levels,
                const yuragi::colour_ramp* colours)
        : out(file), columns(static_cast<std::size_t>(width)), depth(bits), range(levels), palette(colours) {
        if (library.info == nullptr) throw std::bad_alloc();
        row.resize(columns * (palette != nullptr ? 3 : 1) * (depth == 16 ? 2 : 1));
        guarded([&] {
            png_set_error_fn(library.png, this, &on_error, nullptr);
            png_set_write_fn(library.png, this, &on_bytes, [](png_structp) {});
            png_set_IHDR(library.png, library.info, static_cast<png_uint_32>(width),
                         static_cast<png_uint_32>(height), depth,
                         palette != nullptr ? PNG_COLOR_TYPE_RGB : PNG_COLOR_TYPE_GRAY, PNG_INTERLACE_NONE,
                         PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
            // Compressing takes longer than sampling, and noise gains little from more effort.
            png_set_filter(library.png, PNG_FILTER_TYPE_DEFAULT, PNG_FILTER_PAETH);
            png_set_compression_level(library.png, 2);
            png_write_info(library.png, library.info);
        });
    }

    void write(std::span<const float> rows) override {
        for (; !rows.empty(); rows = rows.subspan(columns)) {
            png_byte* next = row.data();
            const auto put = [&](double share) {
                const unsigned level = level_of(share, depth == 16 ? 65535 : 255);
                if (depth == 16) *next++ = static_cast<png_byte>(level >> 8U);
                *next++ = static_cast<png_byte>(level);
            };
            for (const float value : rows.first(columns)) {
                if (palette == nullptr) {
                    put(range.share(value));
                } else {
                    const auto share = static_cast<float>(std::clamp(range.share(value), 0.0, 1.0));
                    const yuragi::rgba colour = (*palette)(share);
                    for (const float channel : {colour.r, colour.g, colour.b})
                        put(static_cast<double>(channel));
                }
            }
            guarded([&] { png_write_row(library.png, row.data()); });
        }
    }

    void finish() override {
        guarded([&] { png_write_end(library.png, nullptr); });
    }

  private:
    struct handles {
        png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
        png_infop info = png_create_info_struct(png);

        handles() = default;
        handles(const handles&) = delete;
        handles& operator=(const handles&) = delete;
        ~handles() { png_destroy_write_struct(&png, &info); }
    };

    /// No exception may pass through libpng, so its callbacks keep one and jump back here.
    template <class Calls>
    void guarded(const Calls& calls) {
        if (setjmp(png_jmpbuf(library.png)) != 0) std::rethrow_exception(failure);
        calls();
    }

    static void on_error(png_structp png, const char* message) {
        static_cast<png_encoder*>(png_get_error_ptr(png))->failure =
            std::make_exception_ptr(std::runtime_error(text("cannot make the PNG: ", message)));
        png_longjmp(png, 1);
    }

    static void on_bytes(png_structp png, png_bytep bytes, std::size_t count) {
        auto& self = *static_cast<png_encoder*>(png_get_io_ptr(png));
        try {
            self.out.write(std::as_bytes(std::span(bytes, count)));
        } catch (...) {
            self.failure = std::current_exception();
        }
        if (self.failure) png_longjmp(png, 1);
    }

    const sink& out;
    std::size_t columns;
    int depth;
    level_range range;
    const yuragi::colour_ramp* palette;
    std::vector<png_byte> row;
    handles library;
    std::exception_ptr failure;
};

}  // namespace tool
