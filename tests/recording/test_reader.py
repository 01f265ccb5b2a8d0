import gzip
import json
import os
import random
import re
import tracemalloc
from collections import deque

import pytest

from jungle_motion.errors import UserError
from jungle_motion.recording import unpacking
from jungle_motion.recording.format import LARGEST, LONGEST_LINE
from jungle_motion.recording.reader import Recording
from tests.recording.games import CALLS, RECORDS, SETUP, change_header, record, sample, text_of
from tests.systems import linux_only


@pytest.fixture
def path(tmp_path):
    return record(tmp_path / "game.jsonl.gz")


@pytest.fixture
def text(path):
    return text_of(path)


def refusal(path, data=None):
    if data is not None:
        path.write_bytes(data)
    with pytest.raises(UserError) as caught:
        deque(Recording(path).records(), 0)
    message = str(caught.value)
    assert message.startswith(str(path))
    assert message.isprintable()
    return message


def reformatted(text):
    lines = (json.dumps(json.loads(line), sort_keys=True) for line in text.splitlines())
    return "".join(f"  {line} \n" for line in lines).encode()


RESAVINGS = {
    "gunzipped": str.encode,
    "gzipped again": lambda text: gzip.compress(text.encode()),
    "a member a line": lambda text: b"".join(map(gzip.compress, text.encode().splitlines(True))),
    "BOM and CRLF": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "PowerShell": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "no last newline": lambda text: text.rstrip().encode(),
    "blank lines": lambda text: ("\n" + text.replace("\n", "\n \n")).encode(),
    "reformatted": reformatted,
}


@pytest.mark.parametrize("block", [7, unpacking.BLOCK])
@pytest.mark.parametrize("resave", RESAVINGS.values(), ids=RESAVINGS)
def test_a_resaved_recording_reads_the_same(path, text, resave, block, monkeypatch):
    monkeypatch.setattr(unpacking, "BLOCK", block)
    path.write_bytes(resave(text))
    game = Recording(path)
    assert (game.setup, game.has_end_mark()) == (SETUP, True)
    for read, expected in ((game.records, RECORDS), (game.calls, CALLS)):
        assert list(read()) == expected
        assert (game.finished, game.cut_short) == (True, False)


@pytest.mark.parametrize("padding", [0, 4096], ids=["kill", "power cut"])
def test_a_file_cut_anywhere_reads_up_to_there(path, padding):
    data = record(path, end=None).read_bytes()
    counts = []
    for size in range(data.index(b"\0\0\xff\xff") + 4, len(data) - 4, 2):
        path.write_bytes(data[:size] + bytes(padding))
        game = Recording(path)
        found = list(game.records())
        assert found == RECORDS[: len(found)]
        assert (game.finished, game.cut_short) == (False, True)
        counts.append(len(found))
    assert counts == sorted(counts)
    assert (counts[0], counts[-1]) == (0, len(RECORDS))


def test_a_plain_file_cut_inside_a_line(path, text):
    path.write_text(text[: text.index('"lost"')], encoding="utf-8")
    game = Recording(path)
    assert list(game.records()) == RECORDS[:9]
    assert (game.finished, game.cut_short) == (False, True)


@pytest.mark.parametrize(
    ("good", "bad", "line", "cause"),
    [
        ('"version":3', '"version":4', 1, "newer Jungle Motion (format 4"),
        ('"version":3', '"version":0', 1, "`version` is 0"),
        ('"pace":0.7', '"pace":NaN', 1, "NaN"),
        ('"pace":0.7', '"pace":1e9', 1, "`pace` is"),
        ('"threshold":1.5', '"threshold":0', 1, "`threshold` is 0"),
        ('"packs":["base"]', '"packs":[]', 1, "at least one pack"),
        ('"staged":[]', '"staged":["x","y"]', 1, "cannot be dealt"),
        ('"pot":""', '"pot":"99y"', 1, "unknown card '99y'"),
        ('"draw":[', '"draw":["in",', 1, "`deal` is not for 2 seats"),
        ('{"format"', '{\n"format"', 1, "one record on each line"),
        ('"history":[]', '"history":[{"call":"reveal","t":1,"hand":2}]', 1, "`hand` is 2"),
        ('["tick",1.0]', '["tick",-0.5]', 7, "time runs backwards, from 0.0 s to -0.5 s"),
        ('["tick",1.0]', '["tick",Infinity]', 7, "infinite"),
        ('["tick",1.0]', '["tick",1e999]', 7, "out of range"),
        ('["tick",1.0]', '["tick",1e30]', 7, "`t` is"),
        ('["tick",1.0]', '["tock",1.0]', 7, "tock"),
        ('["tick",1.0]', "hello", 7, "malformed"),
        ('"sample",1.02', '"sample",0.015', 9, "time runs backwards"),
        ("9,8,7", "9,2147483648,7", 9, "`y` is 2147483648"),
        ("9,8,7", "9,8,-2147483648", 9, "`z` is -2147483648"),
        ('"losers":[1]', '"losers":[-1]', 10, "`hand` is -1"),
        ('{"hand":1,"onset"', '{"hand":8,"onset"', 10, "`hand` is 8"),
        ('"gifts":[[1', '"gifts":[[5', 10, "`hand` is 5"),
        ('"seated",3.0,0', '"seated",3.0,2', 13, "`hand` is 2"),
        ('{"end":5.0}', '{"end":5.0}\n["sample",6,"remote",1,1,1]', 19, "after the end"),
    ],
)
def test_a_fault_is_named_with_its_line(path, text, good, bad, line, cause):
    assert good in text
    message = refusal(path, gzip.compress(text.replace(good, bad).encode()))
    assert f", line {line}: " in message
    assert cause in message


