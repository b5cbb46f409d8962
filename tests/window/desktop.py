"""A private X display with a window manager, and the real program in a window on it."""

from __future__ import annotations

import mmap
import os
import signal
import struct
import subprocess
import tempfile
import time
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import IO, TypeVar

T = TypeVar("T")
Color = tuple[int, int, int]
PATIENCE = 90  # seconds; only a failure ever waits this long
LEAK_OPTIONS = f"print_suppressions=0:suppressions='{Path(__file__).with_name('known_leaks.txt')}'"


def wait_for(condition: Callable[[], T], what: str) -> T:
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"gave up waiting for {what}")
        time.sleep(0.02)
    return result


class Desktop:
    """Xvfb keeps its screen in a file, so pixels are read without asking anyone."""

    def __init__(self, width: int, height: int) -> None:
        self.size = (width, height)
        self.folder = tempfile.TemporaryDirectory()
        screen = ["-screen", "0", f"{width}x{height}x24", "-fbdir", self.folder.name]
        self.server = subprocess.Popen(
            ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-nocursor", *screen],
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            text=True,
        )
        assert self.server.stdout
        self.env = {
            "PATH": os.environ["PATH"],
            "HOME": self.folder.name,
            "DISPLAY": ":" + self.server.stdout.readline().strip(),
        }
        ready = Path(self.folder.name, "ready")
        self.manager = subprocess.Popen(
            ["openbox", "--startup", "touch ready"],
            cwd=self.folder.name,
            env=self.env,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        wait_for(ready.exists, "the window manager")

        with open(Path(self.folder.name, "Xvfb_screen0"), "rb") as file:
            self.screen = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        header = struct.unpack_from(">25I", self.screen)  # of an XWD file
        self.pitch, self.first_pixel = header[12], header[0] + 12 * header[19]

    def close(self) -> None:
        self.screen.close()
        for process in (self.manager, self.server):
            process.terminate()
            process.communicate()
        self.folder.cleanup()

    def xdotool(self, *words: object) -> str:
        command = ["xdotool", *map(str, words)]
        return subprocess.run(command, env=self.env, capture_output=True, text=True).stdout.strip()

    def pixel(self, x: int, y: int) -> Color:
        at = self.first_pixel + y * self.pitch + 4 * x
        return self.screen[at + 2], self.screen[at + 1], self.screen[at]


class Window:
    """Places are in pixels from the window's top left."""

    def __init__(
        self,
        desktop: Desktop,
        command: list[str],
        env: Mapping[str, str],
        stdout: IO[bytes] | int = subprocess.DEVNULL,
    ) -> None:
        self.desktop = desktop
        self.errors = tempfile.TemporaryFile("w+", errors="replace")
        self.process = subprocess.Popen(
            command,
            env={**env, "DISPLAY": desktop.env["DISPLAY"], "LSAN_OPTIONS": LEAK_OPTIONS},
            stdout=stdout,
            stderr=self.errors,
        )
        self.id = ""

    def wait_until_shown(self) -> None:
        def has_focus() -> bool:
            assert self.process.poll() is None, self.complaints()
            self.id = self.desktop.xdotool("getactivewindow")
            return self.desktop.xdotool("getwindowpid", self.id) == str(self.process.pid)

        wait_for(has_focus, "the window")

    def complaints(self) -> str:
        self.errors.seek(0)
        return self.errors.read()

    def end(self, how: int = signal.SIGTERM) -> int:
        self.process.send_signal(how)
        try:
            return self.process.wait(PATIENCE)
        finally:
            self.process.kill()

    def title(self) -> str:
        return self.desktop.xdotool("getwindowname", self.id)

    def size(self) -> tuple[int, int]:
        width, height = self.desktop.xdotool("getwindowgeometry", self.id).split()[-1].split("x")
        return int(width), int(height)

    def keys(self, *names: str) -> None:
        self.desktop.xdotool("key", *names)

    def move(self, x: int, y: int) -> list[object]:
        return ["mousemove", "--window", self.id, x, y]

    def drag(self, *places: tuple[int, int]) -> None:
        words = [*self.move(*places[0]), "mousedown", 1]
        for place in places[1:]:
            words += ["sleep", 0.03, *self.move(*place)]
        self.desktop.xdotool(*words, "mouseup", 1)

    def origin(self) -> tuple[int, int]:
        """Where the window's top left is on the screen. It moves the mouse there to find out."""
        x, y = self.desktop.xdotool(*self.move(0, 0), "getmouselocation").split()[:2]
        return int(x[2:]), int(y[2:])
