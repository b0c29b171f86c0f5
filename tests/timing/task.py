"""What Backbench and its peers are all asked to do: batch BP on logistic units."""

import random
from collections.abc import Callable
from dataclasses import dataclass
from itertools import count
from pathlib import Path

Rows = list[list[float]]


@dataclass(frozen=True)
class Task:
    sizes: list[int]  # of the layers, from the inputs upward
    inputs: Rows
    targets: Rows
    starts: Rows  # a weight vector for each trial
    rate: float  # for a gradient that is summed over the patterns
    precision: str


@dataclass(frozen=True)
class Contestant:
    """One way to carry out a task, ready to run."""

    form: str
    trials: int
    # Both take a number of epochs, and begin at the task's starts.
    seconds: Callable[[int], float]
    first_weights: Callable[[int], list[float]]

    def pace(self, epochs: int) -> float:
        """Seconds for one epoch of one trial."""
        return self.seconds(epochs) / epochs / self.trials

    def epochs_in(self, seconds: float) -> int:
        """About as many as take that long."""
        runs = ((4**power, self.seconds(4**power)) for power in count())
        epochs, taken = next(run for run in runs if run[1] > seconds / 5)
        return max(2, round(epochs * seconds / taken))


def data_file(inputs: Rows, targets: Rows) -> str:
    """Patterns in FANN's format, which Backbench reads too."""
    rows = [[len(inputs), len(inputs[0]), len(targets[0])]]
    rows += [row for pattern in zip(inputs, targets) for row in pattern]
    return "".join(" ".join(map(repr, row)) + "\n" for row in rows)


def write_synthetic(folder: Path, inputs: int, outputs: int, patterns: int) -> Path:
    """Seeded inputs in [0, 1) with random classes, as a FANN file."""
    draw = random.Random(1)
    rows = [[round(draw.random(), 4) for _ in range(inputs)] for _ in range(patterns)]
    classes = [draw.randrange(max(outputs, 2)) for _ in range(patterns)]
    path = folder / f"synthetic-{inputs}-{outputs}-{patterns}.train"
    path.write_text(data_file(rows, [[int(c == unit) for unit in range(outputs)] for c in classes]))
    return path
