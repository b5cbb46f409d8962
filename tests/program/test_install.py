"""What is installed and packaged works on its own."""

import re
import shutil
import sys
import unittest
from pathlib import Path

from harness import BUILD, SANITIZED, SOURCE, TINY, ProgramTest


@unittest.skipUnless(sys.platform == "linux", "other systems have another layout")
class Install(ProgramTest):
    def install(self) -> Path:
        """Installs and then moves the tree, which must not mind."""
        self.call("cmake", "--install", BUILD, "--prefix", "first")
        return (self.folder / "first").rename(self.folder / "moved here")

    def assert_stands_alone(self, prefix: Path) -> None:
        self.program = prefix / "bin/amalgam"
        listing = self.output("presets")
        for preset in SOURCE.glob("presets/*.ini"):
            self.assertIn(str(prefix / "share/amalgam/presets" / preset.name), listing)
        self.output("render", *TINY, "--text", "Hi", "-o", "a.png")
        for name in "man/man6/amalgam.6*", "icons/*/*/apps/amalgam.png", "doc/amalgam/copyright":
            self.assertTrue(list(prefix.glob(f"share/{name}")), name)

    def test_the_program_stands_alone(self) -> None:
        self.assert_stands_alone(self.install())

    @unittest.skipUnless(shutil.which("desktop-file-validate"), "needs desktop-file-utils")
    def test_the_desktop_entry_is_valid(self) -> None:
        entry = self.install() / "share/applications/amalgam.desktop"
        self.assertEqual(self.call("desktop-file-validate", entry).stdout, "")

    def test_the_embedding_example_draws_a_ball(self) -> None:
        page = (SOURCE / "docs/embedding.md").read_text(encoding="utf-8")
        for language, name in ("c", "main.c"), ("cmake", "CMakeLists.txt"):
            self.write(f"ball/{name}", re.findall(f"```{language}\n(.*?)```", page, re.DOTALL)[0])
        self.call("cmake", "-S", "ball", "-B", "made", f"-DCMAKE_PREFIX_PATH={self.install()}")
        self.call("cmake", "--build", "made")
        header, *pixels = self.call(self.folder / "made/ball").stdout.splitlines()
        _, width, height, _ = header.split()
        self.assertEqual(len(pixels), int(width) * int(height))
        bright = [pixel for pixel in pixels if int(pixel.split()[1]) > 128]
        self.assertTrue(0.02 < len(bright) / len(pixels) < 0.5)

    @unittest.skipIf(SANITIZED, "nobody packages a sanitized build")
    @unittest.skipUnless(shutil.which("dpkg-shlibdeps"), "needs dpkg-dev")
    def test_the_packages_stand_alone(self) -> None:
        self.call("cpack", "--config", BUILD / "CPackConfig.cmake", "-B", self.folder)
        [package] = self.folder.glob("*.deb")
        fields = self.call("dpkg-deb", "--field", package).stdout
        self.assertRegex(fields, r"(?m)^Depends: .*libinih.*libsdl2-2.*libsdl2-image.*libsdl2-ttf")
        self.assertIn("Recommends: ffmpeg", fields)
        self.call("dpkg-deb", "--extract", package, "deb")
        self.assert_stands_alone(self.folder / "deb/usr")
        self.assertEqual(len(list(self.folder.glob("deb/usr/share/doc/amalgam/font-licence*"))), 2)

        [archive] = self.folder.glob("*.tar.gz")
        self.call("tar", "xf", archive)
        self.assert_stands_alone(self.folder / archive.name.removesuffix(".tar.gz"))


if __name__ == "__main__":
    unittest.main()
