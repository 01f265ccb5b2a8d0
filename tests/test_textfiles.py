import random
from pathlib import Path

import pytest

from jungle_motion.errors import UserError
from jungle_motion.textfiles import decode_log, parse_toml, read_text
from tests.systems import linux_only


def read_toml(path):
    return parse_toml(read_text(path), path)


TEXT = '# Léa’s\nname = "été"\nlines = """\na\nb"""\n'


@pytest.fixture
def path(tmp_path):
    return tmp_path / "mine.toml"


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
def test_any_editors_text_reads_the_same(path, encoding, newline):
    path.write_bytes(TEXT.replace("\n", newline).encode(encoding))
    assert read_text(path) == TEXT
    assert read_toml(path) == {"name": "été", "lines": "a\nb"}


@pytest.mark.parametrize(("name", "code_page"), [("Łukasz", "cp1250"), ("Léa", "cp1252")])
def test_a_code_page_is_never_guessed_for_a_name(path, name, code_page):
    path.write_bytes(f'[a]\r\nname = "{name}"'.encode(code_page))
    with pytest.raises(UserError, match="line 2: this is not UTF-8"):
        read_text(path)


@pytest.mark.parametrize("rows", [1, 300])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
@pytest.mark.parametrize("header", ["t;x;y;z", "t (µs);x;y;z", "t;Accélération x (m/s²);y;z"])
def test_a_log_reads_the_same_from_windows(header, encoding, rows):
    text = f"{header}\n" + "1\u00a0250;0,01;-0,02;9,81\n" * rows
    assert decode_log(text.replace("\n", "\r\n").encode(encoding)) == text


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a = 1\nb = \nc = 3", "line 2: this is not valid TOML"),
        ("a = 1\nb = [1,\n", "line 2: this is not valid TOML"),
        ('a = "b\nc = 3', "line 1: this is not valid TOML"),
        ("a = “b”", "line 1: this is not valid TOML .*'“'"),
        ("\na = 0,5", "line 2: this is not valid TOML"),
        ("a = True", "line 1: .*'T'"),
        ("a = true\na = false", 'line 2: .*"a" already exists'),
        ("```toml\na = 1\n```", "line 1: this is not valid TOML"),
        ("PK\x03\x04", "line 1: this is not valid TOML"),
        ("a = " + "[" * 5000, "line 1: .*nested"),
        ("a = " + "9" * 5000, "line 1: .*Invalid number"),
    ],
    ids=lambda text: ascii(text[:12]),
)
def test_a_fault_is_named_with_its_line(path, text, message):
    path.write_text(text, encoding="utf-8")
    with pytest.raises(UserError, match=f"mine.toml.*{message}"):
        read_toml(path)


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("absent", "no such file"),
        (".", "a folder"),
        pytest.param("/dev/zero", "1 MiB", marks=linux_only("a file with no end")),
    ],
)
def test_what_is_no_text_file(tmp_path, name, cause):
    with pytest.raises(UserError, match=cause):
        read_text(tmp_path / Path(name))


def test_fuzzing_ends_in_a_result_or_one_line(path):
    chance, refused = random.Random(3), 0
    for _ in range(500):
        data = bytearray(TEXT.encode(chance.choice(["utf-8", "utf-8-sig", "utf-16"])))
        at = chance.randrange(len(data))
        data[at : at + chance.randrange(3)] = chance.randbytes(chance.randrange(3))
        path.write_bytes(data)
        try:
            read_toml(path)
        except UserError as error:
            assert str(error).startswith(str(path))
            assert str(error).isprintable()
            refused += 1
    assert 100 < refused < 500
