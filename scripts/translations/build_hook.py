"""The step of `pip install` that compiles the catalogues. pyproject.toml names it."""

from pathlib import Path
from runpy import run_path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class CompileCatalogues(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        # The project is not on the import path while it is being built.
        run_path(str(Path(__file__).with_name("compiling.py")))["compile_changed"]()
