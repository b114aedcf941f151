// Traces the sources. Each noise becomes a function of places, written by the kernel that the CPU runs.
#pragma once
#include "../combine/coordinates.hpp"
#include "../combine/shapes.hpp"
#include "../noise/classic.hpp"
#include "../noise/perlin.hpp"
#include "../noise/value.hpp"
#include "coordinates.hpp"
#include "trace.hpp"

YURAGI_BEGIN
namespace detail::shader {

class source_recorder final : public coordinate_recorder {
  public:
    real source(const char* tag, const void* leaf, const wide* position, int count,
                const context& c) override;

    real sine_of(const wide& turns) override {
        const real rest = turns_of(turns);
        return outlined("sine", "sin(2 pi t), for t within [-0.5, 0.5].",
                        [&] { return sine_of_turns<float>(real(this, pass(rest.is, "t"))); });
    }

    /// What `split` gives the noise that is being traced: the two parts of a new parameter.
    fixed<word> parts_of(const wide& value) {
        const std::string name = 'q' + std::to_string(places++);
        pass(place_of(value), name);
        return {{this, add({type::bits, name + ".x", {}, role::name})},
                {this, add({type::bits, name + ".y", {}, role::name})}};
    }

    template <class T>
    operand look_up(const T* values, int count, const word& index) {
        table entries{std::is_same_v<T, float> ? type::real : type::bits, {}};
        for (int i = 0; i < count; ++i) {
            if constexpr (std::is_same_v<T, float>) {
                entries.values.push_back(bit_cast<u32>(values[i]));
            } else {
                entries.values.push_back(values[i]);
            }
        }
        return add({entries.of, made.name_of(entries) + "[$]", {index.is}});
    }

    /// The recorder of a symbol that is not a literal.
    static source_recorder& behind(recorder* to) { return *static_cast<source_recorder*>(to); }

  private:
    /// Gives the routine that is being traced a parameter, and its call the argument.
    operand pass(const operand& argument, const std::string& name) {
        arguments.push_back(argument);
        building.parameters.push_back({argument.of, name});
        return add({argument.of, name, {}, role::name});
    }

    /// A call of the routine that `body` records.
    template <class Body>
    real outlined(const std::string& name, const std::string& comment, const Body& body) {
        building = {name, comment, name, {}, {}};
        arguments.clear();
        places = 0;
        current = &building.body;
        const real result = body();
        current = &made.main;
        return refused() ? real() : call_built(result.is);
    }

    real call_built(const operand& result) {
        building.body.finish(result);
        if (result.is_literal()) return {this, result};
        for (const step& each : building.body.steps) {
            each.identify(building.shape, false);
            for (const operand& value : each.operands) {
                if (value.is_literal()) arguments.push_back(value);
            }
        }
        int namesakes = 0;
        for (const routine& each : made.routines) {
            if (each.shape == building.shape)
                return {this, add({type::real, each.name, arguments, role::call})};
            namesakes += each.name.starts_with('@' + building.name) ? 1 : 0;
        }
        building.name = '@' + building.name + (namesakes == 0 ? "" : 'v' + std::to_string(namesakes + 1));
        made.routines.push_back(building);
        return {this, add({type::real, building.name, arguments, role::call})};
    }

    template <int N>
    vec<wide, N> padded(const wide* position, int count) {
        vec<wide, N> p{};
        for (int a = 0; a < N; ++a) p[a] = tracked(a < count ? position[a] : wide());
        return p;
    }
    /// A constant too becomes a symbol, so that `split` finds its recorder.
    wide tracked(const wide& value) {
        return value.to != nullptr ? value : calculate(wide_op::add, value, 0.0);
    }

    template <int N, class Source>
    real sampled(const char* name, const Source& leaf, const wide* position, const context& c) {
        const std::string title = name != nullptr ? name + std::to_string(N) + 'd' : "";
        if constexpr (requires { typename Source::noise_type; }) {
            constexpr int rank = Source::template rank<N>;
            const vec<wide, rank> p = padded<rank>(position, N);
            tiling tiles[std::size_t{rank}];
            for (int a = 0; a < rank; ++a) tiles[a] = tiling(c.period[a]);
            return outlined(title, noise_comment, [&] {
                const word variant(this, pass(literal(c.variant), "octave"));
                return leaf.noise.template at<lanes, rank>(p, variant, leaf.noise.scale(rank),
                                                           c.tiled ? tiles : nullptr);
            });
        } else {
            const vec<wide, N> p = padded<N>(position, N);
            const auto value = [&] { return leaf.template prepare<N>(c).template value<lanes>(p); };
            return name != nullptr ? outlined(title, noise_comment, value) : value();
        }
    }

    /// What `source` was asked, and its answer once the type is found.
    struct request {
        const char* tag;
        const void* leaf;
        const wide* position;
        int count;
        const context& c;
        std::optional<real> value = std::nullopt;
    };

    /// A source without a name is written into the field's own function.
    template <class Source>
    void serve(request& wanted, const char* name) {
        if (wanted.tag != &type_tag<Source>) return;
        const trace at{this, {}, wanted.count};
        wanted.value = with_dimensions<Source::dimensions>(at, [&](auto n) {
            return sampled<decltype(n)::value>(name, *static_cast<const Source*>(wanted.leaf),
                                               wanted.position, wanted.c);
        });
    }

    static constexpr const char* noise_comment =
        "One octave of noise, from a place on each axis of its lattice.";

    routine building;
    list<operand> arguments;
    int places = 0;
};

template <class Table>
real lanes::lookup_odd(const word& hash) {
    if (hash.to == nullptr) return Table::values.at[hash.is.bits >> 28U];
    return {hash.to, source_recorder::behind(hash.to).look_up(Table::values.at, 16, hash >> 28)};
}

inline word lookup_bytes(const u8* values, const word& bytes) {
    if (bytes.to == nullptr) return detail::lookup_bytes(values, bytes.is.bits);
    word all;
    for (int shift = 0; shift < 32; shift += 8) {
        const word index = bytes >> shift & 255U;
        all = all | word(bytes.to, source_recorder::behind(bytes.to).look_up(values, 256, index)) << shift;
    }
    return all;
}

}  // namespace detail::shader

namespace detail {

template <>
inline fixed<shader::word> split<shader::lanes>(const shader::wide& coordinate) {
    if (coordinate.to == nullptr) return {};  // only after a refusal
    return shader::source_recorder::behind(coordinate.to).parts_of(coordinate);
}

inline shader::real shader::source_recorder::source(const char* tag, const void* leaf, const wide* position,
                                                    int count, const context& c) {
    if (refused()) return {};
    request wanted{tag, leaf, position, count, c};
    serve<perlin_field>(wanted, "perlin");
    serve<value_field>(wanted, "value");
    serve<classic_field>(wanted, "classic");
    serve<coordinate_field>(wanted, nullptr);
    serve<wave_field>(wanted, nullptr);
    serve<rings_field>(wanted, nullptr);
    serve<distance_field>(wanted, nullptr);
    if (!wanted.value) refuse(user_code_problem);
    return wanted.value.value_or(real());
}

}  // namespace detail
YURAGI_END
