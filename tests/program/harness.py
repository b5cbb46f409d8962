"""Runs the program as a user would: from an empty folder, with an empty home and no display."""

from __future__ import annotations

import os
import subprocess
import tempfile
import unittest
from pathlib import Path
from typing import Any

PROGRAM = Path(os.environ["AMALGAM"])
BUILD = Path(os.environ["AMALGAM_BUILD"])
SOURCE = Path(__file__).resolve().parents[2]
SANITIZED = "-fsanitize" in os.environ.get("CFLAGS", "")
MODES = ["chrome", "metaball", "ripple", "fluid", "mercury"]
TINY = ("--size", "32x32", "--seconds", "0.1")


class ProgramTest(unittest.TestCase):
    def setUp(self) -> None:
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name).resolve()
        self.program = PROGRAM
        self.env = {
            name: value
            for name, value in os.environ.items()
            if not name.startswith(("XDG_", "SDL_", "DISPLAY", "WAYLAND_"))
        }
        self.env["HOME"] = str(self.folder / "home")

    def call(
        self, *command: str | Path, status: int = 0, **options: Any
    ) -> subprocess.CompletedProcess[str]:
        options.setdefault("stdout", subprocess.PIPE)
        result = subprocess.run(
            command,
            cwd=self.folder,
            env=self.env,
            stdin=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            errors="replace",
            timeout=300,
            **options,
        )
        self.assertEqual(result.returncode, status, f"{command}\n{result.stdout}{result.stderr}")
        return result

    def output(self, *arguments: str | Path, **options: Any) -> str:
        return self.call(self.program, *arguments, **options).stdout

    def refusal(self, *arguments: str | Path, status: int = 1, **options: Any) -> str:
        return self.call(self.program, *arguments, status=status, **options).stderr

    def write(self, name: str, text: str) -> Path:
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
        return path
