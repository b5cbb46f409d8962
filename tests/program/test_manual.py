"""The manual says what the program does."""

import re
import unittest

from harness import SOURCE, ProgramTest


def options_in(text: str) -> set[str]:
    return set(re.findall(r"(?<![\w-])--[a-z]+", text))


class Manual(ProgramTest):
    def test_the_page_of_parameters_is_current(self) -> None:
        self.assertEqual(
            (SOURCE / "docs/parameters.md").read_text(encoding="utf-8"),
            self.output("params", "--markdown"),
            "It is stale. Run: cmake --build build --target parameters",
        )

    def test_the_pages_name_the_same_options_as_the_help(self) -> None:
        offered = options_in(self.output("--help"))
        self.assertIn("--preset", offered)
        for page in "docs/commands.md", "src/desktop/amalgam.6.in":
            text = (SOURCE / page).read_text(encoding="utf-8").replace("\\-", "-")
            self.assertEqual(options_in(text.replace("\\fB", " ")), offered, page)

    def test_the_presets_in_the_manual_are_valid(self) -> None:
        page = (SOURCE / "docs/presets.md").read_text(encoding="utf-8")
        examples = re.findall(r"```ini\n(.*?)```", page, re.DOTALL)
        self.assertTrue(examples)
        for example in examples:
            self.output("check", self.write("example.ini", example))


if __name__ == "__main__":
    unittest.main()
