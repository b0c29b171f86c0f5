#include "runner/start.hpp"

#include "numbers/random.hpp"

namespace backbench {
namespace {

double draw_within(double radius, const RandomStream& stream, int i) {
    return radius * (2 * stream.uniform(i) - 1);
}

/// Draws one unit's incoming weights and bias. Each takes the random number at its own place.
struct UnitDraw {
    const RandomStream& stream;
    const Layer& layer;
    int unit;
    std::vector<double>& weights;

    int bias() const { return layer.bias(unit); }
    Indices incoming() const { return {layer.weight(unit, 0), bias()}; }
    double within(double radius, int i) const { return draw_within(radius, stream, i); }

    void uniform(double radius, double bias_radius) const {
        for (const int i : incoming()) {
            weights[i] = within(radius, i);
        }
        weights[bias()] = within(bias_radius, bias());
    }

    void glorot() const {
        for (const int i : incoming()) {
            weights[i] = within(exact::sqrt(6.0 / (layer.fan_in() + layer.units())), i);
        }
    }

    void he() const {
        for (const int i : incoming()) {
            weights[i] = exact::sqrt(2.0 / layer.fan_in()) * stream.normal(i);
        }
    }

    /// A random direction, of a length that lets the layer's units share out the input space.
    void nguyen_widrow() const {
        const double length = 0.7 * exact::pow(layer.units(), 1.0 / layer.fan_in());
        uniform(1, length);
        double squares = 0;
        for (const int i : incoming()) {
            squares += weights[i] * weights[i];
        }
        for (const int i : incoming()) {
            weights[i] *= length / exact::sqrt(squares);
        }
    }
};

} // namespace

std::vector<double> start_on_plane(const Start& plane, std::uint64_t seed, int trial) {
    std::vector<double> weights = plane.weights;
    for (const int i : plane.axes) {
        weights[i] = draw_within(plane.radius, {seed, Purpose::start, trial}, i);
    }
    return weights;
}

std::vector<double> starting_weights(const Training& training, int trial) {
    const Start& start = training.protocol.init;
    const RandomStream stream{training.seed, Purpose::start, trial};
    std::vector<double> weights(training.shape.weights());
    for (const Layer& layer : training.shape.layers()) {
        const bool is_output = &layer == &training.shape.output();
        for (const int unit : upto(layer.units())) {
            const UnitDraw draw{stream, layer, unit, weights};
            switch (start.method) {
            case Start::Method::weights: return start.weights;
            case Start::Method::plane: return start_on_plane(start, training.seed, trial);
            case Start::Method::uniform: draw.uniform(start.radius, start.radius); break;
            case Start::Method::glorot: draw.glorot(); break;
            case Start::Method::he: draw.he(); break;
            case Start::Method::nguyen_widrow:
                is_output ? draw.uniform(0.5, 0.5) : draw.nguyen_widrow();
                break;
            }
        }
    }
    return weights;
}

} // namespace backbench
