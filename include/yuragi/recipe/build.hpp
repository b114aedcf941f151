// Builds the field of each call. This is what compiles every kernel, so all of it is a template on `Any`,
// which is `any_field`: a file that never calls `parse` never instantiates it.
#pragma once
#include "arguments.hpp"
#include "shorthand.hpp"
#include "table.hpp"

YURAGI_BEGIN
namespace detail {

/// A value, or why there is none.
struct built {
    problem found = nullptr;
    recipe_value value;
    described expansion = nullptr;  ///< of a pattern: the calls that are still to be built
};

using builder = built (*)(const call_arguments&);

/// What is built like a function and is not called like one: operators, coordinates, and a pattern's wrapper.
inline constexpr recipe_function unlisted_functions[] = {{"+", "", rows::of_two},
                                                         {"-", "", rows::of_two},
                                                         {"*", "", rows::of_two},
                                                         {"/", "", rows::of_two},
                                                         {"-", "", rows::of_one},
                                                         {"x"},
                                                         {"y"},
                                                         {"z"},
                                                         {"w"},
                                                         {"shorthand", "", rows::of_one}};

inline const recipe_function* find_unlisted(std::string_view name, std::size_t arguments) {
    for (const recipe_function& each : unlisted_functions) {
        if (name == each.name && each.parameters.size() == arguments) return &each;
    }
    return nullptr;
}

inline built build_permutation(const call_arguments& a) {
    built made;
    made.value.what = recipe_value::kind::table;
    if (!a[0].items) {
        made.value.table = std::make_shared<permutation>(a.seed());
        made.value.shorthand = describe_call(a);
        return made;
    }
    std::vector<u64> entries;
    bool seen[256] = {};
    for (const recipe_value& item : *a[0].items) {
        const u64 entry = item.whole.value_or(256);
        if (entry > 255 || seen[entry]) return {"permutation: the table must hold each of 0 to 255 once", {}};
        seen[entry] = true;
        entries.push_back(entry);
    }
    made.value.table = std::make_shared<permutation>(permutation::from(entries));
    return made;
}

inline built build_persistence(const call_arguments& a) {
    const double exponent = (wide_log_two(a[1].number) * a[0].number).v;
    if (!is_finite(exponent) || absolute(exponent) > 200)
        return {"persistence_for: the result must be within 2^-200..2^200", {}};
    return {nullptr, recipe_value::of(persistence_for(a[0].number, a[1].number))};
}

template <class Any>
class field_builder {
  public:
    static built build(const call_arguments& arguments) {
        field_builder self(arguments);
        self.sources();
        self.octaves();
        self.domain();
        self.shapes();
        self.patterns();
        self.arithmetic();
        return self.result;
    }

  private:
    explicit field_builder(const call_arguments& arguments) : a(arguments) {}

    YURAGI_COLD bool is(const char* name) const { return std::string_view(a.function.name) == name; }
    /// Whether a check found nothing. The constructors would throw or abort on what it finds.
    bool passes(problem found) {
        result.found = found;
        return found == nullptr;
    }
    YURAGI_COLD void keep(const Any& f) { result.value = recipe_value::of(f); }
    template <class F>
    YURAGI_COLD void give(const F& f) {
        keep(Any(f));
    }
    Any in(std::size_t i) const { return a.input(i); }

    YURAGI_COLD void sources() {
        if (is("perlin")) return give(perlin_field(a.seed(), a.choice<fade>("fade")));
        if (is("value_noise")) return give(value_field(a.seed(), a.choice<fade>("fade")));
        if (is("simplex")) return give(simplex(a.seed()));
        if (is("white_noise")) return give(white_noise(a.seed()));
        if (is("perlin_1985")) return give(perlin_1985(a.seed()));
        if (is("classic_perlin")) {
            const classic_field noise(*a[0].table, a.choice<fade>("fade"));
            return give(with_shorthand<classic_field>{noise, a[0].shorthand ? describe_call(a) : nullptr});
        }
        if (is("worley")) {
            const worley_options o{a.choice<cell>("output"), a.choice<metric>("metric"), a.number("jitter")};
            if (passes(problem_with(o))) give(worley(a.seed(), o));
        }
        if (is("permutation")) result = build_permutation(a);
    }

    template <class Options, class... Extra>
    Options sum_options(Extra... extra) const {
        return {a.number("octaves"), a.number("lacunarity"), a.number("persistence"), extra...,
                a.flag("normalize"), a.flag("decorrelate")};
    }
    YURAGI_COLD void octaves() {
        if (is("fbm") || is("turbulence") || is("ridged")) {
            const auto o = sum_options<octave_options>();
            const auto kind = is("fbm")      ? octave_kind::fbm
                              : is("ridged") ? octave_kind::ridged
                                             : octave_kind::turbulence;
            if (passes(problem_with(o))) give(octave_sum<Any>(in(0), o, kind));
        } else if (is("ridged_multifractal")) {
            const auto o = sum_options<ridged_multifractal_options>(a.number("offset"), a.number("gain"));
            if (passes(problem_with(o))) give(ridged_multifractal(in(0), o));
        } else if (is("eroded")) {
            const auto o = sum_options<eroded_options>(a.number("damping"));
            if (passes(problem_with(o))) give(eroded(in(0), o));
        } else if (is("persistence_for")) {
            result = build_persistence(a);
        }
    }

