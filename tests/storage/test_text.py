"""Bytes into text, which every file and pipe goes through."""

import subprocess
import sys

import pytest

from game.storage.text import ENCODINGS, StorageError, decoded, read_text


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("text", ["My name is René", '{"name": "Zoë", "stakes": "€5"}\r\n'])
def test_a_file_reads_the_same_in_every_encoding(tmp_path, encoding, text):
    (path := tmp_path / "file").write_bytes(text.encode(encoding))
    assert read_text(path, 1000) == text.replace("\r", "")


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_the_first_accent_may_come_late(encoding):
    blocks = [b"plain\r" * 50_000, b"\n", b"plain\n" * 50_000 + "José\r".encode(encoding)]
    assert "".join(decoded(blocks)) == "plain\n" * 100_000 + "José\n"


def test_a_picture_is_not_text():
    with pytest.raises(StorageError, match="not a text file"):
        list(decoded([b"\x89PNG\r\n\x1a\n" + bytes(range(256))]))


def test_plain_ascii_does_not_load_the_detector():
    code = "import sys, game.storage.text as t; list(t.decoded([b'{}'])); print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "game.storage.text" in modules and "chardet" not in modules
