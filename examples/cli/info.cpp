// yuragi info: what is known about a field without sampling it.
#include <iomanip>

#include "window.hpp"

namespace tool {
namespace {

template <class... Parts>
void row(std::string_view label, const Parts&... parts) {
    std::cout << std::left << std::setw(16) << label << text(parts...) << '\n';
}

std::string ends(yg::interval range) { return text(exact(range.lo), " to ", exact(range.hi)); }

std::string roughness(const octave_sum& sum) {
    const std::string call = text(sum.function, " of ", sum.octaves, " octaves, lacunarity ", sum.lacunarity,
                                  ", persistence ", sum.persistence);
    if (sum.octaves <= 1 || sum.persistence == 0 || sum.lacunarity == 1) return "none for " + call;
    const double hurst = yg::hurst_exponent(sum.persistence, sum.lacunarity) + 0.0;
    return text(std::fixed, std::setprecision(3), hurst, " for ", call);
}

}  // namespace

void info(const info_arguments& given) {
    const source from = load(given.source);
    const window view = window_of(given.window, from);
    const scales cells(from.field, view.space_step());

    row("dimensions", from.coordinates());
    row("range", ends(yg::range(from.field)));
    row("grid", view.summary());
    if (yg::supports(from.field, static_cast<int>(view.axes))) {
        row("bounds", ends(view.with_grid([&](const auto& grid) { return yg::bounds(from.field, grid); })));
    } else {
        row("bounds", "none: the grid is ", view.axes, "D");
    }
    if (cells.has_cells()) {
        row("widest cell", cells.widest, " pixels");
        row("finest cell", cells.finest, " pixels",
            cells.finest < 2 ? "; under 2 it aliases: use fewer octaves, or band_limited" : "");
    } else {
        row("finest cell", "none: the field has no cells");
    }
    for (const octave_sum& sum : cells.sums) row("Hurst exponent", roughness(sum));
    if (cells.sums.empty()) row("Hurst exponent", "none: the field has no octaves");
    row("cost", from.cost, " of at most ", yg::recipe_limits::cost, " steps a sample");
    row("back end", yg::name(yg::best_isa()));
}

}  // namespace tool
