"""The rules of the code itself."""

import ast
import re
import sys
from collections import Counter
from functools import cache
from graphlib import TopologicalSorter
from pathlib import Path

from boggle_tui.play.scoring import SCORINGS
from boggle_tui.play.verdicts import Verdict

ROOT = Path(__file__).resolve().parents[1]
PACKAGE = ROOT / "boggle_tui"
LAYERS = [
    *("engine", "language", "play", "coach", "boards", "store", "text", "session", "live"),
    *("sheet", "lines", "ui", "cli"),
]


@cache
def nodes(path):
    return list(ast.walk(ast.parse(path.read_text("utf-8"))))


def imports(path):
    for node in nodes(path):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def module_name(path):
    return ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")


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
    assert outside == {
        *(("ui", "textual"), ("ui", "rich"), ("store", "platformdirs")),
        *(("coach", "msgspec"), ("store", "msgspec"), ("live", "msgspec")),
        ("engine", "chardet"),
        *(("live", "websockets"), ("live", "segno"), ("live", "ifaddr")),
    }


def test_every_folder_is_a_layer():
    assert {path.parent.name for path in PACKAGE.glob("*/__init__.py")} == set(LAYERS)


def test_no_files_import_each_other_in_a_circle_for_types_either():
    modules = {module_name(path): path for path in PACKAGE.rglob("*.py")}
    needs = {
        module: {name if name in modules else name.rpartition(".")[0] for name in imports(path)}
        for module, path in modules.items()
    }
    assert "boggle_tui.engine.trie" in needs["boggle_tui.engine.solver"]
    TopologicalSorter(needs).prepare()


def test_only_a_few_slow_modules_are_imported_late():
    late = [
        (path.name, getattr(node, "module", node.names[0].name))
        for path in PACKAGE.rglob("*.py")
        for function in nodes(path)
        if isinstance(function, ast.FunctionDef | ast.AsyncFunctionDef)
        for node in ast.walk(function)
        if isinstance(node, ast.Import | ast.ImportFrom)
    ]
    assert sorted(late) == [
        ("app.py", "boggle_tui.ui.navigator"),
        ("decoding.py", "chardet"),
        ("launch.py", "boggle_tui.ui.app"),
        ("navigator.py", "boggle_tui.ui.room_navigator"),
        ("system_language.py", "plistlib"),
        ("word_game.py", "boggle_tui.lines.spoken.conversation"),
    ]
    outside = [path for layer, path in modules_by_layer() if layer != "ui"]
    users = [path.name for path in outside if "boggle_tui.ui" in " ".join(imports(path))]
    assert users == ["launch.py"]


def test_no_screen_touches_the_store_and_none_in_play_reads_the_answers():
    def attributes(folder):
        paths = (PACKAGE / folder).rglob("*.py")
        found = (node for path in paths for node in nodes(path) if isinstance(node, ast.Attribute))
        return {node.attr.lstrip("_") for node in found}

    assert "store" in attributes("session") - attributes("ui")
    assert not [
        name
        for path in (PACKAGE / "ui").rglob("*.py")
        for name in imports(path)
        if ".store" in name
    ]
    assert {"answers", "round"} & attributes("ui/screens/playing") == set()


def test_no_python_file_has_break_or_continue():
    folders = ("boggle_tui", "data", "scripts", "tests")
    paths = [path for folder in folders for path in (ROOT / folder).rglob("*.py")]
    jumps = (ast.Break, ast.Continue)
    assert len(paths) > 50
    assert [path for path in paths if any(isinstance(node, jumps) for node in nodes(path))] == []


def test_no_two_classes_share_a_name():
    bodies = (ast.parse(path.read_text("utf-8")).body for path in PACKAGE.rglob("*.py"))
    names = Counter(node.name for body in bodies for node in body if isinstance(node, ast.ClassDef))
    assert [name for name, count in names.items() if count > 1] == []


def test_the_rules_and_the_coach_hold_no_sentence():
    def texts(path):
        found = list(nodes(path))
        docstrings = {id(node.value) for node in found if isinstance(node, ast.Expr)}
        constants = (
            it for it in found if isinstance(it, ast.Constant) and id(it) not in docstrings
        )
        return [constant.value for constant in constants if isinstance(constant.value, str)]

    paths = [path for layer, path in modules_by_layer() if layer in ("play", "coach")]
    phrases = {text for path in paths for text in texts(path) if re.search(r"\w \w", text)}
    assert phrases - {*(verdict.value for verdict in Verdict), *SCORINGS} == set()


def test_no_assertion_hides_several_conditions_in_a_tuple():
    bundled = [
        f"{path.name}:{node.lineno}"
        for path in (ROOT / "tests").rglob("*.py")
        for node in nodes(path)
        if isinstance(node, ast.Assert)
        and isinstance(node.test, ast.Compare)
        and isinstance(node.test.left, ast.Tuple)
        and isinstance(node.test.ops[0], ast.Eq)
    ]
    assert bundled == []
