import json

from tests.service import Weekend, action
from tests.support.signing_phone import SigningPhone


def test_a_record_comes_down_exactly_as_it_was_signed(weekend):
    marshal, referee = SigningPhone(weekend, "marshal", "allied"), SigningPhone(weekend, "referee")
    record = marshal.sign("arrived", "~1a2b", label="Zoë", ccp="allied")
    assert marshal.upload(record, record) == ["accepted", "duplicate"]
    page = referee.download()
    assert page["records"] == [record]
    assert referee.download(page["cursor"])["records"] == []


def test_a_record_keeps_its_authors_rights_whoever_carries_it(weekend):
    medic, referee = SigningPhone(weekend, "medic"), SigningPhone(weekend, "referee")
    assert medic.upload(referee.sign("ejected", "#7", scope="day", scenario=None)) == ["accepted"]
    assert referee.upload(medic.sign("ejected", "#8", scope="day", scenario=None)) == ["beyond_role"]


def test_a_marshal_records_at_his_own_ccp_and_overrides_nothing(weekend):
    marshal = SigningPhone(weekend, "marshal", "allied")
    records = [marshal.sign("arrived", "#7", ccp="axis"), marshal.sign("sent_out", "#7", override="I say so")]
    assert marshal.upload(*records) == ["beyond_role", "beyond_role"]


def test_an_altered_record_does_not_shadow_the_real_one(weekend):
    marshal = SigningPhone(weekend, "marshal", "allied")
    real = marshal.sign("arrived", "#7", ccp="allied")
    altered = {**real, "body": real["body"].replace("#7", "#8")}
    assert marshal.upload(altered, real) == ["bad_signature", "accepted"]


def test_a_record_of_another_event_is_refused(api, weekend):
    stranger = SigningPhone(Weekend(api), "referee")
    assert SigningPhone(weekend, "referee").upload(stranger.sign("paused")) == ["bad_signature"]


def test_rubbish_among_the_records_holds_up_nothing(weekend):
    referee = SigningPhone(weekend, "referee")
    rubbish = [7, {}, {"body": "{", "mac": "0"}, {"body": "[]", "mac": "0"}, {"body": '{"a":"\ud800"}', "mac": "é"}]
    results = referee.upload(*rubbish, referee.sign("paused", scenario="lost"), referee.sign("paused"))
    assert results == [*["malformed"] * 5, "unknown_scenario", "accepted"]


def test_what_the_desk_recorded_is_signed_so_a_phone_can_send_it_again(weekend):
    weekend.record(action("paused"))
    medic = SigningPhone(weekend, "medic")
    assert medic.upload(*medic.download()["records"]) == ["duplicate"]


def test_a_revoked_phones_records_wait_for_the_organiser(api, weekend):
    lost, referee = SigningPhone(weekend, "marshal", "allied"), SigningPhone(weekend, "referee")
    api.post(f"{weekend.path}/devices/revoke", {"device": lost.device})
    status, reply = lost.api.send("GET", f"{weekend.path}/records")
    assert (status, reply["code"]) == (401, "revoked")
    record = lost.sign("arrived", "#7", ccp="allied")
    assert referee.upload(record, record) == ["revoked", "revoked"]
    assert referee.download()["records"] == []
    assert [device["held_records"] for device in api.get(f"{weekend.path}/devices")["devices"]].count(1) == 1

    assert api.post(f"{weekend.path}/devices/readmit", {"device": lost.device})["readmitted"] == 1
    assert referee.download()["records"] == [record]
    api.post(f"{weekend.path}/devices/reinstate", {"device": lost.device})
    assert lost.upload(record) == ["duplicate"]


def test_a_spare_takes_over_a_post_and_gets_its_own_token(api, weekend):
    spare = SigningPhone(weekend, "marshal", "allied")
    spare.hand_over("marshal.allied.SPARE001")
    proof = {"device": spare.device, "key": spare.key.hex()}
    spare.api = api.with_token(api.with_token(None).post(f"{weekend.path}/tokens", proof)["token"])
    assert spare.upload(spare.sign("arrived", "#7", ccp="allied")) == ["accepted"]
    assert api.send("POST", f"{weekend.path}/tokens", {**proof, "key": "00" * 32})[0] == 401


def test_nobody_hands_over_more_than_he_has(api, weekend):
    marshal = SigningPhone(weekend, "marshal", "allied")
    marshal.hand_over("referee..SPARE001")
    assert marshal.upload(marshal.sign("paused")) == ["malformed"]
    assert api.send("POST", f"{weekend.path}/tokens", {"device": marshal.device, "key": marshal.key.hex()})[0] == 422


def test_a_revoked_phone_cannot_come_back_as_its_own_spare(api, weekend):
    lost, referee = SigningPhone(weekend, "medic"), SigningPhone(weekend, "referee")
    api.post(f"{weekend.path}/devices/revoke", {"device": lost.device})
    lost.hand_over("medic..SPARE001")
    status, reply = api.send("POST", f"{weekend.path}/tokens", {"device": lost.device, "key": lost.key.hex()})
    assert (status, reply["code"]) == (401, "revoked")
    assert referee.upload(lost.sign("paused")) == ["revoked"]


def test_only_referees_learn_of_partisans_and_incidents(weekend):
    secrets = [
        action("incident", weekend.tags["Tom Hale"], note="Sprained ankle"),
        action("walk_on", "#300", name="Ann Other", role="partisan"),
    ]
    assert [result["status"] for result in weekend.record(*secrets)] == ["accepted", "accepted"]
    paths = [f"{weekend.path}/{end}" for end in ("records", "actions", "roster")]
    paths += [f"/scenarios/{weekend.scenario}/{end}" for end in ("actions", "state")]

    def seen_by(role):
        phone = SigningPhone(weekend, role)
        return json.dumps([*map(phone.api.get, paths), phone.api.get(f"{weekend.path}/setup")["people"]])

    assert "partisan" in seen_by("referee")
    assert "Sprained" in seen_by("referee")
    assert "partisan" not in seen_by("gate")
    assert "Sprained" not in seen_by("gate")


def test_sending_a_walk_on_again_does_not_betray_a_partisan(weekend):
    walk_on = action("walk_on", "#300", name="Ann Other", role="partisan")
    weekend.record(walk_on)
    guesses = [{**walk_on, "role": role} for role in ("civilian", "partisan")]
    results = SigningPhone(weekend, "gate").api.post(f"{weekend.path}/actions", {"actions": guesses})["results"]
    assert [result["status"] for result in results] == ["duplicate", "duplicate"]


def test_a_cursor_from_beyond_the_end_tells_phones_to_send_again(weekend):
    weekend.record(action("paused"))
    referee = SigningPhone(weekend, "referee")
    before = referee.download()
    after = referee.download(f"{before['epoch']}-2")
    assert after["epoch"] != before["epoch"]
    assert after["records"] == before["records"]


def test_a_change_to_the_setup_shows_in_the_next_poll(weekend):
    referee = SigningPhone(weekend, "referee")
    before = referee.download()
    weekend.add_scenario("Afternoon")
    assert referee.download(before["cursor"])["revision"] > before["revision"]
