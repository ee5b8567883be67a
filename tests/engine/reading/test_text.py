import io
import os
import sys

import pytest

from boggle_tui.engine.errors import InputError
from boggle_tui.engine.reading.text import read_text, stream_lines, tell


class Pipe(io.RawIOBase):
    """Hands over one chunk at each read."""

    def __init__(self, chunks):
        self.chunks = iter(chunks)

    def readable(self):
        return True

    def readinto(self, buffer):
        chunk = next(self.chunks, b"")
        buffer[: len(chunk)] = chunk
        return len(chunk)


@pytest.fixture
def feed(monkeypatch):
    return lambda chunks: monkeypatch.setattr(
        sys, "stdin", io.TextIOWrapper(io.BufferedReader(Pipe(chunks)))
    )


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_encodings_and_line_ends(tmp_path, encoding, end):
    (tmp_path / "f").write_bytes(f"café{end}{end}œuf’s{end}é".encode(encoding))
    assert read_text(tmp_path / "f", 1) == "café\n\nœuf’s\né"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_bytes_that_arrive_one_by_one(feed, encoding):
    feed(bytes([byte]) for byte in "café\r\n\r\nthé".encode(encoding))
    assert list(stream_lines("-")) == [(1, "café"), (2, ""), (3, "thé")]


def test_two_files_joined(tmp_path):
    (tmp_path / "f").write_bytes("thé\n".encode("cp1252") + "café\n".encode("utf-8-sig"))
    assert read_text(tmp_path / "f", 1) == "thé\ncafé\n"


@pytest.mark.parametrize("end", [b"\n", b"\r"])
def test_a_line_is_handed_over_before_the_next_is_read(feed, end):
    waiting = iter([b"one" + end, b"two" + end])
    feed(waiting)
    assert next(stream_lines("-")) == (1, "one")
    assert list(waiting) == [b"two" + end]


def test_endless_input_is_refused(feed):
    feed(iter(lambda: b"y\n" * 4000, None))
    with pytest.raises(InputError, match="standard input: larger than the limit of 1 MB"):
        read_text("-", 1)
    feed(iter(lambda: b"y" * 8000, None))
    with pytest.raises(InputError, match="line 1: longer than the limit"):
        next(stream_lines("-"))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"\x7fELF\x02\x01\0\0", "binary"),
        (bytes(100), "binary"),
        (b"PK\x03\x04", "spreadsheet"),
        (b"{\\rtf1 cat", "rich text"),
        (b"\xef\xbb\xbf\n <!doctype html>", "web page"),
        (b"<!-- saved -->\n<HTML>", "web page"),
        ("<ul><li>cat</li></ul>".encode("utf-16"), "web page"),
        ("привет\n".encode("cp1251"), "save it as UTF-8"),
    ],
)
def test_other_formats_are_named(tmp_path, content, cause):
    (tmp_path / "f").write_bytes(content)
    with pytest.raises(InputError, match=f"f: .*{cause}"):
        read_text(tmp_path / "f", 1)


def test_paths(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("USERPROFILE", str(tmp_path))
    (tmp_path / "my words").write_text("cat")
    assert read_text("~/my words", 1) == "cat"
    with pytest.raises(InputError, match="a directory"):
        read_text(tmp_path, 1)
    with pytest.raises(InputError, match="absent: No such file"):
        read_text(tmp_path / "absent", 1)


@pytest.mark.skipif(not os.path.isdir("/dev/fd"), reason="needs /dev/fd")
def test_process_substitution():
    reader, writer = os.pipe()
    os.write(writer, b"cat\n")
    os.close(writer)
    assert read_text(f"/dev/fd/{reader}", 1) == "cat\n"
    os.close(reader)


def test_a_note_with_no_listener_is_a_warning():
    with pytest.warns(UserWarning, match=r"skipped \\x1b"):
        tell(None, "skipped \x1b")


@pytest.mark.parametrize("text", ["кот\nдом", "ёж\nон\n", "А;О;Е\nР;С;В", "кот;cat\nдом;house"])
def test_short_cyrillic_words_in_an_old_code_page(tmp_path, text):
    (tmp_path / "f").write_bytes(text.encode("cp1251"))
    with pytest.raises(InputError, match=r"Windows-1251.*save it as UTF-8"):
        read_text(tmp_path / "f", 1)


@pytest.mark.parametrize(
    "text", ["à\nçà\nété\ncréé", "ää\nyö\nþýða", "Å;Ä;Ö;A;E;Ü", "cat\ndog\nåäö", "häst\nÅÄÖåäö"]
)
def test_many_accents_are_still_windows_1252(tmp_path, text):
    (tmp_path / "f").write_bytes(text.encode("cp1252"))
    assert read_text(tmp_path / "f", 1) == text
