"""Times batch BP in Backbench, FANN and JAX on one core, and prints a Markdown table."""

import argparse
import json
import os
import random
import re
import subprocess
import sys
import tempfile
from dataclasses import dataclass, field
from importlib import import_module
from importlib.util import find_spec
from itertools import pairwise
from pathlib import Path
from statistics import median

import fann_peer
from tables import duration, print_headings, print_row, processor, verdict
from task import Contestant, Task, write_synthetic

PEERS = ("FANN", "JAX", "JAX unrolled")
# How many times as fast as each peer Backbench aims to be, with AVX-512 in f64.
USUAL_GOALS = {"FANN": 15, "JAX": 2.5}
FEW_TRIALS_GOALS = {"JAX": 1}
F32_GOAL = 1.8


@dataclass
class Network:
    shape: str
    patterns: int
    data: str = "synthetic"  # or a problem's name, or that of a Proben1 file
    goals: dict[str, float] | None = field(
        default_factory=USUAL_GOALS.copy
    )  # None: few trials only
    few_trials: tuple[int, ...] = ()

    def __post_init__(self):
        self.sizes = [int(size) for size in self.shape.split("-")]
        self.weights = sum((sources + 1) * units for sources, units in pairwise(self.sizes))
        self.work = self.weights * self.patterns
        self.many_trials = 1024 if self.work < 1e4 else 256 if self.work < 1e5 else 64

    def multiply_adds(self) -> int:
        """In one epoch: forward, backward to the hidden units, the gradient, and the update."""
        backward = sum(sources * units for sources, units in pairwise(self.sizes[1:]))
        return self.patterns * (2 * self.weights + backward) + self.weights

    def goals_by_trials(self) -> dict[int, dict[str, float]]:
        many = {} if self.goals is None else {self.many_trials: self.goals}
        return many | dict.fromkeys(self.few_trials, FEW_TRIALS_GOALS)


NETWORKS = [
    Network("2-2-1", 5, "modified-xor", {"FANN": 25, "JAX": 4, "JAX unrolled": 2}),
    Network("2-5-5-5-1", 194, "two-spirals", {"FANN": 18, "JAX": 3.5}),
    Network("21-16-8-3", 3600, "thyroid1.dt", {"FANN": 15, "JAX": 2.2}, few_trials=(1, 10, 30)),
    Network("4-4-1", 16),
    Network("8-8-8", 8),
    Network("9-12-2", 350),
    Network("35-24-19", 342),
    Network("64-128-10", 1797, goals=None, few_trials=(1, 10, 30)),
]


def answer(*command, target=""):
    done = subprocess.run(
        command, stdout=subprocess.PIPE, env=os.environ | {"BACKBENCH_TARGET": target}, check=False
    )
    if done.returncode != 0:
        sys.exit(f"{command[0]} failed")
    return json.loads(done.stdout)


class Backbench:
    """Our side, for one network in one precision."""

    def __init__(self, build: Path, network: Network, problem: dict, precision: str):
        self.program, self.network, self.precision = build / "contestant", network, precision
        self.rate = 0.5 / network.patterns
        self.problem = problem | {
            "hidden": "-".join(map(str, network.sizes[1:-1])) or 0,
            "hidden_activation": "logistic",
            "output_activation": "logistic",
            # FANN clips the slope of a saturated unit, so none may start that way.
            "init": {"uniform": max(network.sizes) ** -0.5},
            "success": "none",
        }

    def ask(self, question: str, target: str, trials: int, epochs: int):
        experiment = {
            "precision": self.precision,
            "trials": trials,
            "max_epochs": epochs,
            "problems": self.problem,
            "algorithms": {"name": "bp", "learning_rate": self.rate},
        }
        return answer(
            self.program, question, json.dumps(experiment, ensure_ascii=False), target=target
        )

    def task(self, trials: int) -> Task:
        task = Task(
            self.network.sizes,
            rate=self.rate,
            precision=self.precision,
            **self.ask("task", "", trials, 1),
        )
        if (len(task.inputs), len(task.starts[0])) != (self.network.patterns, self.network.weights):
            sys.exit(
                f"{self.network.data} does not fit {self.network.shape} on {self.network.patterns} patterns"
            )
        return task

    def contestant(self, target: str, trials: int) -> Contestant:
        return Contestant(
            target,
            trials,
            lambda epochs: self.ask("seconds", target, trials, epochs),
            lambda epochs: self.ask("weights", target, 1, epochs),
        )


