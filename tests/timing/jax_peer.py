"""Batch BP in JAX, in each form that is the fastest for some network."""

import time
from functools import partial
from itertools import pairwise

import jax
import jax.numpy as jnp
import numpy as np
from task import Contestant, Task

jax.config.update("jax_enable_x64", True)
jax.config.update("jax_platforms", "cpu")
jax.config.update("jax_cpu_enable_async_dispatch", False)

VERSION = jax.__version__
# XLA keeps to 256 bits unless it is asked, which would halve the unrolled form's speed.
WIDE = {"xla_cpu_prefer_vector_width": 512}
# Its library of kernels is a gain on all but the smallest networks.
NO_LIBRARY = WIDE | {"xla_cpu_experimental_ynn_fusion_type": ""}


def places(sizes):
    """For each layer, a row for each unit with the places of its weights, and last of its bias."""
    first = 0
    for sources, units in pairwise(sizes):
        yield first + np.arange(units * (sources + 1)).reshape(units, -1)
        first += units * (sources + 1)


def descend(gradient, rate, weights, inputs, targets, epochs):
    def epoch(_, old):
        return jax.tree.map(lambda w, g: w - rate * g, old, gradient(old, inputs, targets))

    return jax.lax.fori_loop(0, epochs, epoch, weights)


def by_rows(layers, values, targets):
    for matrix, biases in layers:
        values = jax.nn.sigmoid(values @ matrix + biases)
    return 0.5 * jnp.sum((values - targets) ** 2)


def by_columns(layers, values, targets):
    for matrix, biases in layers:
        values = jax.nn.sigmoid(matrix @ values + biases[:, None])
    return 0.5 * jnp.sum((values - targets) ** 2)


def unrolled_gradient(sizes, weights, inputs, targets):
    """Written out unit by unit. A weight is an array over trials, and a unit's value is one over
    patterns and trials."""
    layers = list(places(sizes))
    values = [list(inputs)]
    for layer in layers:
        nets = [
            sum((weights[i] * x for i, x in zip(unit, values[-1])), weights[unit[-1]])
            for unit in layer
        ]
        values.append([jax.nn.sigmoid(net) for net in nets])

    gradient = [None] * len(weights)
    errors = [output - target for output, target in zip(values[-1], targets)]
    for layer, (sources, outputs) in reversed(list(zip(layers, pairwise(values)))):
        deltas = [error * y * (1 - y) for error, y in zip(errors, outputs)]
        for unit, delta in zip(layer, deltas):
            for i, x in zip(unit, [*sources, 1]):
                terms = delta * x
                # XLA fuses a few additions better than it does a reduction.
                gradient[i] = sum(terms) if len(terms) <= 32 else terms.sum(axis=0)
        errors = [
            sum(weights[i] * delta for i, delta in zip(fan_out, deltas)) for fan_out in layer.T[:-1]
        ]
    return gradient


def contestant(task: Task, form: str, trials: int, options=WIDE) -> Contestant:
    """Compiles `trials` trials at once. Patterns are `rows` or `columns`, or it is `unrolled`."""
    dtype = {"f64": np.float64, "f32": np.float32}[task.precision]
    starts, inputs, targets = (
        np.array(rows, dtype) for rows in (task.starts[:trials], task.inputs, task.targets)
    )
    # `layout` is the weights' tree, with each one's place in the weight vector as its value.
    if form == "unrolled":
        layout = list(np.arange(starts.shape[1]))
        data = inputs.T[..., None], targets.T[..., None]
        train = partial(descend, partial(unrolled_gradient, task.sizes), task.rate)
    else:
        error, turned = (by_rows, np.transpose) if form == "rows" else (by_columns, np.asarray)
        layout = [(turned(layer[:, :-1]), layer[:, -1]) for layer in places(task.sizes)]
        data = turned(inputs.T), turned(targets.T)
        train = partial(descend, jax.grad(error), task.rate)
        if trials > 1:
            train = jax.vmap(train, in_axes=(0, None, None, None))
        else:
            starts = starts[0]
    arguments = jax.device_put((jax.tree.map(lambda place: starts[..., place], layout), *data))
    compiled = jax.jit(train).lower(*arguments, 1).compile(options)
    jax.block_until_ready(compiled(*arguments, 1))

    def seconds(epochs):
        began = time.perf_counter()
        jax.block_until_ready(compiled(*arguments, epochs))
        return time.perf_counter() - began

    def first_weights(epochs):
        weights = np.empty_like(starts)
        for place, values in zip(
            jax.tree.leaves(layout), jax.tree.leaves(compiled(*arguments, epochs))
        ):
            weights[..., place] = values
        return np.atleast_2d(weights)[0].tolist()

    return Contestant(form, trials, seconds, first_weights)


def search(task: Task, forms: list[str], counts: list[int]) -> list[Contestant]:
    """The contestants that were tried, fastest first. Each form takes more and more trials at once,
    until they are many and that makes it clearly slower."""
    paces = {}

    def pace_of(*choices):
        tried = contestant(task, *choices)
        epochs = tried.epochs_in(0.015)
        paces[tried] = min(tried.pace(epochs) for _ in range(3))
        return paces[tried]

    for form in forms:
        best = float("inf")
        for trials in counts:
            pace = pace_of(form, trials)
            if pace > 1.25 * best and trials * len(task.inputs) > 1000:
                break
            best = min(best, pace)
    for fast in sorted(paces, key=paces.get)[:2]:
        pace_of(fast.form, fast.trials, NO_LIBRARY)
    return sorted(paces, key=paces.get)
