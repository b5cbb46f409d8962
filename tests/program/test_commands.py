"""What each command prints, and its exit status."""

import json
import shutil
import unittest

from harness import MODES, PROGRAM, SOURCE, TINY, ProgramTest

QUICK_BENCH = ("bench", "--size", "64x48", "--frames", "3")


class Commands(ProgramTest):
    def test_wrong_usage_exits_2_and_a_failure_1(self) -> None:
        self.assertIn("--help", self.refusal("--nonsense", status=2))
        self.assertIn("gone.ini: ", self.refusal("check", "gone.ini"))
        self.assertRegex(self.output("--version"), r"^amalgam \d+\.\d+\.\d+\n$")

    def test_a_bare_name_is_pointed_to_its_option(self) -> None:
        self.assertIn("--preset bullion?", self.refusal("bullion"))
        self.assertIn("--mode fluid?", self.refusal("fluid"))
        self.assertIn("--help?", self.refusal("help"))

    def test_check_prints_a_preset_that_checks_the_same(self) -> None:
        shipped = sorted(SOURCE.glob("presets/*.ini"))
        self.assertGreaterEqual(len(shipped), len(MODES))
        for preset in shipped:
            with self.subTest(preset.name):
                self.assertRegex(preset.read_text(), r"(?m)^viscosity *=")
                self.assertRegex(preset.read_text(), r"(?m)^damping *=")
                printed = self.output("check", preset)
                self.assertEqual(self.output("check", self.write("again.ini", printed)), printed)

    def test_check_applies_overrides(self) -> None:
        self.write("p.ini", "[preset]\nmode = chrome\n[chrome]\ndamping = 3\n")
        self.assertRegex(self.output("check", "p.ini"), r"damping = 3 ")
        self.assertRegex(self.output("check", "p.ini", "--set", "chrome.damping=4"), "damping = 4 ")
        self.assertIn("another mode", self.refusal("check", "p.ini", "--set", "fluid.damping=4"))

    def test_check_opens_what_the_preset_names(self) -> None:
        self.write("a/p.ini", "[preset]\nmode = chrome\n[metal]\nenvironment = sky.png\n")
        self.assertRegex(self.refusal("check", "a/p.ini"), r"^a/p.ini:4: .*sky.png")
        self.write("a/sky.png", "not a picture")
        self.assertRegex(self.refusal("check", "a/p.ini"), r"^a/p.ini:4: .*sky.png")
        self.output("render", "--mode", "chrome", *TINY, "-o", "a/sky.png")
        self.assertIn("sky.png", self.output("check", "a/p.ini"))

    def test_check_tries_the_font_and_the_word(self) -> None:
        self.write("p.ini", "[preset]\nmode = mercury\n[mercury]\nfont = p.ini\n")
        self.assertRegex(self.refusal("check", "p.ini"), r"^p.ini:4: .*font")
        self.write("p.ini", "[preset]\nmode = mercury\n[mercury]\n\ntext = \U00013000\n")
        self.assertRegex(self.refusal("check", "p.ini"), r"^p.ini:5: .*U\+13000")

    def test_presets_lists_both_folders(self) -> None:
        self.env["XDG_CONFIG_HOME"] = str(self.folder)
        mine = self.write("amalgam/presets/mine.ini", "[preset]\nmode=fluid\ndescription=My own")
        listing = self.output("presets")
        self.assertRegex(listing, rf"(?m)^mine +fluid +My own +{mine}$")
        self.assertIn(str(SOURCE / "presets" / "chrome.ini"), listing)

    def test_every_mode_runs_without_preset_files(self) -> None:
        self.program = self.folder / "alone" / "amalgam"
        self.program.parent.mkdir()
        shutil.copy(PROGRAM, self.program)
        self.assertEqual([row.split()[1] for row in self.output("presets").splitlines()], MODES)
        self.assertEqual(len(self.output(*QUICK_BENCH, "--json").splitlines()), len(MODES))

    def test_a_preset_and_a_mode_must_agree(self) -> None:
        message = self.refusal(*QUICK_BENCH, "--preset", "chrome", "--mode", "fluid")
        self.assertIn("chrome preset", message)

    def test_bench_prints_a_line_of_json_for_each_mode(self) -> None:
        lines = self.output(*QUICK_BENCH, "--json", "--set", "fluid.curl=1").splitlines()
        runs = [json.loads(line) for line in lines]
        self.assertEqual([run["mode"] for run in runs], MODES)
        for run in runs:
            self.assertLessEqual(run["median_ms"], run["p99_ms"])
            self.assertIn("cpu_ms", run)
            self.assertTrue(run["stages_ms"])

    def test_bench_takes_a_video(self) -> None:
        self.output("render", "--mode", "chrome", *TINY, "-o", "clip.mp4")
        self.assertIn("median", self.output(*QUICK_BENCH, "--mode=ripple", "--video=clip.mp4"))
        self.assertIn("gone.mp4", self.refusal(*QUICK_BENCH, "--video=gone.mp4"))


if __name__ == "__main__":
    unittest.main()