def find_data(network: Network, proben1: Path | None, folder: Path) -> tuple[str, dict]:
    """The name of the data that is at hand, and its entry in an experiment."""
    if network.data != "synthetic" and not network.data.endswith(".dt"):
        return network.data, {"name": network.data}
    if proben1 and (path := next(proben1.rglob(network.data), None)):
        return path.stem, {"name": "file", "path": str(path.resolve()), "stop": "none"}
    if network.data != "synthetic":
        print(f"{network.data} is not under PROBEN1, so synthetic data stands in.", file=sys.stderr)
    path = write_synthetic(folder, network.sizes[0], network.sizes[-1], network.patterns)
    return "synthetic", {"name": "file", "path": str(path)}


def disagreement(task: Task, ours: list[float], theirs: list[float]) -> float:
    """The largest difference of a weight, as a share of the furthest that any has moved."""
    differences = [abs(a - b) for a, b in zip(ours, theirs, strict=True)]
    moved = max(abs(a - b) for a, b in zip(ours, task.starts[0]))
    return max(differences) / moved if all(d >= 0 for d in differences) else float("inf")


def check_agreement(task: Task, ours: Contestant, others: set[Contestant]) -> float:
    epochs = 20
    # FANN keeps its learning rate in a float, whatever its precision.
    tolerance = {"f64": 1e-6, "f32": 1e-3}[task.precision]
    weights = ours.first_weights(epochs)
    gaps = {other: disagreement(task, weights, other.first_weights(epochs)) for other in others}
    for other, gap in gaps.items():
        if gap > tolerance:
            sys.exit(
                f"'{other.form}' differs from Backbench by {gap:.2g} on {task.sizes} in {task.precision}"
            )
    return max(gaps.values(), default=0)


def enter_peers(
    network: Network, backbench: Backbench, jax_peer
) -> tuple[Task, dict[tuple[str, int], set[Contestant]]]:
    """Each peer's best few forms for each of our numbers of trials."""
    counts = {1, *network.few_trials}
    if network.goals is not None:
        counts |= {count for count in (8, 64, 512, 4096) if count * network.work < 2e7}
    task = backbench.task(max(counts))
    tried = {}
    if fann_peer.is_installed():
        tried["FANN"] = [fann_peer.contestant(task)]
    if jax_peer:
        tried["JAX"] = jax_peer.search(task, ["rows", "columns"], sorted(counts))
        if network.weights <= 100:
            tried["JAX unrolled"] = jax_peer.search(task, ["unrolled"], sorted(counts))
    finalists = {}
    for peer, ranked in tried.items():
        for trials in network.goals_by_trials():
            # A few trials may be run in equal groups, one after another.
            fitting = [
                c for c in ranked if trials not in network.few_trials or trials % c.trials == 0
            ]
            # The search is brief, so the rounds settle which of its best is the faster.
            alone = next(c for c in ranked if c.trials == 1)
            finalists[peer, trials] = {*fitting[:2], alone}
    return task, finalists


def median_paces(epochs: dict[Contestant, int], rounds: int) -> dict[Contestant, float]:
    """All take turns, so that a slow spell of the machine falls on them alike."""
    paces = {contestant: [] for contestant in epochs}
    for _ in range(rounds):
        for contestant in random.sample(list(epochs), len(epochs)):
            paces[contestant].append(contestant.pace(epochs[contestant]))
    return {contestant: median(values) for contestant, values in paces.items()}


def ratio_text(ratio: float, goal: float | None) -> str:
    return f"{ratio:.3g}×" + (f" ({goal}: {verdict(ratio >= goal)})" if goal else "")


