"""The rules of the code itself."""

import ast
import sys
from graphlib import TopologicalSorter
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PACKAGE = ROOT / "boggle_tui"
LAYERS = [
    *("engine", "language", "play", "coach", "boards", "store", "session", "live"),
    *("sheet", "lines", "ui", "cli"),
]


def nodes(path):
    return ast.walk(ast.parse(path.read_text("utf-8")))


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


def test_only_the_ui_is_imported_late():
    late = [
        (path.name, node.module)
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
