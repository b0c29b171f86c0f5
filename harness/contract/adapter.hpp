#pragma once

// Wraps a plugin's plain struct in the handles that the engine calls.

#include "contract/module.hpp"
#include "contract/pattern.hpp"
#include "contract/rule.hpp"

namespace backbench::adapter {

template <class Plugin>
concept LendsObjective = requires(Plugin plugin) { plugin.objective; };

/// Hooks are methods of the plugin's `objective` member or, without one, of the plugin itself.
template <class Plugin> constexpr const auto& hooks_of(const Plugin& plugin) {
    if constexpr (LendsObjective<Plugin>) {
        return plugin.objective;
    } else {
        return plugin;
    }
}

// These ask a mutable object, so that a hook that is not const fails to compile, and is not missed.
template <class Hooks, class Real>
concept BeforeBackward = requires(Hooks hooks, Pattern<Real> p) { hooks.before_backward(p); };
template <class Hooks, class Real>
concept AfterBackward = requires(Hooks hooks, Pattern<Real> p) { hooks.after_backward(p); };
template <class Hooks, class Real>
concept HasValue = requires(Hooks hooks, Pattern<Real> p) { hooks.value(p); };

template <class Plugin>
using HooksOf = std::remove_cvref_t<decltype(hooks_of(std::declval<Plugin>()))>;

/// A plugin, with its hooks called over whole blocks. A GPU's thread holds this itself.
template <class Plugin, class Real> class Built {
    using Hooks = HooksOf<Plugin>;

public:
    constexpr explicit Built(const Context& context) : setup_(context), plugin_{setup_} {}

    constexpr void before_backward(const Block<Real> block, int epoch) const {
        if constexpr (BeforeBackward<Hooks, Real>) {
            for (const int p : upto(block.patterns)) {
                hooks_of(plugin_).before_backward(Pattern<Real>(block, p, epoch));
            }
        }
    }
    constexpr void after_backward(const Block<Real> block, int epoch) const {
        if constexpr (AfterBackward<Hooks, Real>) {
            for (const int p : upto(block.patterns)) {
                hooks_of(plugin_).after_backward(Pattern<Real>(block, p, epoch));
            }
        }
    }
    constexpr void add_value(const Block<Real> block, int epoch, Real& sum) const {
        if constexpr (HasValue<Hooks, Real>) {
            for (const int p : upto(block.patterns)) {
                sum += hooks_of(plugin_).value(Pattern<Real>(block, p, epoch));
            }
        }
    }
    /// Takes a copy, which the compiler knows that no store to a weight can change.
    constexpr void update(const Step<Real> step) const { plugin_.update(step); }

private:
    Setup<Real> setup_;
    Plugin plugin_;
};

template <class Plugin, class Real, class Handle = Objective<Real>>
class ObjectiveOf : public Handle {
public:
    explicit ObjectiveOf(const Context& context) : built(context) {}

    [[gnu::flatten]] void before_backward(const Block<Real>& block, int epoch) const override {
        built.before_backward(block, epoch);
    }
    [[gnu::flatten]] void after_backward(const Block<Real>& block, int epoch) const override {
        built.after_backward(block, epoch);
    }
    [[gnu::flatten]] void add_value(const Block<Real>& block, int epoch, Real& sum) const override {
        built.add_value(block, epoch, sum);
    }

protected:
    Built<Plugin, Real> built;
};

template <class Plugin, class Real> class RuleOf : public ObjectiveOf<Plugin, Real, Rule<Real>> {
    static_assert(
        requires(const Plugin rule, const Step<Real> step) { rule.update(step); },
        "An algorithm needs `constexpr void update(const Step<Real>& step) const`. It is const "
        "because whatever changes must live in setup.per_trial() or setup.per_weight().");

public:
    using ObjectiveOf<Plugin, Real, Rule<Real>>::ObjectiveOf;

    [[gnu::flatten]] void update(const Step<Real>& step) const override {
        this->built.update(step);
    }
};

template <class Plugin> void add_needs(const Plugin& plugin, Needs& needs) {
    if constexpr (requires(Plugin changeable) { changeable.require(needs); }) {
        plugin.require(needs);
    }
}

template <class Plugin, class Real> Traits inspect(const Context& context) {
    using Hooks = HooksOf<Plugin>;
    Setup<Real> setup(context);
    const Plugin plugin{setup};
    Traits traits{.before_backward = BeforeBackward<Hooks, Real>,
                  .after_backward = AfterBackward<Hooks, Real>,
                  .has_value = HasValue<Hooks, Real>};
    traits.exact_gradient = traits.has_value || !traits.changes_deltas();
    if constexpr (requires { hooks_of(plugin).exact_gradient(); }) {
        traits.exact_gradient = hooks_of(plugin).exact_gradient();
    }
    if constexpr (requires { plugin.flat_spot; }) {
        traits.flat_spot = plugin.flat_spot;
    }
    add_needs(plugin, traits.needs);
    if constexpr (LendsObjective<Plugin>) {
        add_needs(plugin.objective, traits.needs);
    }
    return traits;
}

template <class Handle, class Adapter> void* make(const Context& context) {
    return static_cast<Handle*>(new Adapter(context));
}

template <template <class> class Plugin, class... Reals> Code rule_code(RealList<Reals...>) {
    static constexpr Code::Make makers[]{make<Rule<Reals>, RuleOf<Plugin<Reals>, Reals>>...};
    return {inspect<Plugin<Lone<double>>, Lone<double>>, makers};
}

template <template <class> class Plugin, class... Reals> Code objective_code(RealList<Reals...>) {
    if constexpr (LendsObjective<Plugin<Lone<double>>>) {
        static constexpr Code::Make makers[]{
            make<Objective<Reals>, ObjectiveOf<HooksOf<Plugin<Reals>>, Reals>>...};
        return {inspect<HooksOf<Plugin<Lone<double>>>, Lone<double>>, makers};
    } else {
        return {};
    }
}

} // namespace backbench::adapter
