// A shader as data: functions that are lists of steps, and tables.
#pragma once
#include <map>
#include <string>
#include <vector>

#include "symbols.hpp"

YURAGI_BEGIN
namespace detail::shader {

/// A vector that int indexes, since steps refer to each other by int.
template <class T>
struct list : std::vector<T> {
    using std::vector<T>::vector;

    T& operator[](int i) { return this->data()[i]; }
    const T& operator[](int i) const { return this->data()[i]; }
    int count() const { return static_cast<int>(this->size()); }

    /// The index of `value`, which is added if it is new.
    int find_or_add(const T& value) {
        for (int i = 0; i < count(); ++i) {
            if ((*this)[i] == value) return i;
        }
        this->push_back(value);
        return count() - 1;
    }
};

enum class role : u8 {
    expression,
    name,  ///< an input, which is never copied into a variable
    call,  ///< of the routine whose name is the pattern
    // Only after loops are found:
    variable,
    assignment,  ///< of the second operand to the first
    loop,
    end_of_loop,
};

struct step {
    type of = type::real;
    std::string pattern;  ///< see `recorder::emit`
    list<operand> operands;
    role as = role::expression;

    /// Appends what tells it from other steps, with or without the values of its literals.
    void identify(std::string& key, bool with_literals) const {
        key += pattern;
        key += static_cast<char>(of);
        for (const operand& each : operands) {
            key += static_cast<char>(each.of);
            key += std::to_string(each.step) + ',';
            if (with_literals) key += std::to_string(each.bits) + ',';
        }
    }
};

/// Steps in the order of their use, none of them twice.
class function_body {
  public:
    list<step> steps;
    operand result;

    operand add(step made) {
        std::string key;
        made.identify(key, true);
        const auto [found, is_new] = known.try_emplace(std::move(key), steps.count());
        const operand value{made.of, found->second};
        if (is_new) steps.push_back(std::move(made));
        return value;
    }

    /// Sets the result, and drops the steps that it does not need.
    void finish(const operand& value) {
        result = value;
        list<int> moved(steps.size(), -1);
        if (!result.is_literal()) moved[result.step] = 0;
        for (int i = steps.count() - 1; i >= 0; --i) {
            for (const operand& each : steps[i].operands) {
                if (moved[i] == 0 && !each.is_literal()) moved[each.step] = 0;
            }
        }
        list<step> kept;
        for (int i = 0; i < steps.count(); ++i) {
            if (moved[i] < 0) continue;
            moved[i] = kept.count();
            for (operand& each : steps[i].operands) {
                if (!each.is_literal()) each.step = moved[each.step];
            }
            kept.push_back(std::move(steps[i]));
        }
        if (!result.is_literal()) result.step = moved[result.step];
        steps = std::move(kept);
        known.clear();
    }

  private:
    std::map<std::string, int> known;
};

struct parameter {
    type of;
    std::string name;
};

/// A function that the field's function calls. Uses that differ only in their literals share one. Until
/// `settle_literals`, each call passes all of those after its arguments.
struct routine {
    std::string name;
    std::string comment;
    std::string shape;
    list<parameter> parameters;
    function_body body;
};

struct table {
    type of;
    list<u32> values;

    friend bool operator==(const table&, const table&) = default;
};

struct program {
    function_body main;
    list<routine> routines;
    list<table> tables;

    /// The name of a table with these values.
    std::string name_of(const table& values) {
        return "@table" + std::to_string(tables.find_or_add(values) + 1);
    }
};

/// Leaves the literals on which all calls of a routine agree inside it, and makes parameters of the others.
inline void settle_literals(routine& callee, const list<step*>& calls) {
    const int arguments = callee.parameters.count();
    list<table> passed;
    list<step> inputs;
    list<operand*> replaced;
    int position = arguments;
    for (step& each : callee.body.steps) {
        for (operand& value : each.operands) {
            if (!value.is_literal()) continue;
            table column{value.of, {}};
            bool same = true;
            for (const step* call : calls) {
                column.values.push_back(call->operands[position].bits);
                same = same && column.values.back() == column.values.front();
            }
            ++position;
            value.bits = same ? column.values[0] : static_cast<u32>(passed.find_or_add(column));
            if (!same) replaced.push_back(&value);
        }
    }
    for (step* call : calls) call->operands.resize(static_cast<std::size_t>(arguments));
    for (int k = 0; k < passed.count(); ++k) {
        callee.parameters.push_back({passed[k].of, 'k' + std::to_string(k + 1)});
        inputs.push_back({passed[k].of, callee.parameters.back().name, {}, role::name});
        for (int i = 0; i < calls.count(); ++i)
            calls[i]->operands.push_back({passed[k].of, -1, passed[k].values[i]});
    }

    // The new inputs go first.
    for (step& each : callee.body.steps) {
        for (operand& value : each.operands) value.step += value.is_literal() ? 0 : inputs.count();
    }
    if (!callee.body.result.is_literal()) callee.body.result.step += inputs.count();
    for (operand* value : replaced) *value = {value->of, static_cast<int>(value->bits)};
    callee.body.steps.insert(callee.body.steps.begin(), inputs.begin(), inputs.end());
}

}  // namespace detail::shader
YURAGI_END
