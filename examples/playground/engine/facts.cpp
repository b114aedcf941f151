// What the library says about its functions, and about the loaded field.
#include <cli/scales.hpp>
#include <yuragi/recipe.hpp>
#include <yuragi/shader.hpp>

#include "field.hpp"
#include "host.hpp"

namespace yg = yuragi;

namespace {

std::string_view control_for(yg::parameter_kind kind) {
    using enum yg::parameter_kind;
    switch (kind) {
        case seed:
        case seed_or_table:
        case seed_or_field: return "seed";
        case number:
        case number_or_list: return "number";
        case flag: return "flag";
        case choice: return "choice";
        case table: return "table";
        case field:
        case whole:
        case list:
        case points: return "none";
    }
    return "none";
}

}  // namespace

/// Reports a record for each function, followed by one for each of its parameters.
void PAGE_EXPORT(list_functions)() {
    for (const yg::recipe_function& function : yg::recipe_functions()) {
        host::record();
        host::put("name", function.name);
        host::put("group", function.group);
        host::put("help", function.help);
        host::put("signature", yg::signature_text(function));
        for (const yg::recipe_parameter& p : function.parameters) {
            std::string choices;
            for (const char* const each : p.choices) choices.append(each).append(" ");
            host::record();
            host::put("name", p.name);
            host::put("help", p.help);
            host::put("control", control_for(p.kind));
            host::put("use", p.use == yg::parameter_use::option ? "option" : "argument");
            host::put("preset", yg::default_text(p));
            host::put("allowed", yg::allowed_text(p));
            host::put("least", p.limits.lo);
            host::put("most", p.limits.hi);
            host::put("usualLeast", p.usual.lo);
            host::put("usualMost", p.usual.hi);
            host::put("choices", choices);
        }
    }
}

/// Reports the facts of the loaded field, or why it cannot be sampled with so many coordinates.
void PAGE_EXPORT(inspect)(int dimensions) {
    const yg::any_field& field = playground::loaded_field();
    host::record();
    if (const char* const problem = yg::detail::inspect(field, dimensions).found) {
        host::put("line", 0);
        host::put("column", 0);
        host::put("message", "With " + std::to_string(dimensions) + " coordinates: " + problem);
        return;
    }
    const yg::interval range = yg::range(field);
    host::put("lo", range.lo);
    host::put("hi", range.hi);

    const tool::scales cells(field, {1, 1, 0, 0});
    double hurst = std::numeric_limits<double>::infinity();
    for (const tool::octave_sum& sum : cells.sums) {
        if (sum.octaves > 1 && sum.persistence > 0 && sum.lacunarity != 1)
            hurst = std::min(hurst, yg::hurst_exponent(sum.persistence, sum.lacunarity));
    }
    host::put("finest", cells.finest);
    host::put("hurst", hurst);
}

void PAGE_EXPORT(write_cpp)() {
    host::record();
    host::put("text", yg::to_cpp(playground::loaded_field()));
}

void PAGE_EXPORT(write_glsl)(int dimensions) {
    host::record();
    host::put("text", yg::to_glsl(playground::loaded_field(), {.dimensions = dimensions}));
}
