"""The upload and the download of a club's rules, for the API and the desk."""

from io import BytesIO

from flask import Response, request, send_file
from werkzeug.utils import secure_filename

from umpire.fields.inputs import InputError
from umpire.house_rules.file import decode
from umpire.store.house_rules import RulesFile

MEDIA_TYPE = "application/toml"


def uploaded_rules() -> str:
    if "file" not in request.files:
        raise InputError("file", "is required, as a file in a multipart form")
    return decode(request.files["file"].stream.read())


def rules_download(file: RulesFile) -> Response:
    name = f"{secure_filename(file.name)[:60] or 'house-rules'}.toml"
    content = BytesIO(file.text.encode())
    return send_file(content, f"{MEDIA_TYPE}; charset=utf-8", as_attachment=True, download_name=name, conditional=False)
