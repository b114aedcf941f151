// Arithmetic among fields and numbers. Each operation is written once, for floats, slopes and bounds alike.
#pragma once
#include "../field/survey.hpp"

YURAGI_BEGIN
namespace detail {

/// An operation on the values of its inputs at the same position. `Op` has `operator()` over any value type,
/// a `name`, and where it has parameters of its own, `describe(out, inputs...)`.
template <class Op, field... Inputs>
struct operation_field : node<operation_field<Op, Inputs...>, (Inputs::dimensions & ...)> {
    children<Inputs...> inputs;
    Op op;

    constexpr explicit operation_field(const Op& what, const Inputs&... of) : inputs(of...), op(what) {}

    template <class At>
    YURAGI_INLINE typename At::value_type evaluate(const At& at, const context& c) const {
        if constexpr (requires { Op::slope_problem; })
            at.require(Op::has_slopes || !at.wants_slopes(), Op::slope_problem);
        return inputs.apply(op, at, c);
    }
    template <class Out>
    auto describe(Out& out) const {
        return inputs.unpack([&](const Inputs&... of) {
            if constexpr (requires { op.describe(out, of...); }) {
                return op.describe(out, of...);
            } else {
                return out.call(Op::name, of...);
            }
        });
    }
};

template <class Op, operand... Operands>
constexpr auto operation(const Op& op, const Operands&... operands) {
    return operation_field<Op, field_for<Operands>...>(op, as_field(operands)...);
}

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are a type name and a parameter list
#define YURAGI_OPERATION(Op, text, parameters, result) \
    struct Op {                                        \
        static constexpr const char* name = text;      \
        template <class T>                             \
        YURAGI_INLINE T operator() parameters const {  \
            return result;                             \
        }                                              \
    }
// NOLINTEND(bugprone-macro-parentheses)

YURAGI_OPERATION(add_op, "+", (const T& a, const T& b), a + b);
YURAGI_OPERATION(subtract_op, "-", (const T& a, const T& b), a - b);
YURAGI_OPERATION(multiply_op, "*", (const T& a, const T& b), (a * b));
YURAGI_OPERATION(divide_op, "/", (const T& a, const T& b), a / b);
YURAGI_OPERATION(negate_op, "-", (const T& a), -a);
YURAGI_OPERATION(abs_op, "abs", (const T& a), magnitude(a));
YURAGI_OPERATION(sqrt_op, "sqrt", (const T& a), sqrt(a));
YURAGI_OPERATION(minimum_op, "minimum", (const T& a, const T& b), smaller(a, b));
YURAGI_OPERATION(maximum_op, "maximum", (const T& a, const T& b), larger(a, b));
YURAGI_OPERATION(clamp_op, "clamp", (const T& a, const T& lo, const T& hi), clamped(a, lo, hi));
#undef YURAGI_OPERATION

/// Exactly a at t = 0, and b at t = 1.
struct mix_op {
    static constexpr const char* name = "mix";

    template <class T>
    YURAGI_INLINE T operator()(const T& a, const T& b, const T& t) const {
        return a * (T(1.0F) - t) + b * t;
    }
    // The formula names t twice, so its intervals are loose. It is linear in t, and so extreme at t's ends.
    enclosure bounds(const enclosure& a, const enclosure& b, const enclosure& t) const {
        const enclosure loose = (*this)(a, b, t);
        const f32 terms = f32(a.reach()) * (f32(t.reach()) + 1.0F) + f32(b.reach()) * t.reach();
        if (!is_finite(terms.v)) return loose;
        const enclosure ends = hull((*this)(a, b, enclosure(t.lo)), (*this)(a, b, enclosure(t.hi)));
        return ends.padded((terms * 0x1p-20F + 0x1p-120F).v).within(loose.lo, loose.hi);
    }
};

constexpr problem clamp_problem(double lo, double hi) {
    return lo <= hi ? nullptr : "clamp: lo must not exceed hi";
}

}  // namespace detail

/// Operands of which at least one is a field.
template <class... T>
concept field_operands = (operand<T> && ...) && (field<T> || ...);

template <class A, class B>
    requires field_operands<A, B>
constexpr auto operator+(const A& a, const B& b) {
    return detail::operation(detail::add_op{}, a, b);
}
template <class A, class B>
    requires field_operands<A, B>
constexpr auto operator-(const A& a, const B& b) {
    return detail::operation(detail::subtract_op{}, a, b);
}
template <class A, class B>
    requires field_operands<A, B>
constexpr auto operator*(const A& a, const B& b) {
    return detail::operation(detail::multiply_op{}, a, b);
}
template <class A, class B>
    requires field_operands<A, B>
constexpr auto operator/(const A& a, const B& b) {
    return detail::operation(detail::divide_op{}, a, b);
}
template <field F>
constexpr auto operator-(const F& f) {
    return detail::operation(detail::negate_op{}, f);
}

template <field F>
constexpr auto abs(const F& f) {
    return detail::operation(detail::abs_op{}, f);
}

/// NaN where f is negative.
template <field F>
constexpr auto sqrt(const F& f) {
    return detail::operation(detail::sqrt_op{}, f);
}

/// The smaller of two values; NaN if either is.
template <class A, class B>
    requires field_operands<A, B>
constexpr auto minimum(const A& a, const B& b) {
    return detail::operation(detail::minimum_op{}, a, b);
}

/// The larger of two values; NaN if either is.
template <class A, class B>
    requires field_operands<A, B>
constexpr auto maximum(const A& a, const B& b) {
    return detail::operation(detail::maximum_op{}, a, b);
}

/// `minimum(maximum(f, lo), hi)`.
template <field F, operand Lo, operand Hi>
constexpr auto clamp(const F& f, const Lo& lo, const Hi& hi) {
    auto clamped = detail::operation(detail::clamp_op{}, f, lo, hi);
    if constexpr (!field<Lo> && !field<Hi>) detail::refuse(detail::clamp_problem(number(lo), number(hi)));
    return clamped;
}

/// `a * (1 - t) + b * t`. t is not clamped.
template <class A, class B, class T>
    requires field_operands<A, B, T>
constexpr auto mix(const A& a, const B& b, const T& t) {
    return detail::operation(detail::mix_op{}, a, b, t);
}

YURAGI_END
