// Doubles without doubles. A coordinate is its value at the origin, which the host knows in double, plus a
// sum of the shader's floats times constants. Frequencies, shifts and rotations only change those two on the
// host. The shader adds the terms up in fixed point, once, where a source needs a cell and a fraction.
#pragma once
#include <optional>
#include <string_view>

#include "../lattice/cell.hpp"
#include "origin.hpp"

YURAGI_BEGIN
namespace detail::shader {

/// Records the field's own function, and the coordinates in it.
class coordinate_recorder : public recorder {
  public:
    program made;
    origin_formulas formulas;
    list<origin_row> rows;
    problem found = nullptr;

    operand emit(type result, const char* pattern, std::initializer_list<operand> operands) override {
        const bool to_bits = std::string_view(pattern) == "floatBitsToUint($)";
        const std::optional<operand> direct = to_bits ? bits_behind(*operands.begin()) : std::nullopt;
        return direct ? *direct : add({result, pattern, operands});
    }
    void next_stage() override { current->next_stage(); }
    void refuse(const char* message) override {
        if (found == nullptr) found = message;
    }
    bool refused() const { return found != nullptr; }
    bool proceeds() override {
        if (!refused() && (++work > most_work || current->steps.count() > most_steps)) refuse(too_large);
        return !refused();
    }

    /// One coordinate of the function's argument.
    wide input(int axis, int count, bool from_origin) {
        const std::string name = count == 1 ? "p" : std::string("p.") + "xyzw"[axis];
        const real value(this, add({type::real, name, {}, role::name}));
        return keep({from_origin ? formulas.origin(axis) : formulas.constant(0), {{value, 1}}});
    }

    /// A constant as a symbol, so that `split` finds its recorder.
    wide tracked(const wide& value) { return value.to != nullptr ? value : keep(open(value)); }

    wide calculate(wide_op op, const wide& a, const wide& b) override {
        switch (op) {
            case wide_op::add: return keep(sum(open(a), open(b)));
            case wide_op::subtract: return keep(sum(open(a), scaled(open(b), -1)));
            case wide_op::multiply:
                if (a.to == nullptr) return keep(scaled(open(b), a.known));
                return keep(b.to == nullptr ? scaled(open(a), b.known) : product(open(a), open(b)));
            case wide_op::root: return keep(root(open(a)));
            case wide_op::off_whole: return widened(turns_of(a));
            default: break;
        }
        coordinate wrapped = open(a);
        wrapped.base = formulas.apply(formula::wrap, wrapped.base, formulas.constant(b.known));
        wrapped.cells = static_cast<u32>(b.known);
        return keep(wrapped);
    }

    /// A float that grows with the origin, such as `z * 0.5`, is taken relative to its value there.
    wide widened(const real& value) override {
        const std::optional<int> large = estimate(value.is);
        if (!large || formulas.is_constant(*large)) return keep({formulas.constant(0), {{value, 1}}});
        return keep({formulas.apply(formula::round_to_float, *large), {{value - at_origin(*large, 0), 1}}});
    }

    real narrowed(const wide& value) override {
        const coordinate c = open(value);
        const real rounded = rounded_value(c);
        if (rounded.to != nullptr) narrowed_from.emplace(rounded.is.step, c.base);
        return rounded;
    }

    /// The cell and fraction of a coordinate, as a step of the field's own function.
    operand place_of(const wide& value) {
        function_body* const inside = std::exchange(current, &made.main);
        const coordinate c = open(value);
        operand place;
        if (formulas.is_constant(c.base)) {
            const fixed<u32> parts = split<scalar>(formulas.value_of(c.base));
            place = emit(type::place, "uvec2($, $)", {literal(parts.cell), literal(parts.fraction)});
        } else {
            place = emit(type::place, "@start(@origin[$])", {row({c.base, true})});
        }
        for (const term& each : c.terms) {
            const f32 rate = fitted(each.rate);
            const f32 rest = narrow(f64(each.rate) - widen(rate));
            place = emit(type::place, "@move($, $, $, $)",
                         {place, each.value.is, literal(rate.v), literal(rest.v)});
        }
        if (c.cells != 0) place = emit(type::place, "@repeat($, $)", {place, literal(c.cells)});
        current = inside;
        return place;
    }

    /// Ends the field's function, and drops the rows of the uniform array that it does not read.
    void finish(const real& value) {
        made.main.finish(value.is);
        list<origin_row> read;
        for (step& each : made.main.steps) {
            if (each.pattern.find("@origin[") == std::string::npos) continue;
            each.operands[0] = literal(read.find_or_add(rows[static_cast<int>(each.operands[0].bits)]));
        }
        rows = std::move(read);
    }

  protected:
    static constexpr int most_steps = 50000;
    static constexpr int most_work = 400000;
    static constexpr const char* too_large =
        "the field is too large for a shader: use fewer octaves, or nest fewer octave sums";

    function_body* current = &made.main;

    coordinate_recorder() = default;
    ~coordinate_recorder() = default;

    operand add(step next) { return proceeds() ? current->add(std::move(next)) : operand{next.of}; }

    /// What is left of a coordinate after the nearest whole number is taken away.
    real turns_of(const wide& value) {
        const coordinate c = open(value);
        if (c.terms.empty() && formulas.is_constant(c.base))
            return narrow(off_whole(f64(formulas.value_of(c.base))));
        return {this, emit(type::real, "@turns($)", {place_of(value)})};
    }

  private:
    using formula = origin_formulas::op;

