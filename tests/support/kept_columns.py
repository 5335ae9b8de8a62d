"""A sign-up list with a check, an emergency contact and a note. Each kind of column holds a marker to search for."""

import io
import json

import requests

from tests.service import Weekend

SIGN_UPS = """Number,Name,Side,Unit,Balance due,Waiver,Emergency contact,Remarks
7,Tom Hale,allied,2/506 PIR,0,Signed,May Kinsman 0170 555 1234,
8,René Moreau,allied,2/506 PIR,owes Zlotys,No,<b>Jo</b> Kinsman +44 20 7946 0000,Brings Marmalade
101,Jürgen Weiß,axis,3./916,0,No,,
"""
KEEP = {"Balance due": "check", "Waiver": "check", "Emergency contact": "contact", "Remarks": "note"}
MARKERS = {"check": "Zlotys", "contact": "Kinsman", "note": "Marmalade"}


def import_list(weekend, content=SIGN_UPS, **corrections):
    """The corrections go as a form field, which `Api` cannot send."""
    api, form = weekend.api, {"corrections": json.dumps(corrections)}
    url, headers = f"/api/v1{weekend.path}/roster", {"Authorization": f"Bearer {api.token}"}
    if isinstance(api.client, str):
        reply = requests.post(api.client + url, form, files={"file": content}, headers=headers, timeout=120).json()
    else:
        reply = api.client.post(
            url, data={**form, "file": (io.BytesIO(content.encode()), "a.csv")}, headers=headers
        ).json
    assert reply["problems"] == []
    weekend.tags = {person["name"]: person["tag"] for person in reply["participants"]}


def weekend_with_columns(api, content=SIGN_UPS, headings=KEEP):
    weekend = Weekend(api, roster=None)
    import_list(weekend, content, headings=headings)
    return weekend
