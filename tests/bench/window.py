#!/usr/bin/env python3
"""Times the real window at 1920x1080 under Xvfb. Run it on a quiet machine:

    tests/bench/window.py build/amalgam [launch] [frames] [sliders] [switches] [rest] [MODE ...]

With AMALGAM_FRAME_LOG set, the program prints a line for each frame: when it began, its
milliseconds of work, the framebuffer's rows and the preset.
"""

from __future__ import annotations

import math
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

sys.dont_write_bytecode = True
sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "window"))
from desktop import Desktop, Window, wait_for  # noqa: E402

MODES = ["chrome", "metaball", "ripple", "fluid", "mercury"]
MOST_PRESETS = 6  # in any one mode
WIDTH, HEIGHT = 1920, 1080
# The panel's sliders in a window of that size.
TRACK_START, TRACK_END, FIRST_ROW, ROW_PITCH = 1640, 1803, 144, 35


class Frame(NamedTuple):
    start: float
    work: float
    rows: int
    preset: str


class Run:
    def __init__(self, window: Window, log: Path) -> None:
        self.window, self.log, self.taken = window, log, 0

    def take(self) -> list[Frame]:
        """The frames since the last call."""
        lines = self.log.read_text().split("\n")[:-1]
        fresh, self.taken = lines[self.taken:], len(lines)
        fields = (line.split(maxsplit=3) for line in fresh)
        return [Frame(float(a), float(b), int(c), d) for a, b, c, d in fields]

    def hold(self, places: list[tuple[int, int]]) -> list[Frame]:
        """Drags through the places at the rate of an ordinary mouse."""
        words = [word for place in places for word in ("mousemove", *place, "sleep", 0.008)]
        self.window.desktop.xdotool(*self.window.move(*places[0]), "mousedown", 1)
        self.take()
        self.window.desktop.xdotool(*words)
        frames = self.take()
        self.window.desktop.xdotool("mouseup", 1)
        return frames

    def stir(self, seconds: float) -> list[Frame]:
        times = [step * 0.008 for step in range(int(seconds / 0.008))]
        path = [(0.4 + 0.32 * math.sin(3.1 * t), 0.5 + 0.28 * math.sin(6.2 * t)) for t in times]
        return self.hold([(int(x * WIDTH), int(y * HEIGHT)) for x, y in path])

    def proc(self, name: str) -> str:
        return Path(f"/proc/{self.window.process.pid}/{name}").read_text()

    def percent_of_a_core(self, seconds: float) -> float:
        def used() -> float:
            threads = os.listdir(f"/proc/{self.window.process.pid}/task")
            return sum(int(self.proc(f"task/{t}/schedstat").split()[0]) for t in threads) / 1e9

        before = used()
        time.sleep(seconds)
        return 100 * (used() - before) / seconds