    struct term {
        real value;
        double rate;
    };
    struct coordinate {
        int base;
        list<term> terms;
        /// For a square, whose terms may cancel its base: the same in plain floats.
        std::optional<real> rough = std::nullopt;
        u32 cells = 0;  ///< of a lattice under `tile`, which wraps a coordinate just before it splits it
    };

    /// Vector code chooses between integers by dressing them as floats, which a GPU may flush to 0.
    std::optional<operand> bits_behind(const operand& value) {
        if (value.is_literal()) return literal(value.bits);
        const step last = current->steps[value.step];
        if (last.pattern == "uintBitsToFloat($)") return last.operands[0];
        if (last.pattern != "$ < $ ? $ : $") return std::nullopt;
        const std::optional<operand> yes = bits_behind(last.operands[2]);
        const std::optional<operand> no = yes ? bits_behind(last.operands[3]) : std::nullopt;
        if (!yes || !no) return std::nullopt;
        return add({type::bits, last.pattern, {last.operands[0], last.operands[1], *yes, *no}});
    }

    wide keep(coordinate c) {
        if (!proceeds()) return {};
        coordinates.push_back(std::move(c));
        return {this, coordinates.count() - 1};
    }
    coordinate open(const wide& value) {
        return value.to == nullptr ? coordinate{formulas.constant(value.known), {}}
                                   : coordinates[value.index];
    }

    f32 fitted(double value) {
        if (!fits_float(value))
            refuse("a frequency or a length of the field is too large for a shader's floats");
        return narrow(value);
    }
    operand row(const origin_row& wanted) { return literal(rows.find_or_add(wanted)); }

    /// A formula's value as the nearest float (part 0), or what that rounds off (part 1).
    real at_origin(int base, int part) {
        if (!formulas.is_constant(base))
            return {this,
                    emit(type::real, part == 0 ? "@origin[$].x" : "@origin[$].y", {row({base, false})})};
        fitted(formulas.value_of(base));
        return origin_row{base, false}.encode(formulas.value_of(base))[part];
    }
    real offset_of(const coordinate& c) {
        real offset;
        for (const term& each : c.terms) offset = offset + each.value * fitted(each.rate);
        return offset;
    }
    real rounded_value(const coordinate& c) {
        return at_origin(c.base, 0) + (at_origin(c.base, 1) + offset_of(c));
    }
    real rough_value(const coordinate& c) { return c.rough ? *c.rough : rounded_value(c); }

    coordinate scaled(const coordinate& c, double factor) {
        if (factor == 0) return {formulas.constant(0), {}};
        coordinate result{formulas.apply(formula::multiply, c.base, formulas.constant(factor)), c.terms};
        for (term& each : result.terms) each.rate = (f64(each.rate) * factor).v;
        return result;
    }

    coordinate sum(const coordinate& a, const coordinate& b) {
        coordinate result{formulas.apply(formula::add, a.base, b.base), a.terms};
        for (const term& each : b.terms) {
            int i = 0;
            while (i < result.terms.count() && result.terms[i].value.is != each.value.is) ++i;
            if (i == result.terms.count()) result.terms.push_back({each.value, 0});
            result.terms[i].rate = (f64(result.terms[i].rate) + each.rate).v;
        }
        if (a.rough || b.rough) result.rough = rough_value(a) + rough_value(b);
        return result;
    }

    /// (A + a)(B + b) = AB + a(B + b) + Ab.
    coordinate product(const coordinate& a, const coordinate& b) {
        const real left = rounded_value(a);
        const real right = rounded_value(b);
        const real first = offset_of(a) * right;
        const real start = at_origin(a.base, 0);
        const real change = first + start * offset_of(b);
        return {formulas.apply(formula::multiply, a.base, b.base), {{change, 1}}, left * right};
    }

    /// sqrt(A + a) = sqrt(A) + a / (sqrt(A + a) + sqrt(A)).
    coordinate root(const coordinate& c) {
        const int base = formulas.apply(formula::root, c.base);
        const real whole = sqrt(rough_value(c));
        const real both = larger(whole + at_origin(base, 0), 1e-30F);
        return {base, {{offset_of(c) / both, 1}}};
    }

    /// About what a float is at the origin, if it is a narrowed coordinate, perhaps negated, scaled or
    /// shifted.
    std::optional<int> estimate(operand value) {
        f64 factor = 1;
        f64 shift = 0;
        while (!value.is_literal() && !refused()) {
            if (const auto known = narrowed_from.find(value.step); known != narrowed_from.end()) {
                const int times =
                    formulas.apply(formula::multiply, known->second, formulas.constant(factor.v));
                return formulas.apply(formula::add, times, formulas.constant(shift.v));
            }
            const step& last = made.main.steps[value.step];
            if (last.pattern == "-$") {
                factor = -factor;
                value = last.operands[0];
                continue;
            }
            if (last.operands.count() != 2) break;
            const int moving = last.operands[0].is_literal() ? 1 : 0;
            if (!last.operands[1 - moving].is_literal()) break;
            const f64 k = widen(as_float(last.operands[1 - moving].bits));
            if (last.pattern == "$ * $") {
                factor = factor * k;
            } else if (last.pattern == "$ + $") {
                shift = shift + factor * k;
            } else {
                break;
            }
            value = last.operands[moving];
        }
        return std::nullopt;
    }

    list<coordinate> coordinates;
    std::map<int, int> narrowed_from;  ///< from a step to a formula
    int work = 0;
};

}  // namespace detail::shader
YURAGI_END