    YURAGI_COLD void domain() {
        if (is("frequency") && passes(frequency_problem(a.list(1)))) give(frequency(in(0), a.list(1)));
        if (is("translate") && passes(offset_problem(a.list(1)))) give(translate(in(0), a.list(1)));
        if (is("tile") && passes(period_problem(a.list(1)))) give(tiled_field<Any>(in(0), a.list(1)));
        if (is("band_limited") && passes(footprint_problem(a.list(1))))
            give(limited_field<Any>(in(0), a.list(1)));
        if (is("rotate")) {
            if (!a.has(1)) return give(rotate(in(0), a[2].number));
            if (passes(rotation::problem_with(a.list(1), a[2].number)))
                give(rotate(in(0), a.list(1), a[2].number));
        } else if (is("warp")) {
            if (a.has(4)) return give(warp(in(0), in(1), in(2), in(3), in(4)));
            if (a.has(3)) return give(warp(in(0), in(1), in(2), in(3)));
            if (a.has(2)) return give(warp(in(0), in(1), in(2)));
            give(warp(in(0), in(1)));
        } else if (is("on_axes")) {
            axis_choice axes{};
            for (std::size_t i = 1; i <= 4 && a.has(i); ++i)
                axes.axis[axes.count++] = static_cast<int>(a[i].number);
            if (passes(axes_problem(axes))) give(projected_field<Any, 0, any_dimension>(in(0), axes));
        }
    }

    YURAGI_COLD void shapes() {
        if (a.values.empty())
            give(coordinate_field(static_cast<int>(std::string_view("xyzw").find(a.function.name))));
        if (is("wave") && passes(wave_field::problem_with(a.list(0)))) give(wave(a.list(0)));
        if (is("rings") && passes(rings_field::problem_with(a[0].number))) give(rings(a[0].number));
        if (is("distance") && passes(distance_field::problem_with(a.list(0), a[1].number)))
            give(distance(a.list(0), a[1].number));
    }

    /// A pattern is a long expression. Compiled for evaluation it would cost as much as all else here, so it
    /// is only
    /// described, and then built call by call.
    template <class Options, class Make>
    YURAGI_COLD void expand(const Make& make) {
        Options o;
        rows::each_pattern_option(
            o, [this](const recipe_parameter& row, number& member) { member = a.number(row.name); });
        const auto curve = a.choice<fade>("fade");
        if (!passes(a[0].field && curve != fade::quintic
                        ? "fade goes with a seed: give it to the noise itself"
                        : problem_with(o)))
            return;
        const Any noise = a[0].field ? in(0) : Any(perlin_field(a.seed(), curve));
        result.expansion = describe(make(stand_in<Any>{{}, &noise}, o));
    }
    YURAGI_COLD void patterns() {
#define YURAGI_PATTERN(name) \
    if (is(#name)) expand<name##_options>([](const auto& noise, const auto& o) { return name(noise, o); })
        YURAGI_PATTERN(marble);
        YURAGI_PATTERN(solid_marble);
        YURAGI_PATTERN(wood);
        YURAGI_PATTERN(solid_wood);
        YURAGI_PATTERN(fire);
        YURAGI_PATTERN(corona);
        YURAGI_PATTERN(clouds);
        YURAGI_PATTERN(terrain);
        YURAGI_PATTERN(aurora);
        YURAGI_PATTERN(dunes);
#undef YURAGI_PATTERN
        if (is("shorthand")) give(with_shorthand<held_field<Any>>{{{}, in(0)}, a[0].shorthand});
    }

    YURAGI_COLD void arithmetic() {
        if (is("+")) return give(in(0) + in(1));
        if (is("-")) return a.values.size() == 1 ? give(-in(0)) : give(in(0) - in(1));
        if (is("*")) return give(in(0) * in(1));
        if (is("/")) return give(in(0) / in(1));

        if (is("abs")) return give(abs(in(0)));
        if (is("sqrt")) return give(sqrt(in(0)));
        if (is("sin")) return give(sin(in(0)));
        if (is("pow")) return give(pow(in(0), in(1)));
        if (is("minimum")) return give(minimum(in(0), in(1)));
        if (is("maximum")) return give(maximum(in(0), in(1)));
        if (is("mix")) return give(mix(in(0), in(1), in(2)));
        if (is("constant") && passes(constant_field::problem_with(a[0].number))) keep(in(0));
        if (is("smooth_minimum")) return give(smooth_minimum(in(0), in(1), a[2].number));
        if (is("smooth_maximum")) return give(smooth_maximum(in(0), in(1), a[2].number));
        if (is("clamp") && (a[1].field || a[2].field || passes(clamp_problem(a[1].number, a[2].number))))
            give(clamp(in(0), in(1), in(2)));
        if (is("smoothstep") &&
            (a[1].field || a[2].field || passes(smoothstep_problem(a[1].number, a[2].number))))
            give(smoothstep(in(0), in(1), in(2)));
        if (is("remap") && passes(remap_op::problem_with(a[1].number, a[2].number, a[3].number, a[4].number)))
            give(remap(in(0), a[1].number, a[2].number, a[3].number, a[4].number));
        if (is("terrace") && passes(terrace_op::problem_with(a[1].number, a[2].number)))
            give(terrace(in(0), a[1].number, a[2].number));
        if (is("curve")) {
            std::vector<curve_point> points;
            for (const recipe_value& pair : *a[1].items)
                points.push_back({pair.items->front().number, pair.items->back().number});
            if (passes(curve_op::problem_with(points)))
                give(curve(in(0), points, {.smooth = a.flag("smooth")}));
        }
    }

    const call_arguments& a;
    built result;
};

}  // namespace detail
YURAGI_END
