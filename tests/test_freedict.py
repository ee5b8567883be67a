"""Reading the senses out of a FreeDict entry."""

import pytest

from scripts.data.language_build.freedict import entry_senses


@pytest.mark.parametrize(
    ("entry", "senses"),
    [
        ("bank /baŋk/ <n>\nDamm\nanlagd vall\n", ["anlagd vall"]),
        ("bank /baŋk/ <n>\nDamm\n", []),
        ("bank <n>\n1. Damm\nvall\n2. Bank 2.\nkontor\n 3.\nlager\n", ["vall", "kontor", "lager"]),
        ("bank <n>\n1. sofá\n1. een meubel\n2. banco\n2. een zaak\n", ["een meubel", "een zaak"]),
        ("bank <n>\nbanco\n2. een zaak\n", ["een zaak"]),
        ("bank <n>\n1. sofá\n2. banco\n2. een zaak\n", []),
        ("bank <n>\nbank\n(bankowość) (potocznie) instytucja;\n", ["instytucja"]),
        ("bank <n>\nbanco\n}} sostantivo, istituto\n", ["istituto"]),
        ("bank <n>\nbanco\n}}\n", []),
        ("bank <n>\nBank\n1+2 anlagd vall\n", ["anlagd vall"]),
        ("bank <n>\nBank\n60 sekunder\n", ["60 sekunder"]),
        ("Bank /baŋk/ <pn>\nBank\nen stad\n", []),
        ("bank krwi /baŋk krfi/ <n>\nblood bank\nzakład\n", []),
    ],
)
def test_an_entry_gives_its_senses_and_never_a_translation(entry, senses):
    assert entry_senses(entry) == [("bank", sense) for sense in senses]
