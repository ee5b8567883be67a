from scripts.data.language_build.kept_families import kept_families
from scripts.data.language_build.packages import Packages
from scripts.data.language_build.source import NEVER, Family, lone


def test_families_are_made_once_and_come_back_whole(tmp_path):
    families = [lone("ışık"), Family("kot", frozenset({"kot", "koty"}), NEVER, by_frequency=True)]
    assert kept_families(Packages(tmp_path), lambda: families) == families
    assert kept_families(Packages(tmp_path), lambda: [lone("other")]) == families
