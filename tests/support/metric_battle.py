"""A battle in metres, with a record of each kind that is shown with a distance."""

from tests.service import Weekend, action

SETTINGS = {
    "units": "metres",
    "tape_yd": 100,
    "range_rifle_yd": 60,
    "by_side": {"axis": {"tape_yd": 1}},
    "off_map_artillery": True,
}
FIELD = {"layer": "Sappers", "width_yd": 10, "depth_yd": 10, "before_play": True}


def metric_battle(api, starts_at, later):
    """The Allied side's field is called Scotland Yard. The Axis side's is a conflict, for want of tape."""
    weekend = Weekend(api, settings=SETTINGS, starts_at=starts_at)
    field = action("minefield_taped", None, starts_at, name="Scotland Yard", side="allied", **FIELD)
    lane = action("lane_begun", None, later[0], field=field["id"], width_yd=3)
    results = weekend.record(
        field,
        action("minefield_taped", None, starts_at, name="Ford", side="axis", **FIELD),
        lane,
        action("lane_shot", None, later[1], lane=lane["id"], rounds=10, range_yd=5),
        action("scenario_amended", None, later[1], settings={"assault_retreat_yd": 30}),
    )
    assert {result["status"] for result in results} == {"accepted"}
    return weekend
