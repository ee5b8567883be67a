import io
import os
import sys

import pytest

from boggle_tui.engine.errors import InputError
from boggle_tui.engine.reading.decoding import text_stream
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


@pytest.fixture
def read(tmp_path, notes):
    def read(content, **options):
        (tmp_path / "f").write_bytes(content)
        return read_text(tmp_path / "f", 1, warn=notes.append, **options)

    return read


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_encodings_and_line_ends(read, notes, encoding, end):
    assert read(f"café{end}{end}œuf’s{end}é".encode(encoding)) == "café\n\nœuf’s\né"
    assert len(notes) == (encoding == "cp1252")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_bytes_that_arrive_one_by_one(feed, notes, encoding):
    content = "café thé\r\n\r\nété".encode(encoding)
    feed(bytes([byte]) for byte in content)
    assert read_text("-", 1, warn=notes.append) == "café thé\n\nété"
    feed([content[:7], *(bytes([byte]) for byte in content[7:])])
    assert list(stream_lines("-", warn=notes.append)) == [(1, "café thé"), (2, ""), (3, "été")]


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
@pytest.mark.parametrize("start", ["BMW", "MZA", "OTTO", "ID3"])
def test_text_that_starts_like_a_picture_or_a_program(read, start, encoding):
    assert read(f"{start}\nCAFÉ".encode(encoding)) == f"{start}\nCAFÉ"


def test_a_dos_end_of_file_mark_is_dropped(read):
    assert read("café\r\n\x1a".encode()) == "café\n"


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_a_first_accent_far_into_a_file(read, tmp_path, notes, encoding):
    lines = ["cat" * 100] * 1000 + ["NIÑO"]
    assert read("\n".join(lines).encode(encoding)).endswith("NIÑO")
    assert list(stream_lines(tmp_path / "f", warn=notes.append))[-1] == (1001, "NIÑO")


def test_a_line_is_handed_over_before_the_next_is_read(feed):
    waiting = iter([b"one\n", b"two\n"])
    feed(waiting)
    assert next(stream_lines("-")) == (1, "one")
    assert list(waiting) == [b"two\n"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_text_stream_waits_for_its_first_chunk_only(encoding):
    waiting = iter(["año\r\n".encode(encoding), b"later"])
    assert text_stream(io.BufferedReader(Pipe(waiting))).readline() == "año\n"
    assert list(waiting) == [b"later"]


def test_a_text_stream_that_starts_in_ascii_goes_on_in_utf8_and_never_fails():
    pipe = Pipe([b"cat\n", "año\n".encode(), b"a\xf1o\n"])
    assert list(text_stream(io.BufferedReader(pipe))) == ["cat\n", "año\n", "a\ufffdo\n"]


def test_a_pipe_that_changes_its_encoding_is_refused(feed):
    feed([b"cat\n", b"a\xf1o\n"])
    with pytest.raises(InputError, match="standard input: not text in one encoding"):
        list(stream_lines("-"))


def test_endless_input_is_refused(feed):
    feed(iter(lambda: b"y\n" * 4000, None))
    with pytest.raises(InputError, match="standard input: larger than the limit of 1 MB"):
        read_text("-", 1)
    feed(iter(lambda: b"y" * 8000, None))
    with pytest.raises(InputError, match="line 1 is longer than the limit"):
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
        (b"cat\x81\x8d\n", "save it as UTF-8"),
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


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no /dev/fd")
def test_process_substitution():
    reader, writer = os.pipe()
    os.write(writer, b"cat\n")
    os.close(writer)
    assert read_text(f"/dev/fd/{reader}", 1) == "cat\n"
    os.close(reader)


def test_a_note_with_no_listener_is_a_warning():
    with pytest.warns(UserWarning, match=r"skipped \\x1b"):
        tell(None, "skipped \x1b")


@pytest.mark.parametrize(
    ("text", "code_page"),
    [
        *((it, "Windows-1251") for it in ["кот\nдом", "ёж\nон\n", "А;О;Е\nР;С;В", "кот;cat"]),
        *((it, "Windows-1252") for it in ["à\nçà\nété\ncréé", "ää\nyö\nþýða", "Å;Ä;Ö;A;E;Ü"]),
        *((it, "Windows-1252") for it in ["cat\ndog\nåäö", "häst\nÅÄÖåäö", "NIÑO"]),
        ("żółw\nłąka", "Windows-1250"),
        ("kız\nİş", "Windows-1254"),
    ],
)
def test_an_old_code_page_is_read_with_one_note_that_names_it(read, notes, text, code_page):
    assert read(text.encode(code_page), code_page=code_page) == text
    [note] = notes
    assert f"f: read in {code_page}, the code page that --lang chooses" in note