class Bench:
    def __init__(self, program: str, modes: list[str]) -> None:
        self.program, self.modes = program, modes
        self.desktop = Desktop(WIDTH, HEIGHT)

    @contextmanager
    def running(self, *options: str) -> Iterator[Run]:
        with tempfile.TemporaryDirectory() as home, open(Path(home, "log"), "wb") as log:
            env = {**self.desktop.env, "HOME": home, "AMALGAM_FRAME_LOG": "1"}
            window = Window(self.desktop, [self.program, "--fullscreen", *options], env, log)
            try:
                yield Run(window, Path(log.name))
            finally:
                window.end()

    def launch(self) -> None:
        for mode in self.modes:
            times = []
            for _ in range(5):
                start = time.monotonic()
                with self.running("--mode", mode) as run:
                    while not run.take():
                        assert run.window.process.poll() is None, run.window.complaints()
                        time.sleep(0.002)
                    times.append(1000 * (time.monotonic() - start))
            print(f"{mode:9} launch to first frame {statistics.median(times):4.0f} ms")

    def frames(self) -> None:
        video = str(Path(self.desktop.folder.name, "video.mp4"))
        source = ["-f", "lavfi", "-i", "testsrc2=size=1280x720:rate=30:duration=2"]
        encode = ["ffmpeg", "-v", "error", *source, "-preset", "ultrafast", video]
        subprocess.run(encode, check=True)
        for mode in self.modes:
            with self.running("--mode", mode) as run:
                run.window.wait_until_shown()
                report(mode, "dragged", run.stir(1.5))
                run.window.keys("Tab")
                report(mode, "with the panel", run.stir(1.5))
            with self.running("--mode", mode, "--video", video) as run:
                run.window.wait_until_shown()
                time.sleep(0.7)
                report(mode, "with video", run.stir(1.5))

    def sliders(self) -> None:
        """Sweeps each row in view up and back. The worst is the one with the longest frame."""
        sweep = [*range(TRACK_START, TRACK_END, 8), *range(TRACK_END, TRACK_START, -8)]
        for mode in self.modes:
            sweeps = []
            with self.running("--mode", mode) as run:
                run.window.wait_until_shown()
                run.window.keys("Tab")
                time.sleep(0.3)
                for row in range(22):
                    sweeps.append(run.hold([(x, FIRST_ROW + row * ROW_PITCH) for x in sweep]))
                    run.window.keys("BackSpace", "Escape", "F1", "Tab")  # whatever the row opened
                    time.sleep(0.05)
            worst = max(sweeps, key=lambda frames: max(frame.work for frame in frames))
            report(mode, f"worst row ({sweeps.index(worst) + 1})", worst)

    def switches(self) -> None:
        with self.running("--mode", "fluid" if self.modes == ["mercury"] else "mercury") as run:
            run.window.wait_until_shown()

            def longest_frame_after(key: str) -> Frame:
                before = wait_for(run.take, "a frame")[-1].preset
                run.window.keys(key)
                frames: list[Frame] = []

                def arrived() -> bool:
                    frames.extend(frame for frame in run.take() if frame.preset != before)
                    return len(frames) >= 10

                wait_for(arrived, "ten frames of the next preset")
                return max(frames, key=lambda frame: frame.work)

            for mode in self.modes:
                switch = longest_frame_after(str(MODES.index(mode) + 1))
                changes = [longest_frame_after("Right") for _ in range(MOST_PRESETS)]
                worst = max(changes, key=lambda frame: frame.work)
                print(f"{mode:9} switch {switch.work:4.0f} ms, "
                      f"slowest preset {worst.work:4.0f} ms ({worst.preset})")
            peak = int(run.proc("status").split("VmHWM:")[1].split()[0])
            print(f"peak memory {peak / 1024:.0f} MB")

    def rest(self) -> None:
        with self.running("--mode", "fluid") as run:
            run.window.wait_until_shown()
            time.sleep(11)
            print(f"stopped   {run.percent_of_a_core(2):5.2f}% of a core")
            run.window.keys("1", "space")
            time.sleep(4)
            print(f"paused    {run.percent_of_a_core(2):5.2f}% of a core")
            run.window.keys("space")
            self.desktop.xdotool("windowminimize", "--sync", run.window.id)
            time.sleep(0.5)
            print(f"minimised {run.percent_of_a_core(2):5.2f}% of a core")


def report(mode: str, case: str, frames: list[Frame]) -> None:
    work = [frame.work for frame in frames]
    rate = (len(frames) - 1) / (frames[-1].start - frames[0].start)
    print(f"{mode:9} {case:15} {rate:5.1f} fps, median {statistics.median(work):5.1f} ms, "
          f"longest {max(work):5.1f} ms, {min(frame.rows for frame in frames)} rows")


def main() -> None:
    parts = ["launch", "frames", "sliders", "switches", "rest"]
    words = sys.argv[2:]
    if len(sys.argv) < 2 or not set(words) <= {*parts, *MODES}:
        sys.exit(__doc__)
    bench = Bench(sys.argv[1], [mode for mode in MODES if mode in words] or MODES)
    try:
        for part in [part for part in parts if part in words] or parts:
            getattr(bench, part)()
    finally:
        bench.desktop.close()


if __name__ == "__main__":
    main()
