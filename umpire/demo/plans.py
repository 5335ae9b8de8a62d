"""The demo's plans, by the name of their scenario."""

from umpire.fields.inputs import Json

_MEN_LOST = {"id": "men", "name": "Men lost", "kind": "loss", "of": "men", "points": -1}
_VEHICLES_LOST = {"id": "vehicles", "name": "Vehicles lost", "kind": "loss", "of": "vehicles", "points": -5}

PLANS: dict[str, Json] = {
    "The canal bridge": {
        "phases": [
            {"id": "approach", "name": "The approach", "minute": 0},
            {"id": "crossing", "name": "The crossing", "minute": 45},
        ],
        "objectives": [
            {"id": "bridge", "name": "Canal bridge", "kind": "hold", "points": 5, "every_minutes": 10},
            {"id": "lock", "name": "Lock-keeper's house", "kind": "check", "points": 20},
            _MEN_LOST,
            _VEHICLES_LOST,
        ],
    },
    "The hedgerows": {
        "phases": [
            {"id": "probe", "name": "Patrols", "minute": 0},
            {"id": "attack", "name": "The main attack", "minute": 45},
            {"id": "counter", "name": "Counter-attack", "minute": 150},
        ],
        "objectives": [
            {"id": "lane", "name": "Sunken lane", "kind": "hold", "points": 10, "every_minutes": 10},
            {"id": "orchard", "name": "Orchard", "kind": "check", "points": 20, "at_minutes": [60, 120, 180]},
            {"id": "maps", "name": "Bring in the enemy's map case", "kind": "deed", "points": 15, "times": 2},
            _MEN_LOST,
            _VEHICLES_LOST,
        ],
        "orders": [
            {
                "id": "patrol",
                "minute": 0,
                "to": ["allied"],
                "title": "Patrol towards the lane",
                "text": "Find out what holds the sunken lane. Do not get drawn into the orchard.",
            },
            {
                "id": "screen",
                "minute": 0,
                "to": ["axis"],
                "title": "Screen the orchard",
                "text": "Keep the orchard at all costs, and make them pay for the lane.",
            },
            {
                "id": "advance",
                "minute": 45,
                "to": ["allied"],
                "title": "Go for the lane",
                "text": "Patrols report one machine gun at the bend. Take the lane before the orchard is reinforced.",
            },
            {
                "id": "drop",
                "minute": 90,
                "to": ["allied"],
                "title": "Supply drop",
                "text": "Three crates have come down behind the red barn. Send a section to fetch them.",
            },
            {
                "id": "counter",
                "minute": 150,
                "to": ["axis"],
                "title": "Counter-attack",
                "text": "The reserve is released to you. Retake the lane.",
            },
        ],
    },
    "Counter-attack at the mill": {
        "phases": [
            {"id": "assault", "name": "The assault", "minute": 0},
            {"id": "relief", "name": "The relief", "minute": 75},
        ],
        "objectives": [
            {"id": "mill", "name": "Mill", "kind": "check", "points": 25, "at_minutes": [60, 110]},
            {"id": "radio", "name": "Capture the radio", "kind": "deed", "points": 15, "sides": ["axis"]},
            _MEN_LOST,
        ],
        "orders": [
            {
                "id": "retake",
                "minute": 0,
                "to": ["axis"],
                "title": "Retake the mill",
                "text": "Bring back their radio.",
            },
            {"id": "relief", "minute": 75, "to": ["allied"], "title": "Relief is near", "text": "Hold the north road."},
        ],
    },
}
