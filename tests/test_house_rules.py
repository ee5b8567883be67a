"""The rules of the code itself."""

import ast
import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PACKAGE = ROOT / "boggle_tui"
LAYERS = ["engine", "play", "store", "game", "ui", "cli"]


def nodes(path):
    return ast.walk(ast.parse(path.read_text("utf-8")))


def imports(path):
    for node in nodes(path):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def modules_by_layer():
    for path in PACKAGE.rglob("*.py"):
        if (layer := path.relative_to(PACKAGE).parts[0].removesuffix(".py")) in LAYERS:
            yield layer, path


def test_imports_run_one_way():
    upward = [
        (path.name, name)
        for layer, path in modules_by_layer()
        for name in imports(path)
        if name.startswith(tuple(f"boggle_tui.{up}" for up in LAYERS[LAYERS.index(layer) + 1 :]))
    ]
    assert upward == []


def test_each_library_stays_in_its_layer_and_the_engine_has_none():
    libraries = {
        (layer, name.partition(".")[0])
        for layer, path in modules_by_layer()
        for name in imports(path)
    }
    outside = {
        pair for pair in libraries if pair[1] not in {*sys.stdlib_module_names, "boggle_tui"}
    }
    assert outside == {("ui", "textual"), ("ui", "rich"), ("store", "platformdirs")}


def test_the_command_line_imports_the_ui_only_when_it_opens_it():
    for path in (PACKAGE / "cli").glob("*.py"):
        assert not re.search(
            r"^(from|import) boggle_tui\.ui", path.read_text("utf-8"), re.MULTILINE
        )


def test_no_python_file_has_break_or_continue():
    folders = ("boggle_tui", "data", "scripts", "tests")
    paths = [path for folder in folders for path in (ROOT / folder).rglob("*.py")]
    jumps = (ast.Break, ast.Continue)
    assert len(paths) > 50
    assert [path for path in paths if any(isinstance(node, jumps) for node in nodes(path))] == []


def test_every_package_is_named_for_the_wheel():
    project = (ROOT / "pyproject.toml").read_text("utf-8")
    for path in PACKAGE.rglob("__init__.py"):
        assert f'"{".".join(path.parent.relative_to(ROOT).parts)}",' in project
