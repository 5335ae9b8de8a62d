import gzip

import pytest


@pytest.mark.stateless
def test_a_large_reply_is_compressed_only_for_those_who_ask(client):
    plain = client.get("/api/v1/rulebooks/tmhs")
    squeezed = client.get("/api/v1/rulebooks/tmhs", headers={"Accept-Encoding": "gzip"})
    assert (plain.content_encoding, squeezed.content_encoding) == (None, "gzip")
    assert gzip.decompress(squeezed.data) == plain.data
    assert len(squeezed.data) < len(plain.data) / 3
