// A field of any type, so that each kernel is compiled once however many fields there are. any_field would
// bring shaders, descriptions and reference counts along, at twice the compile time on every platform.
#pragma once
#include <memory>
#include <vector>
#include <yuragi/yuragi.hpp>

namespace golden {

namespace yg = yuragi;

class handle : public yg::detail::node<handle, yg::detail::any_dimension> {
    using context = yg::detail::context;
    using point = yg::detail::point<0>;
    using block = yg::detail::block<0, yg::detail::may_be_anything>;
    using box = yg::detail::box<0>;
    using survey = yg::detail::survey;

    struct target {
        virtual ~target() = default;
        virtual point::value_type on(const point& at, const context& c) const = 0;
        virtual block::value_type on(const block& at, const context& c) const = 0;
        virtual box::value_type on(const box& at, const context& c) const = 0;
        virtual survey::value_type on(const survey& at, const context& c) const = 0;
    };
    template <class F>
    struct target_of final : target {
        F f;
        explicit target_of(const F& of) : f(of) {}
        point::value_type on(const point& at, const context& c) const override { return f.evaluate(at, c); }
        block::value_type on(const block& at, const context& c) const override { return f.evaluate(at, c); }
        box::value_type on(const box& at, const context& c) const override { return f.evaluate(at, c); }
        survey::value_type on(const survey& at, const context& c) const override { return f.evaluate(at, c); }
    };

    YURAGI_NOINLINE static const target* keep(const target* made) {
        static std::vector<std::unique_ptr<const target>> all;
        return all.emplace_back(made).get();
    }

    const target* to;

  public:
    template <yg::field F>
    YURAGI_NOINLINE handle(const F& f) : to(keep(new target_of<F>(f))) {}

    template <class At>
    YURAGI_NOINLINE typename At::value_type evaluate(const At& at, const context& c) const {
        if constexpr (std::is_same_v<At, survey>) {
            return to->on(at, c);
        } else if constexpr (std::is_base_of_v<yg::detail::block_shape, At>) {
            return to->on(block{at}, c);
        } else {
            using erased =
                std::conditional_t<std::is_same_v<typename At::value_type, point::value_type>, point, box>;
            return to->on(erased{{}, at.p, at.dimensions()}, c);
        }
    }
};

}  // namespace golden
