"""The real window, played with xdotool and judged by its pixels. Nothing here waits for a fixed
time: each step waits for what it expects to see."""

from __future__ import annotations

import math
import os
import random
import signal
import unittest

from desktop import Color, Desktop, Window, wait_for
from harness import MODES, PROGRAM, ProgramTest

PRESETS = "home/.config/amalgam/presets/"
CANVAS = "[preset]\nmode = fluid\n[fluid]\nfade = 5\n[display]\nbackground = {}\n"
RED, BLUE, CORAL = (96, 0, 0), (0, 0, 96), (255, 111, 97)
TYPED_KEYS = "1 2 3 4 5 Left Right Up Down m t g a Delete Tab space r h i Escape Return BackSpace"


class RealWindowTest(ProgramTest):
    desktop: Desktop

    @classmethod
    def setUpClass(cls) -> None:
        cls.desktop = Desktop(800, 600)
        cls.addClassCleanup(cls.desktop.close)

    def launch(self, *options: str) -> Window:
        window = Window(self.desktop, [str(PROGRAM), *options], self.env)
        self.addCleanup(window.errors.close)
        self.addCleanup(window.end)
        window.wait_until_shown()
        self.origin = window.origin()
        return window

    def row(self, y: int, start: int, end: int) -> list[Color]:
        left, top = self.origin
        return [self.desktop.pixel(left + x, top + y) for x in range(start, end, 2)]

    def wait_for_title(self, window: Window, ending: str) -> None:
        wait_for(lambda: window.title().startswith("Amalgam - " + ending), ending)

    def play(self) -> None:
        preset = self.write(PRESETS + "canvas.ini", CANVAS.format("#600000"))
        window = self.launch("--preset", "canvas", "--size", "480x320")
        self.assertEqual(window.title(), "Amalgam - fluid - canvas")

        def share_of(color: Color) -> float:
            pixels = self.row(200, 100, 380)
            # Faded dye may leave a trace of a level or two.
            return sum(math.dist(pixel, color) < 4 for pixel in pixels) / len(pixels)

        wait_for(lambda: share_of(RED) == 1, "the flourish to fade")
        preset.write_text(CANVAS.format("#000060"))
        wait_for(lambda: share_of(BLUE) == 1, "the edited background")

        def dragging_leaves_dye() -> bool:
            window.drag((100, 200), (200, 200), (300, 200), (380, 200))
            return share_of(BLUE) < 0.5

        wait_for(dragging_leaves_dye, "dye along a drag")

        preset.write_text(CANVAS.format("mud"))
        wait_for(lambda: CORAL in self.row(32, 0, 240), "the complaint on screen")
        self.assertIn("canvas.ini:6:", window.complaints())
        wait_for(lambda: share_of(BLUE) == 1, "the last good settings to stay")

        for key, mode in enumerate(MODES, 1):
            window.keys(str(key))
            self.wait_for_title(window, mode)
        wait_for(lambda: share_of(BLUE) == 0, "another mode's picture")
        window.keys("ctrl+q")
        self.assertEqual(window.process.wait(90), 0, window.complaints())

    def test_play_without_a_gpu(self) -> None:
        self.play()

    def test_play_through_textures(self) -> None:
        self.env["SDL_RENDER_DRIVER"] = "opengl"
        self.env["ASAN_OPTIONS"] = "detect_leaks=0"  # Mesa's
        self.env["TSAN_OPTIONS"] = "ignore_noninstrumented_modules=1"  # Mesa's too
        self.play()

    def test_the_next_launch_has_the_size_from_before_full_screen(self) -> None:
        window = self.launch("--mode", "chrome", "--size", "320x240")
        self.desktop.xdotool("windowsize", window.id, 413, 301)
        wait_for(lambda: window.size() == (413, 301), "the new size")
        window.keys("f")
        wait_for(lambda: window.size() == self.desktop.size, "full screen")
        self.assertEqual(window.end(), 0)

        window = self.launch()
        self.assertEqual((window.title(), window.size()), ("Amalgam - chrome - chrome", (413, 301)))

    def test_a_saved_preset_opens_in_the_editor(self) -> None:
        opener = self.write("bin/xdg-open", '#!/bin/sh\ncp "$1" "$HOME/opened"\n')
        opener.chmod(0o755)
        self.env["PATH"] = f"{opener.parent}:{self.env['PATH']}"
        window = self.launch("--mode", "chrome", "--size", "320x240")
        window.keys("m", "ctrl+s", "a", "space", "dollar", "b", "Return")
        self.wait_for_title(window, "chrome - a $b")
        window.keys("ctrl+e")
        saved, opened = self.folder / PRESETS / "a $b.ini", self.folder / "home/opened"
        wait_for(lambda: opened.exists() and opened.read_text() == saved.read_text(), "the editor")

    def test_an_interrupted_recording_is_playable(self) -> None:
        window = self.launch("--mode", "chrome", "--size", "321x241")
        window.keys("ctrl+r")
        wait_for(lambda: CORAL in self.row(26, 0, 60), "the recording badge")
        self.assertEqual(window.end(signal.SIGINT), 0)
        (film,) = (self.folder / "home/Videos").iterdir()
        self.call("ffmpeg", "-xerror", "-i", film, "-f", "null", "-")

    def test_ten_thousand_random_keys_clicks_and_resizes(self) -> None:
        window = self.launch("--size", "400x300")
        self.desktop.xdotool("windowmove", window.id, 0, 0)
        dice = random.Random(1)
        for _ in range(int(os.environ.get("AMALGAM_RANDOM_EVENTS", 10000)) // 100):
            words: list[object] = []
            for kind in dice.choices(["key", "click", "drag", "resize"], [10, 4, 5, 1], k=100):
                # The window is never smaller than the part that is clicked.
                place = window.move(dice.randrange(200), dice.randrange(150))
                button = dice.choice([1, 1, 3, 4, 5])
                words += {
                    "key": ["key", "--delay", 0, dice.choice(TYPED_KEYS.split())],
                    "click": [*place, "mousedown", button, "mouseup", button],
                    "drag": [*window.move(90, 90), "mousedown", button, *place, "mouseup", button],
                    "resize": ["windowsize", window.id, *dice.sample(range(200, 560), 2)],
                }[kind]
            self.desktop.xdotool(*words)
        for key, mode in (("1", "chrome"), ("3", "ripple")):
            window.keys("Escape", key)
            self.wait_for_title(window, mode)
        self.assertEqual(window.end(), 0, window.complaints())

    def test_no_display_is_explained(self) -> None:
        self.assertIn("amalgam render", self.refusal())

    def test_a_display_that_is_not_there_is_refused(self) -> None:
        self.env["DISPLAY"] = self.desktop.env["DISPLAY"]
        self.assertIn("from 1 to 1", self.refusal("--display", "2"))


if __name__ == "__main__":
    unittest.main()
