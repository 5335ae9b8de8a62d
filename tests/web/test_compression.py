import gzip

import pytest


@pytest.mark.stateless
def test_a_large_reply_is_compressed_only_for_those_who_ask(client):
    plain = client.get("/api/v1/rulebooks/tmhs")
    squeezed = client.get("/api/v1/rulebooks/tmhs", headers={"Accept-Encoding": "gzip"})
    assert (plain.content_encoding, squeezed.content_encoding) == (None, "gzip")
    assert gzip.decompress(squeezed.data) == plain.data
    assert len(squeezed.data) < len(plain.data) / 3


@pytest.mark.parametrize(
    ("path", "accepted"),
    [("/desk/sign-in?code=" + "x" * 3_000, "gzip"), ("/healthz", "gzip"), ("/api/v1/rulebooks/tmhs", "br, gzip;q=0")],
    ids=["a page with a secret", "a small reply", "gzip refused"],
)
def test_other_replies_are_not_compressed(client, path, accepted):
    reply = client.get(path, headers={"Accept-Encoding": accepted})
    assert (reply.status_code, reply.content_encoding) == (200, None)
