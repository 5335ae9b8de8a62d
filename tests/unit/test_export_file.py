import io
import json
import tracemalloc
from codecs import BOM_UTF8

import pytest

from umpire.fields.inputs import InputError
from umpire.services.export_file import read_export, write_export
from umpire.services.signing import digest

CONTENT = {
    "event": {"name": 'Zoë’s "day" 🪖\n', "b": 1.5, "a": [], "whole": 3.0, "none": None},
    "records": [{"mac": "00", "body": json.dumps({"n": n})} for n in range(1_001)],
    "members": [],
}


def written(content):
    file = io.BytesIO()
    write_export(file, content)
    return file.getvalue()


def read(data):
    content = read_export(io.BytesIO(data))
    return {**content, "records": list(content["records"])}


def test_the_checksum_is_that_of_the_whole_content_and_keys_keep_their_order():
    export = json.loads(written({**CONTENT, "records": iter(CONTENT["records"])}))
    assert export == {"format": "umpire-event", "version": 1, "sha256": digest(CONTENT), "content": CONTENT}
    assert list(export["content"]["event"]) == list(CONTENT["event"])


def test_a_file_that_an_editor_has_saved_again_reads_the_same():
    export = json.loads(written(CONTENT))
    assert read(BOM_UTF8 + json.dumps(export, indent=2, ensure_ascii=False, sort_keys=True).encode()) == CONTENT


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: data[:-300], "cut short"),
        (lambda data: data.replace(b"1000", b"1001"), "damaged"),
        (lambda data: data.replace(b'"members"', b'"\xff"'), "cut short"),
        (lambda data: data.replace(b'"version": 1', b'"version": 2'), "newer release"),
        (lambda _: b'"umpire-event"', "not an event"),
    ],
)
def test_a_spoilt_file_is_refused_with_its_cause(spoil, cause):
    with pytest.raises(InputError, match=cause):
        read(spoil(written(CONTENT)))


def test_reading_holds_only_a_part_of_the_log():
    file = io.BytesIO(written({"records": ({"body": "x" * 1_000} for _ in range(10_000))}))
    tracemalloc.start()
    count = sum(1 for _ in read_export(file)["records"])
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert count == 10_000
    assert peak < file.seek(0, 2) / 2
