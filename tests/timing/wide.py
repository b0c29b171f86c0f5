"""Times whole commands on varied work, and prints Markdown tables with each figure's target."""

import argparse
import csv
import os
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from statistics import median

from tables import duration, print_headings, print_row, processor, verdict
from task import write_synthetic

# The most that an epoch may cost, over batch BP's.
RULE_GOALS = {"rprop": 1.5, "added-terms": 1.5, "cse": 1.5, "adam": 2.2}
ONLINE_GOAL = 2.2
BARE = ("--threads", "1", "--no-report")


class Refused(Exception):
    pass


@dataclass
class Usage:
    seconds: float
    cpu_seconds: float
    peak_bytes: int
    trials: list[dict[str, str]]  # of a bare run, as trials.csv has them

    def total(self, column: str) -> float:
        return sum(float(trial[column]) for trial in self.trials)

    def pace(self) -> float:
        """Seconds for each trial-epoch that really ran."""
        return self.seconds / self.total("epochs")


def run(algorithm: str, problem: str, trials: int, *flags: str, **settings: object) -> list[str]:
    words = ["run", "--algorithm", algorithm, "--problem", problem, "--trials", str(trials), *flags]
    return words + [f"--set={key}={value}" for key, value in settings.items()]


def rates(count: int) -> list[float]:
    return [round(0.2 + 0.8 * i / count, 5) for i in range(count)]


def at_most(check: str, figure: float, limit: float, text=lambda ratio: f"{ratio:.3g}×") -> None:
    print_row(check, text(figure), f"at most {text(limit)}", verdict(figure <= limit))


def at_least(check: str, figure: float, limit: float, text="{:.0%}".format) -> None:
    print_row(check, text(figure), f"at least {text(limit)}", verdict(figure >= limit))


