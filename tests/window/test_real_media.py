"""The camera, a video, screenshots and recordings in the real window, by their keys."""

from __future__ import annotations

import os
import shutil
import signal
import subprocess
import unittest
from pathlib import Path

from desktop import Color, Desktop, Window, wait_for
from harness import PROGRAM, ProgramTest

RED, BLUE = (255, 0, 0), (0, 0, 255)
STILL_WATER = ("--mode", "ripple", "--set", "ripple.rain=0", "--size", "321x241")

# Notes each run's id, and plays a file where it is asked for a camera.
STAND_IN = """#!/bin/sh
echo $$ >> "$HOME/children"
case "$*" in *v4l2*)
    while [ "$1" != -i ]; do shift; done; shift 2
    set -- -re -stream_loop -1 -i "$HOME/scene.mp4" "$@"
esac
exec "$FFMPEG" "$@"
"""


def is_near(color: Color, expected: Color) -> bool:
    return all(abs(a - b) < 40 for a, b in zip(color, expected))


class RealMediaTest(ProgramTest):
    desktop: Desktop

    @classmethod
    def setUpClass(cls) -> None:
        cls.desktop = Desktop(640, 480)
        cls.addClassCleanup(cls.desktop.close)

    def setUp(self) -> None:
        super().setUp()
        self.home = self.folder / "home"
        self.write("home/children", "")
        red_then_blue = "color=red:s=160x120:d=1,drawbox=x=80:t=fill:c=blue"
        self.call("ffmpeg", "-f", "lavfi", "-i", red_then_blue, "home/scene.mp4")

    def launch(self, *options: str) -> Window:
        self.write("bin/ffmpeg", STAND_IN).chmod(0o700)
        path = f"{self.folder / 'bin'}:{self.env['PATH']}"
        env = {**self.env, "PATH": path, "FFMPEG": str(shutil.which("ffmpeg"))}
        window = Window(self.desktop, [str(PROGRAM), *STILL_WATER, *options], env)
        self.addCleanup(window.errors.close)
        self.addCleanup(window.end)
        window.wait_until_shown()
        self.origin = window.origin()
        return window

    def shows_on_the_left(self, color: Color) -> bool:
        return is_near(self.desktop.pixel(self.origin[0] + 60, self.origin[1] + 130), color)

    def children(self) -> list[int]:
        return [int(line) for line in (self.home / "children").read_text().split()]

    def saved(self, pattern: str) -> Path:
        """Waits for the one such file to be complete."""

        def playable() -> list[Path]:
            decode = ["ffmpeg", "-v", "quiet", "-nostdin", "-xerror", "-f", "null", "-", "-i"]
            files = self.home.glob(pattern)
            return [file for file in files if subprocess.call([*decode, str(file)]) == 0]

        (file,) = wait_for(playable, pattern)
        return file

    def size_of(self, file: Path) -> str:
        entries = ("-show_entries", "stream=width,height", "-of", "csv=p=0")
        return self.call("ffprobe", *entries, file).stdout.strip()

    def test_the_camera_mirrors_offers_melt_and_may_be_unplugged(self) -> None:
        window = self.launch()
        self.assertEqual(self.children(), [])
        window.keys("ctrl+k")
        wait_for(lambda: self.shows_on_the_left(BLUE), "the mirrored picture")
        os.kill(self.children()[0], signal.SIGKILL)
        wait_for(lambda: not self.shows_on_the_left(BLUE), "the pool to come back")

        window.keys("ctrl+k")
        wait_for(lambda: self.shows_on_the_left(BLUE), "the camera again")
        window.keys("Return")
        wait_for(lambda: window.title() == "Amalgam - ripple - melt", "melt")

    def test_a_video_is_photographed_and_filmed(self) -> None:
        window = self.launch(str(self.home / "scene.mp4"))
        wait_for(lambda: self.shows_on_the_left(RED), "the video")
        window.keys("ctrl+r", "ctrl+p")
        self.assertEqual(self.size_of(self.saved("Pictures/amalgam-*.png")), "321,241")
        window.keys("ctrl+r")
        self.assertEqual(self.size_of(self.saved("Videos/amalgam-*.mp4")), "320,240")
        window.keys("Delete")
        wait_for(lambda: not self.shows_on_the_left(RED), "the video to go")

    def test_quitting_completes_a_gif_and_leaves_no_child(self) -> None:
        window = self.launch("--camera")
        wait_for(lambda: self.shows_on_the_left(BLUE), "the camera")
        window.keys("ctrl+g")
        wait_for(lambda: any(self.home.glob("Videos/*.gif")), "the recording to start")
        wait_for(lambda: any(f.stat().st_size for f in self.home.glob("Videos/.*")), "frames")
        window.keys("ctrl+q")
        self.assertEqual(window.process.wait(), 0, window.complaints())
        self.assertEqual([*self.home.glob("Videos/*")], [self.saved("Videos/amalgam-*.gif")])
        for child in self.children():
            self.assertRaises(ProcessLookupError, os.kill, child, 0)


if __name__ == "__main__":
    unittest.main()