@pytest.mark.parametrize("read", [Recording.records, Recording.calls])
def test_lines_are_counted_through_a_long_file(path, read):
    text = text_of(record(path, [*map(sample, range(9000)), CALLS[0]]))
    path.write_text(text.replace('"reveal"', '"revel"'))
    with pytest.raises(UserError, match="line 9002: "):
        deque(read(Recording(path)), 0)


def test_a_newer_version_is_named_whatever_else_changed(path):
    assert "newer" in refusal(change_header(path, version=3, setup="elsewhere"))


@pytest.mark.parametrize(
    "data",
    [b"t,x,y,z\n0,0,0,1\n", b"\x89PNG\r\n\x1a\n\0\0", b"{}", gzip.compress(b"a diary\n", mtime=0)],
)
def test_the_wrong_kind_of_file(path, data):
    assert "not a Jungle Motion recording" in refusal(path, data)


@linux_only("a named pipe")
def test_a_pipe_is_refused(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    assert "pipe" in refusal(tmp_path / "pipe")


def test_what_is_no_file_to_read(path, tmp_path):
    assert "no such file" in refusal(tmp_path / "absent")
    assert "a folder" in refusal(tmp_path)
    assert "empty" in refusal(path, b"")


@pytest.mark.parametrize("size", [10, 60, 200])
def test_a_file_that_is_cut_in_its_header(path, size):
    assert "stops before its game begins" in refusal(path, record(path).read_bytes()[:size])


def test_damaged_compression_is_not_taken_for_a_cut(path):
    data = bytearray(record(path, end=None).read_bytes())
    data[-6] ^= 1  # in the checksum
    assert "damaged" in refusal(path, data)


def test_the_limits(path, text, monkeypatch):
    header = text.partition("\n")[0].encode() + b"\n"
    assert "line 2: this line is longer" in refusal(path, header + b"[" * (LONGEST_LINE + 1))
    assert "100 times" in refusal(path, gzip.compress(header) + gzip.compress(b"\n" * 2**20) * 999)
    crowd = b"".join(b'["sample",0,"%d",0,0,0]\n' % n for n in range(1001))
    assert "`controllers` is 1001" in refusal(path, header + crowd)
    os.truncate(path, LARGEST + 1)  # sparse
    assert "limit of 4 GiB" in refusal(path)
    monkeypatch.setattr(unpacking, "LARGEST", len(text) - 1)
    assert "larger than the limit" in refusal(path, gzip.compress(text.encode()))


def test_records_are_streamed(path):
    def peak(length):
        game = Recording(record(path, map(sample, range(length))))
        tracemalloc.start()
        deque(game.records(), 0)
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return most

    assert peak(30_000) < 1.5 * peak(6000)


ODD_VALUES = [b"null", b"-1", b"1e308", b"9" * 5000, b'"\\n"', b'"\xff"', b"[]", b"{}", b"[" * 5000]


def mangled(data, chance):
    at = chance.randrange(len(data))
    match chance.randrange(4):
        case 0:
            return data[:at] + chance.randbytes(1) + data[at + 1 :]
        case 1:
            return data[:at] + data[at + chance.randrange(40) :]
        case 2:
            return data[:at] + data[chance.randrange(len(data)) :]
    value = chance.choice(list(re.finditer(rb'"[^"]*"|[\w.]+', data)))
    return data[: value.start()] + chance.choice(ODD_VALUES) + data[value.end() :]


@pytest.mark.parametrize("read", [Recording.records, Recording.calls])
def test_fuzzing_ends_in_a_result_or_one_line(path, text, read):
    chance, originals, refused = random.Random(7), [text.encode()] * 3 + [path.read_bytes()], 0
    for _ in range(400):
        path.write_bytes(mangled(chance.choice(originals), chance))
        try:
            deque(read(Recording(path)), 0)
        except UserError as error:
            assert str(error).startswith(str(path))
            assert str(error).isprintable()
            assert len(str(error)) < len(str(path)) + 300
            refused += 1
    assert 200 < refused < 400
