#include "engine/pack_trainer.hpp"

#include "contract/rule.hpp"
#include "engine/epoch_loop.hpp"
#include "engine/outfitter.hpp"

namespace backbench {
namespace {

/// Owns what the epoch loop works with on a CPU: its memory, and the plugins behind their handles.
template <class Real> class PackOf final : public PackTrainer {
public:
    explicit PackOf(const Training& training)
        : training_(training), course_(training),
          memory_(std::make_unique_for_overwrite<Real[]>(Workspace<Real>::size(course_))),
          workspace_(cleared_workspace()),
          orders_(training.shuffled ? std::size_t{Real::lanes} * training.patterns() : 0),
          outfitter_(course_, workspace_.state), rule_(make<Rule<Real>>(training.rule)),
          borrowed_(training.borrowed_objective
                        ? make<Objective<Real>>(*training.borrowed_objective)
                        : nullptr),
          loop_(course_, *rule_, borrowed_ ? *borrowed_ : *rule_, workspace_,
                {orders_.data(), training.patterns()}) {}

    void advance(Cohort& cohort, Indices columns, Indices epochs) override {
        loop_.advance(view_of(cohort), {&cohort.running[columns.first], columns.size()},
                      columns.first, epochs);
    }

    void conclude(Cohort& cohort, Vector<const int> members) override {
        loop_.conclude(view_of(cohort), members);
    }

    Evaluation evaluate(std::span<const double> weights) override {
        for (const StateLayout::Span& span : training_.state.spans) {
            std::fill_n(workspace_.state + span.first, span.count, span.initial);
        }
        Real* const point = workspace_.state;
        std::ranges::copy(weights, point);
        auto& evaluator = loop_.evaluator();
        const Slice all = all_of(course_.training);
        const Real half_sse = 0.5 * evaluator.evaluate(all, point, workspace_.gradient, 0).sse;
        const Real objective =
            course_.traits.has_value ? evaluator.objective(all, point) : half_sse;
        Evaluation result{
            half_sse.lane(0), evaluator.saturation(all, point).lane(0), objective.lane(0), {}};
        for (const int i : upto(course_.shape.weights())) {
            result.gradient.push_back(workspace_.gradient[i].lane(0));
        }
        return result;
    }

private:
    Workspace<Real> cleared_workspace() const {
        const auto workspace = Workspace<Real>::within(memory_.get(), course_);
        std::fill(memory_.get(), workspace.jacobian, 0);
        return workspace;
    }

    template <class Handle> std::unique_ptr<Handle> make(const Configured& plugin) {
        const Code::Make maker = plugin.code.makers[AllReals::place_of<Real>()];
        return std::unique_ptr<Handle>(
            static_cast<Handle*>(maker(outfitter_.context(plugin.answers.data()))));
    }

    const Training& training_;
    Course course_;
    std::unique_ptr<Real[]> memory_;
    Workspace<Real> workspace_;
    std::vector<int> orders_;
    Outfitter<Real> outfitter_;
    std::unique_ptr<Rule<Real>> rule_;
    std::unique_ptr<Objective<Real>> borrowed_;
    EpochLoop<Real, Rule<Real>, Objective<Real>> loop_;
};

} // namespace

template <class Real> std::unique_ptr<PackTrainer> make_pack_trainer(const Training& training) {
    return std::make_unique<PackOf<Real>>(training);
}

template std::unique_ptr<PackTrainer> make_pack_trainer<Lone<double>>(const Training&);
template std::unique_ptr<PackTrainer> make_pack_trainer<Narrow<double>>(const Training&);
template std::unique_ptr<PackTrainer> make_pack_trainer<Wide<double>>(const Training&);
template std::unique_ptr<PackTrainer> make_pack_trainer<Lone<float>>(const Training&);
template std::unique_ptr<PackTrainer> make_pack_trainer<Narrow<float>>(const Training&);
template std::unique_ptr<PackTrainer> make_pack_trainer<Wide<float>>(const Training&);

} // namespace backbench
