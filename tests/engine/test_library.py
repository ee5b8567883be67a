import re
import runpy
from pathlib import Path

from boggle_tui import engine

PAGE = (Path(__file__).resolve().parents[2] / "docs" / "library.md").read_text(encoding="utf-8")


def test_the_examples_print_what_the_page_says(capsys, tmp_path):
    examples = re.findall(r"```python\n(.*?)```\s+```text\n(.*?)```", PAGE, re.DOTALL)
    assert len(examples) == PAGE.count("```python") > 0
    for code, output in examples:
        script = tmp_path / "example.py"
        script.write_text(code, encoding="utf-8")
        runpy.run_path(str(script))
        assert re.fullmatch(re.escape(output).replace("…", ".+"), capsys.readouterr().out)


def test_the_page_lists_exactly_what_is_exported():
    assert sorted(re.findall(r"^\| `(\w+)", PAGE, re.MULTILINE)) == sorted(engine.__all__)