class Race:
    def __init__(self, options: argparse.Namespace, folder: Path):
        self.options, self.folder = options, folder
        built = answer(options.build / "contestant", "targets")
        self.targets = (
            options.target or [target for target in built if target != "portable"] or built
        )
        if missing := set(self.targets) - set(built):
            sys.exit(f"{', '.join(missing)}: the targets here are {', '.join(built)}")
        self.peaks = {
            target: dict(zip(("f64", "f32"), answer(options.build / f"peak_{target}")))
            for target in self.targets
        }
        self.jax_peer = import_module("jax_peer") if find_spec("jax") else None
        self.gaps = dict.fromkeys(options.precision, 0.0)

    def measure(
        self, network: Network, problem: dict
    ) -> dict[tuple[str, int, str], tuple[Contestant, float]]:
        """Seconds for a trial-epoch, by target or peer, our number of trials, and precision."""
        entries, epochs = {}, {}
        for precision in self.options.precision:
            backbench = Backbench(self.options.build, network, problem, precision)
            task, finalists = enter_peers(network, backbench, self.jax_peer)
            peers = set().union(*finalists.values())
            gap = check_agreement(task, backbench.contestant(self.targets[0], 1), peers)
            self.gaps[precision] = max(self.gaps[precision], gap)
            epochs |= {peer: peer.epochs_in(0.04) for peer in peers}
            entries |= {(*key, precision): forms for key, forms in finalists.items()}
            for trials in network.goals_by_trials():
                for target in self.targets:
                    ours = backbench.contestant(target, trials)
                    entries[target, trials, precision] = {ours}
                    epochs[ours] = min(2000, max(30, round(1.5e9 / network.work / trials)))
        paces = median_paces(epochs, self.options.rounds)
        winners = {key: min(forms, key=paces.get) for key, forms in entries.items()}
        return {key: (winner, paces[winner]) for key, winner in winners.items()}

    def print_rows(self, network: Network) -> None:
        data, problem = find_data(network, self.options.proben1, self.folder)
        results = self.measure(network, problem)
        title = f"{network.shape}, {data}, {network.patterns:,} patterns"
        for trials, goals in network.goals_by_trials().items():
            for target in self.targets:
                for precision in self.options.precision:
                    pace = results[target, trials, precision][1]
                    floor = network.multiply_adds() / self.peaks[target][precision]
                    cells = [title, f"{trials:,}", f"{target} {precision}", duration(pace)]
                    cells.append(f"{duration(floor)}, {floor / pace:.0%}")
                    for name in PEERS:
                        peer, theirs = results.get((name, trials, precision), (None, 0))
                        goal = goals.get(name) if (target, precision) == ("avx512", "f64") else None
                        form = f" ({peer.form}, {peer.trials:,})" if peer and name != "FANN" else ""
                        cells.append(
                            f"{duration(theirs)}{form}, {ratio_text(theirs / pace, goal)}"
                            if peer
                            else ""
                        )
                    in_f64 = results.get((target, trials, "f64")) if precision == "f32" else None
                    goal = (
                        F32_GOAL
                        if target == "avx512" and trials not in network.few_trials
                        else None
                    )
                    print_row(*cells, ratio_text(in_f64[1] / pace, goal) if in_f64 else "")
                    title = ""

    def run(self, networks: list[Network]) -> None:
        print_headings("network", "trials", "build", "Backbench", "floor", *PEERS, "over f64")
        for network in networks:
            self.print_rows(network)
        print(f"\nOn one core of {processor()}. Rounds: {self.options.rounds}.")
        for target, peak in self.peaks.items():
            print(
                f"Peak with {target}: {peak['f64'] / 1e9:.1f} multiply-adds a ns in f64, {peak['f32'] / 1e9:.1f} in f32."
            )
        print(
            f"JAX is version {self.jax_peer.VERSION}." if self.jax_peer else "JAX is not installed."
        )
        if not fann_peer.is_installed():
            print("FANN is not installed.")
        if self.jax_peer or fann_peer.is_installed():
            gaps = " and ".join(f"{gap:.0e} in {precision}" for precision, gap in self.gaps.items())
            print(f"The peers' weights differ from ours by at most {gaps}.")


def network_of(text: str) -> Network:
    if not re.fullmatch(r"[1-9]\d*(-[1-9]\d*)+:[1-9]\d*", text):
        raise argparse.ArgumentTypeError(
            "expected a shape and a number of patterns, as in 12-6-2:200"
        )
    shape, patterns = text.split(":")
    return Network(shape, int(patterns))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, default="build", help="the build folder")
    parser.add_argument(
        "--proben1", type=Path, metavar="DIR", help="a folder with thyroid1.dt somewhere under it"
    )
    parser.add_argument(
        "--only",
        nargs="+",
        metavar="SHAPE",
        choices=[n.shape for n in NETWORKS],
        default=[],
        help="some of the networks",
    )
    parser.add_argument(
        "--network",
        nargs="+",
        metavar="SHAPE:PATTERNS",
        type=network_of,
        default=[],
        help="others, on synthetic data",
    )
    parser.add_argument("--precision", nargs="+", choices=["f64", "f32"], default=["f64", "f32"])
    parser.add_argument("--target", nargs="+", help="default: avx512 and avx2")
    parser.add_argument("--rounds", type=int, default=5, choices=range(1, 100), metavar="N")
    options = parser.parse_args()
    if options.proben1 and not options.proben1.is_dir():
        parser.error(f"{options.proben1} is no folder")
    options.build = options.build.resolve()
    # JAX counts its cores as it is imported, and child processes inherit this.
    os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    chosen = [network for network in NETWORKS if network.shape in options.only] + options.network
    with tempfile.TemporaryDirectory() as folder:
        Race(options, Path(folder)).run(chosen or NETWORKS)


if __name__ == "__main__":
    main()
