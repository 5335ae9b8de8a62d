"""Compresses the API's large replies. A phone's first sync may cross a poor hotspot, with no proxy to do it."""

import gzip

from flask import Response, request

_WORTH_IT_BYTES = 2_048


def compress(response: Response) -> Response:
    large = (response.content_length or 0) > _WORTH_IT_BYTES
    if large and response.mimetype == "application/json" and not response.content_encoding:
        response.vary.add("Accept-Encoding")
        if request.accept_encodings["gzip"]:
            response.set_data(gzip.compress(response.get_data(), compresslevel=1))
            response.content_encoding = "gzip"
    return response