class Checks:
    def __init__(self, program: Path, folder: Path, rounds: int):
        self.program, self.folder, self.rounds = program, folder, rounds

    def once(self, words: list[str]) -> Usage:
        with tempfile.TemporaryDirectory(dir=self.folder) as place:
            log = Path(place, "errors.txt")
            with log.open("w") as errors:
                began = time.perf_counter()
                child = subprocess.Popen(
                    [self.program, *words], cwd=place, stdout=subprocess.DEVNULL, stderr=errors
                )
                _, status, used = os.wait4(child.pid, 0)
                seconds = time.perf_counter() - began
            child.returncode = os.waitstatus_to_exitcode(status)
            if child.returncode != 0:
                if " cannot train " in log.read_text():
                    raise Refused
                sys.exit(f"backbench {' '.join(words)}\n{log.read_text()}")
            trials = []
            if set(BARE) <= set(words):
                trials = list(
                    csv.DictReader(next(Path(place).rglob("trials.csv")).read_text().splitlines())
                )
        return Usage(seconds, used.ru_utime + used.ru_stime, used.ru_maxrss * 1024, trials)

    def in_turns(self, *commands: list[str]) -> list[Usage]:
        """The median run of each. They take turns, so that a slow spell falls on all alike."""
        rounds = [[self.once(words) for words in commands] for _ in range(self.rounds)]
        return [
            sorted(runs, key=lambda usage: usage.seconds)[len(runs) // 2] for runs in zip(*rounds)
        ]

    def synthetic(self, patterns: int) -> dict[str, object]:
        """The settings of a 9-12-2 network on that many patterns."""
        path = write_synthetic(self.folder, 9, 2, patterns)
        return {"path": path, "hidden": 12, "success": "none"}

    def rule_cell(self, rule: str, goal: float | None, network: dict, **settings: object) -> str:
        batch_bp = run("bp", *network["where"], *BARE, **network["settings"])

        def lasting(epochs: int) -> list[str]:
            return run(
                rule,
                *network["where"],
                *BARE,
                **network["settings"] | settings | {"max_epochs": epochs},
            )

        epochs = network["settings"]["max_epochs"]
        try:
            pilot = self.once(lasting(epochs // 20))
        except Refused:
            return "refused"
        # A costly rule gets fewer epochs.
        epochs = min(epochs, max(epochs // 20, int(epochs / 20 * 0.4 / pilot.seconds)))
        pairs = [(self.once(lasting(epochs)), self.once(batch_bp)) for _ in range(self.rounds)]
        ratio = median(own.pace() / base.pace() for own, base in pairs)
        usage = pairs[0][0]
        passes = (usage.total("forward_passes") + usage.total("backward_passes")) / usage.total(
            "epochs"
        )
        return (
            f"{ratio:.3g}×"
            + (f" ({goal}: {verdict(ratio <= goal)})" if goal else "")
            + (f", {passes:.1f} passes" if abs(passes - 2) > 0.1 else "")
        )

    def rules(self, chosen: list[str]) -> None:
        endless = {"success": "none"}
        networks = {
            "2-2-1": {"where": ("modified-xor", 2048), "settings": endless | {"max_epochs": 4000}},
            "2-5-5-5-1": {
                "where": ("two-spirals", 128),
                "settings": endless | {"hidden": "5-5-5", "max_epochs": 300},
            },
            "9-12-2": {
                "where": ("file", 128),
                "settings": self.synthetic(350) | {"max_epochs": 200},
            },
        }
        print_headings("an epoch, over batch BP's", *networks)
        if not chosen or "bp" in chosen:
            cells = [
                self.rule_cell(
                    "bp", ONLINE_GOAL if shape == "2-2-1" else None, network, update="online"
                )
                for shape, network in networks.items()
            ]
            print_row("bp, online", *cells)
        for rule in chosen or self.algorithms():
            if rule != "bp":
                print_row(
                    rule,
                    *(self.rule_cell(rule, RULE_GOALS.get(rule), n) for n in networks.values()),
                )

    def algorithms(self) -> list[str]:
        listed = subprocess.check_output([self.program, "list"], text=True)
        return [line.split()[0] for line in listed.split("\n\n")[0].splitlines()[1:]]

    def stopping(self) -> None:
        for rule, problem, trials, settings in [
            ("bp", "modified-xor", 8192, {}),
            ("bp", "modified-xor", 4096, {"update": "online"}),
            ("rprop", "parity", 1024, {"bits": 4}),
            ("bp", "encoder", 1024, {}),
        ]:
            real = run(rule, problem, trials, *BARE, **settings)
            epochs = round(self.once(real).total("epochs") / trials)
            full = run(rule, problem, trials, *BARE, **settings, success="none", max_epochs=epochs)
            stopped, packed = self.in_turns(real, full)
            name = " ".join(filter(None, [settings.get("update"), rule, "on", problem]))
            at_least(
                f"throughput with real stopping, of full packs': {name}",
                packed.pace() / stopped.pace(),
                0.8,
            )

    def saturation(self) -> None:
        for rule, settings in [("bp", {"momentum": 0.9}), ("adam", {})]:
            usual = settings | {"success": "none", "max_epochs": 10_000}
            plain, saturated = self.in_turns(
                *(
                    run(rule, "modified-xor", 1024, *BARE, **usual, **{"init.uniform": radius})
                    for radius in (1, 300)
                )
            )
            at_most(
                f"an epoch from saturated starts, over the usual: {rule}",
                saturated.pace() / plain.pace(),
                1.1,
            )

    def divergence(self) -> None:
        linear = {"hidden_activation": "linear", "output_activation": "linear", "success": "none"}
        calm, wild = self.in_turns(
            *(
                run("bp", "modified-xor", 8192, *BARE, **linear, learning_rate=rate)
                for rate in (0.01, 0.15)
            )
        )
        share = sum(trial["outcome"] == "diverged" for trial in wild.trials) / len(wild.trials)
        at_most(
            f"an epoch where {share:.0%} of the trials diverge, over the usual",
            wild.pace() / calm.pace(),
            1.1,
        )

    def grid(self) -> None:
        cells, single = self.in_turns(
            run("bp", "modified-xor", 20, learning_rate=rates(500)),
            run("bp", "modified-xor", 10_000, learning_rate=0.6),
        )
        cores = len(os.sched_getaffinity(0))
        at_least(
            f"500 cells of 20 trials: use of {cores} cores",
            cells.cpu_seconds / cells.seconds / cores,
            0.8,
        )
        print_row(
            "their time, over one cell of 10,000 trials",
            f"{cells.seconds / single.seconds:.3g}×",
            "",
            "",
        )

    def threads(self) -> None:
        for problem, trials, epochs in [
            ("modified-xor", 20_000, 10_000),
            ("two-spirals", 256, 2000),
        ]:
            one, two = self.in_turns(
                *(run("bp", problem, trials, f"--threads={n}", max_epochs=epochs) for n in (1, 2))
            )
            at_least(
                f"two threads over one, on {problem}",
                one.seconds / two.seconds,
                1.8,
                "{:.3g}×".format,
            )

    def start(self) -> None:
        tiny = run("bp", "xor", 10, max_epochs=100)
        commands = {
            "`list`": ["list"],
            "a tiny run": tiny,
            "a tiny run with `--no-report`": [*tiny, "--no-report"],
        }
        for name, usage in zip(commands, self.in_turns(*commands.values())):
            at_most(name, usage.seconds, 0.1, duration)

    def memory(self) -> None:
        usage = self.once(run("bp", "xor", 10_000_000, max_epochs=5))
        check = f"peak memory of ten million short trials, in {duration(usage.seconds)}"
        at_most(check, usage.peak_bytes, 1e9, lambda size: f"{size / 1e6:,.0f} MB")

    def scaling(self) -> None:
        for name, small, command in [
            ("trials", 100_000, lambda n: run("bp,rprop", "xor", n, max_epochs=100)),
            (
                "patterns",
                10_000,
                lambda n: run("rprop", "file", 32, **self.synthetic(n), max_epochs=50),
            ),
            (
                "cells",
                100,
                lambda n: run("bp", "xor", 100, learning_rate=rates(n), max_epochs=2000),
            ),
        ]:
            few, many = self.in_turns(command(small), command(10 * small))
            at_most(f"{10 * small:,} {name}, over {small:,}", many.seconds / few.seconds, 11)


def main() -> None:
    others = [
        "stopping",
        "saturation",
        "divergence",
        "grid",
        "threads",
        "start",
        "memory",
        "scaling",
    ]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, default="build", help="the build folder")
    parser.add_argument("--only", nargs="+", choices=["rules", *others], default=["rules", *others])
    parser.add_argument("--rule", nargs="+", default=[], help="some of the rules; bp is online BP")
    parser.add_argument("--rounds", type=int, default=3, choices=range(1, 100), metavar="N")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        checks = Checks(options.build.resolve() / "backbench", Path(folder), options.rounds)
        if "rules" in options.only:
            checks.rules(options.rule)
            print()
        if chosen := [name for name in others if name in options.only]:
            print_headings("check", "figure", "target", "")
            for name in chosen:
                getattr(checks, name)()
            print()
    print(f"On {processor()}. Rounds: {options.rounds}.")


if __name__ == "__main__":
    main()
