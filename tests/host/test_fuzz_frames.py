"""Both ends of the protocol against seeded nonsense."""

import json
import random
import tracemalloc
from binascii import b2a_base64, crc32

import pytest

from support import logs
from support.frames import WORDS, answer, requests
from support.fuzzing import spoiled, twisted
from support.wire import Wire, marked_synced, on_flash, put_on_flash
from tallybox_device.serial import frames
from tallybox_engine.log.record import unseal
from tallybox_host.link.protocol import DeviceRefusal
from tallybox_host.problem import Problem

ENDS = [(frames.REQUEST, frames.LONGEST_REQUEST), (frames.REPLY, frames.LONGEST_REPLY)]


@pytest.mark.parametrize(("mark", "longest"), ENDS)
def test_a_reader_passes_no_spoiled_frame_and_misses_no_whole_one(mark, longest):
    rng, reader = random.Random(1), frames.FrameReader(mark, longest)
    for sequence in range(0, 3000, 2):
        text = b2a_base64(rng.randbytes(rng.randrange(100)), newline=False)
        data = spoiled(rng, frames.encode(mark, sequence, text))
        data += frames.encode(mark, sequence + 1, text).replace(b"\n", rng.choice([b"\n", b"\r\n"]))
        step = rng.choice((1, 7, 32, 5000))
        got = [one for at in range(0, len(data), step) for one in reader.feed(data[at : at + step])]
        assert got.pop() == (sequence + 1, text)
        assert set(got) <= {(sequence, text)}


@pytest.mark.parametrize(("mark", "longest"), ENDS)
def test_a_frame_past_the_limit_is_refused_in_bounded_memory(mark, longest):
    reader = frames.FrameReader(mark, longest)
    most = b"x" * (longest - len(frames.encode(mark, 1, b"")))
    assert reader.feed(frames.encode(mark, 1, most)) == [(1, most)]
    assert reader.feed(frames.encode(mark, 1, most + b"x")) == []
    tracemalloc.start()
    for _ in range(5000):
        assert not reader.feed(mark + b"1 " + b"x" * 200)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 6 * longest + 3000


def test_the_device_answers_any_request_once_and_touches_no_file(device, tmp_path):
    put_on_flash(device, logs.duel())
    before = {path: path.is_file() and path.read_bytes() for path in tmp_path.rglob("*")}
    replies = [answer(device, text) for text in requests(random.Random(1), 4000)]
    assert {reply[:2] for reply in replies} == {b"ok", b"no"}
    assert {b"no verb", b"no request", b"no game", b"no document"} < set(replies)
    assert not device.probe("crashes")
    assert {path: path.is_file() and path.read_bytes() for path in tmp_path.rglob("*")} == before


def test_no_document_that_the_device_accepts_stops_it_from_starting(device, player):
    rng, link = random.Random(1), Wire(device).link()
    documents = {
        "settings": link.get("settings"),
        "people": [["Ann", "Ann"], ["Bo", "Bo"]],
        "own1": {"title": "Mine", "shown": "Mine"},
    }
    outcomes = set()
    for _ in range(150):
        name = rng.choice(list(documents))
        value = twisted(rng, documents[name])
        try:
            link.put(name, value)
            outcomes.add((name, True))
            player.cut()
            player.press("up", "down")
        except DeviceRefusal:
            outcomes.add((name, False))
    assert len(outcomes) == 6


@pytest.mark.parametrize("text", [b"[" * 6000, b"\xff\xfe", b"1e999", b""])
def test_documents_that_json_itself_stumbles_over(device, player, text):
    for at in range(0, len(text), 120):
        piece = b2a_base64(text[at : at + 120], newline=False)
        assert answer(device, b"put %d %s" % (at, piece)) == b"ok "
    assert answer(device, b"commit own1 %08x" % crc32(text)) == b"no request"
    player.cut()


def test_an_upload_past_the_limit_is_refused_at_once(device):
    piece = b2a_base64(bytes(120), newline=False)
    replies = [answer(device, b"put %d %s" % (at, piece)) for at in range(0, 6240, 120)]
    assert replies == [b"ok "] * 51 + [b"no large"]


class Liar(Wire):
    """Seals nonsense in place of some of the device's replies."""

    def __init__(self, device, rng):
        super().__init__(device)
        self.rng = rng

    def write(self, data):
        ((sequence, text),) = frames.FrameReader(frames.REQUEST, 192).feed(data) or [(0, b"")]
        reply, rng = answer(self.device, text), self.rng
        if rng.random() < 0.15:
            words = reply.split(b" ")
            words[rng.randrange(len(words))] = rng.choice(WORDS).encode()
            facts = twisted(rng, json.loads(reply[3:])) if text == b"hello" else ""
            lies = [b" ".join(words), spoiled(rng, reply), b"ok " + json.dumps(facts).encode()]
            reply = rng.choice(lies)
        self.to_pc += frames.encode(frames.REPLY, sequence, reply)

    def turn(self):
        self.ms += 100


def test_the_pc_meets_any_reply_with_a_result_or_a_message(device, archive):
    archive.db.execute("PRAGMA synchronous = OFF")
    path, rng, failures = put_on_flash(device, logs.duel()), random.Random(1), 0
    for _ in range(300):
        archive.db.executescript("DELETE FROM logs; DELETE FROM games")
        next(path.parent.iterdir()).rename(path)
        device.app.logs.changes += 1
        try:
            Liar(device, rng).sync(archive)
            Liar(device, rng).link().get("settings")
        except Problem as problem:
            failures += 1
            assert 1 <= len(str(problem).splitlines()) <= 2
        for id in marked_synced(device):
            assert on_flash(device)[id] in archive.logs.held(id)
    assert 30 < failures < 270


def test_the_example_in_the_manual_is_sealed_rightly(request):
    page = (request.config.rootpath / "docs" / "protocol.md").read_text("utf-8")
    lines = [line.strip().encode() for line in page.splitlines() if line.startswith("    #1")]
    lines = [line for line in lines if b"<" not in line]
    assert len(lines) > 5 and all(map(unseal, lines))
