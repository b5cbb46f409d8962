"""Limits from both sides, and machines that lack something."""

import os
import resource
import shutil
import struct
import sys
import unittest
import zlib
from collections.abc import Callable
from pathlib import Path

from harness import PROGRAM, SANITIZED, TINY, ProgramTest

CHROME = ("render", "--mode", "chrome")
NOBODY = 65534


def memory_cap(megabytes: int) -> Callable[[], None]:
    def apply() -> None:
        if not SANITIZED:  # sanitizers reserve terabytes of addresses
            resource.setrlimit(resource.RLIMIT_DATA, (megabytes << 20, megabytes << 20))

    return apply


def black_png(width: int, height: int) -> bytes:
    def chunk(body: bytes) -> bytes:
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    header = b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 0, 0, 0, 0)
    pixels = b"IDAT" + zlib.compress(bytes((width + 1) * height), 1)
    return b"\x89PNG\r\n\x1a\n" + chunk(header) + chunk(pixels) + chunk(b"IEND")


class Limits(ProgramTest):
    def test_a_stroke_file_may_have_a_million_events(self) -> None:
        events = "".join(f"{i}e-7 0 move 0.{i} 0.5\n" for i in range(1_000_000))
        command = (*CHROME, *TINY, "--threads=2", "--strokes", "s.txt", "-o", "a.png")
        self.write("s.txt", "# a comment is no event\n" + events)
        self.output(*command, preexec_fn=memory_cap(256))
        self.write("s.txt", events + "1 0 up 0 0\n")
        self.assertRegex(self.refusal(*command), r"^s.txt:1000001: .*1,000,000")

    @unittest.skipIf(SANITIZED, "too slow under sanitizers")
    def test_a_picture_may_have_128_megapixels(self) -> None:
        command = (*CHROME, *TINY, "--threads=2", "--picture", "big.png", "-o", "a.png")
        (self.folder / "big.png").write_bytes(black_png(16000, 8000))
        self.output(*command, preexec_fn=memory_cap(1200))
        (self.folder / "big.png").write_bytes(black_png(16000, 8001))
        self.assertIn("128", self.refusal(*command, preexec_fn=memory_cap(64)))

    def test_the_longest_and_shortest_sides_render(self) -> None:
        for size in (8192, 16), (16, 8192):
            self.output(*CHROME, "--size=%dx%d" % size, "--seconds=0.1", "-o", "a.png")
            header = (self.folder / "a.png").read_bytes()[16:24]
            self.assertEqual(struct.unpack(">II", header), size)

    def test_an_endless_preset_is_refused(self) -> None:
        self.assertIn("64 KiB", self.refusal("check", "/dev/zero", preexec_fn=memory_cap(64)))

    @unittest.skipIf(SANITIZED, "sanitizers cannot run under a cap on memory")
    def test_running_out_of_memory_is_reported(self) -> None:
        command = ("bench", "--size=8192x8192", "--threads=1")
        self.assertIn("memory", self.refusal(*command, preexec_fn=memory_cap(64)))


class PoorMachines(ProgramTest):
    @unittest.skipUnless(sys.platform == "linux", "other systems always have one")
    def test_no_display(self) -> None:
        self.assertIn("display", self.refusal())

    def test_no_home(self) -> None:
        del self.env["HOME"]
        self.assertIn("chrome", self.output("presets"))
        self.output(*CHROME, *TINY, "-o", "a.png")

    def test_a_read_only_folder(self) -> None:
        self.program = Path(shutil.copy(PROGRAM, self.folder))
        old = self.write("a.png", "old")
        self.env["HOME"] = str(self.folder)
        self.folder.chmod(0o555)
        user = NOBODY if os.geteuid() == 0 else None
        self.assertIn("chrome", self.output("presets", user=user))
        message = self.refusal(*CHROME, *TINY, "-o", "a.png", user=user)
        self.assertIn("a.png: cannot write it: Permission denied", message)
        self.assertEqual(old.read_text(), "old")

    @unittest.skipUnless(os.path.exists("/dev/full"), "this system has no /dev/full")
    def test_output_to_a_full_disk(self) -> None:
        with open("/dev/full", "w") as full:
            self.assertIn("No space left", self.refusal("params", stdout=full))


if __name__ == "__main__":
    unittest.main()
