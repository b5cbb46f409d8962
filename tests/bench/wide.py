#!/usr/bin/env python3
"""Times what `compare` leaves out, and prints Markdown tables. Run it on a quiet machine:

    tests/bench/wide.py build/amalgam [presets] [sizes] [loads] [paths]
"""

from __future__ import annotations

import json
import subprocess
import sys
from collections.abc import Iterator
from typing import Any

PROGRAM = sys.argv[1]
MODES = ["chrome", "metaball", "ripple", "fluid", "mercury"]

Row = list[str]


def bench(*options: str, size: str = "1920x1080", threads: int = 2) -> dict[str, Any]:
    """The middle one of three runs, by median frame time."""
    command = [PROGRAM, "bench", *options, "--size", size, "--threads", str(threads), "--json"]
    runs = [json.loads(subprocess.check_output([*command, "--frames", "200"])) for _ in range(3)]
    return dict(sorted(runs, key=lambda run: run["median_ms"])[1])


def median(*options: str, size: str = "1920x1080", threads: int = 2) -> float:
    return float(bench(*options, size=size, threads=threads)["median_ms"])


def presets() -> Iterator[Row]:
    yield ["Preset", "Mode", "Median ms", "p99 ms"]
    for file in subprocess.check_output([PROGRAM, "presets"], text=True).splitlines():
        name = file.split()[0]
        if file.endswith(".ini"):
            run = bench("--preset", name)
            yield [f"`{name}`", run["mode"], f"{run['median_ms']:.2f}", f"{run['p99_ms']:.2f}"]


def sizes() -> Iterator[Row]:
    names = ["640x360", "1920x1080", "1080x1920", "3440x1440", "3840x2160"]
    yield ["Median ms", *names]
    for mode in MODES:
        yield [mode, *(f"{median('--mode', mode, size=size):.2f}" for size in names)]


def loads() -> Iterator[Row]:
    yield ["Setting", "Median ms", "Slowest stage"]
    for key, values in [
        ("metaball.count", [9, 100, 500]),
        ("fluid.dye_resolution", [512, 1024, 2048]),
        ("mercury.particles", [1000, 4000, 16000, 40000]),
    ]:
        for value in values:
            run = bench("--mode", key.split(".")[0], "--set", f"{key}={value}")
            stage, time = max(run["stages_ms"].items(), key=lambda item: item[1])
            yield [f"`{key}={value}`", f"{run['median_ms']:.2f}", f"{stage}, {time:.2f} ms"]


def paths() -> Iterator[Row]:
    yield ["Times as fast", "Two threads, against one", "The same, one core busy",
           "AVX2, against SSE2"]
    for mode in MODES:
        two, one = median("--mode", mode), median("--mode", mode, threads=1)
        baseline = median("--mode", mode, "--simd", "baseline")
        with subprocess.Popen([sys.executable, "-c", "while True: pass"]) as busy:
            try:
                crowded = median("--mode", mode, threads=1) / median("--mode", mode)
            finally:
                busy.kill()
        yield [mode, f"{one / two:.2f}", f"{crowded:.2f}", f"{baseline / two:.2f}"]


def main() -> None:
    tables = {table.__name__: table for table in (presets, sizes, loads, paths)}
    for name in sys.argv[2:] or tables:
        for index, row in enumerate(tables[name]()):
            print("|", " | ".join(row), "|", flush=True)
            if index == 0:
                print("|" + " --- |" * len(row))
        print()


if __name__ == "__main__":
    main()
