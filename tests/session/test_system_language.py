import plistlib
import sys

import pytest

from boggle_tui.session.system_language import screen_code, system_language


@pytest.fixture(autouse=True)
def _no_locale(monkeypatch, tmp_path):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("HOME", str(tmp_path))


@pytest.mark.parametrize(
    ("variables", "code"),
    [
        ({"LANG": "de_AT.UTF-8"}, "de"),
        ({"LANG": "pt_BR.UTF-8"}, "pt-BR"),
        ({"LANG": "pt_PT@euro"}, "pt"),
        ({"LANG": "en_GB.UTF-8"}, "en-GB"),
        ({"LANG": "ja_JP.UTF-8"}, "en"),
        ({"LANG": "C.UTF-8"}, "en"),
        ({"LANG": "../de"}, "en"),
        ({"LANG": "de_DE", "LC_ALL": "C"}, "en"),
        ({"LANG": "de_DE", "LC_MESSAGES": "tr_TR"}, "tr"),
        ({"LANG": "de_DE", "LANGUAGE": "be:uk:ru"}, "uk"),
        ({"LANG": "fr_CA", "LANGUAGE": ""}, "fr"),
    ],
)
def test_the_locale_variables_name_the_language(monkeypatch, variables, code):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert system_language() == code


@pytest.mark.skipif(sys.platform == "win32", reason="Windows is asked in another way")
@pytest.mark.parametrize(
    ("content", "code"),
    [
        (plistlib.dumps({"AppleLanguages": ["ca-ES", "es-ES"]}, fmt=plistlib.FMT_BINARY), "es"),
        (plistlib.dumps({"AppleLanguages": ["pt-BR"]}), "pt-BR"),
        (plistlib.dumps({}), "en"),
        (b"damaged", "en"),
    ],
    ids=["binary", "xml", "no languages", "damaged"],
)
def test_a_mac_without_the_variables_has_its_preferences_read(tmp_path, content, code):
    (folder := tmp_path / "Library" / "Preferences").mkdir(parents=True)
    (folder / ".GlobalPreferences.plist").write_bytes(content)
    assert system_language() == code


@pytest.mark.skipif(sys.platform != "win32", reason="needs Windows")
def test_windows_is_asked_for_its_display_language(monkeypatch):
    monkeypatch.setattr("ctypes.windll.kernel32.GetUserDefaultUILanguage", lambda: 0x0419)
    assert system_language() == "ru"


def test_a_chosen_language_comes_before_the_systems(monkeypatch):
    monkeypatch.setenv("LANG", "fr_FR.UTF-8")
    assert [screen_code(it) for it in ("system", "de", "en-GB")] == ["fr", "de", "en"]
