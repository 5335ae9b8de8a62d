"""The demo's site, people and vehicles. Every name is made up."""

from typing import NamedTuple

SPARES = 20
SITE = {
    "emergency": {
        "staff": [
            {"name": "Ruth Adler", "post": "Head referee", "channel": "1", "telephone": "202-555-0111"},
            {"name": "Gus Lindqvist", "post": "Marshal, Allied CCP", "channel": "2", "telephone": "202-555-0112"},
        ],
        "telephone": "202-555-0144",
        "first_aid": "White tent beside the car park",
        "ambulance": "North gate on Mill Lane, which is kept unlocked",
    },
    "ccps": [
        {"id": "allied", "side": "allied", "name": "Allied CCP", "location": "Behind the red barn"},
        {"id": "axis", "side": "axis", "name": "Axis CCP", "location": "The old quarry"},
    ],
}
VEHICLES_CSV = """Number,Vehicle,Side,Unit,Class,Model,May be captured,Projectiles allowed
401,Jeep “Darlene”,Allied,2/506 PIR,Unarmoured,,yes,yes
402,Half-track “Bad Penny”,Allied,B Coy 116th Infantry,,M3 half-track,no,yes
403,Greyhound “Comet”,Allied,B Coy 116th Infantry,,M8 Greyhound,no,no
411,Kübelwagen,Axis,3./916 Grenadiers,Unarmoured,,yes,yes
412,Half-track “Lotte”,Axis,Panzer Lehr,,Sd.Kfz. 251/1 Ausf. D,yes,yes
413,Armoured car “Fuchs”,Axis,Panzer Lehr,,Sd.Kfz. 222,no,no
"""


class _Unit(NamedTuple):
    name: str
    side: str
    first_number: int
    strength: int
    medics: int
    airborne: bool = False


_UNITS = (
    _Unit("2/506 PIR", "Allied", 101, 24, 1, airborne=True),
    _Unit("B Coy 116th Infantry", "Allied", 131, 22, 1),
    _Unit("2nd Ox and Bucks", "Allied", 161, 15, 0),
    _Unit("3./916 Grenadiers", "Axis", 201, 24, 1),
    _Unit("6. Fallschirmjäger", "Axis", 231, 18, 1, airborne=True),
    _Unit("Panzer Lehr", "Axis", 261, 13, 0),
)
_VILLAGERS = (
    "301,Lise Marchand,,Villagers,partisan,no",
    "302,Étienne Roux,,Villagers,civilian,no",
    "303,Odile Garnier,,Villagers,civilian,no",
    "304,Marcel Thibault,,Villagers,partisan,no",
)
# The two lists' lengths share no factor, so no pairing comes round twice.
_FIRST_NAMES = (
    "Tom, Piotr, Sam, Luis, Owen, Jürgen, Nate, Callum, René, Dale, Anders, Mick, Joel, Karl, Ivan, Wes, Hugh, Zoë, "
    "Marco, Neil, Dieter, Ray, Ellis"
)
_LAST_NAMES = (
    "Hale, Kowalski, Miller, Ortega, Quill, Weiß, Brandt, O'Brien, Moreau, Sutter, Lindqvist, Doyle, Pruitt, Vogel, "
    "Novak, Tanner, Ashby, Keller, Bellini, Farrow, Lang, Dunmore, Whitlock, Hartmann, Okafor, Reyes, Stroud, Becker, "
    "Calloway, Engel, Maddox, Nakamura, Pike, Rasmussen, Sayer, Thorne, Ulrich, Vance, Winslow, Yates, Ziegler"
)


def people_csv() -> str:
    firsts, lasts = _FIRST_NAMES.split(", "), _LAST_NAMES.split(", ")
    rows: list[str] = []
    for unit in _UNITS:
        for place in range(unit.strength):
            name = f"{firsts[len(rows) % len(firsts)]} {lasts[len(rows) % len(lasts)]}"
            role = "medic" if place >= unit.strength - unit.medics else "soldier"
            airborne = "yes" if unit.airborne else "no"
            rows.append(f"{unit.first_number + place},{name},{unit.side},{unit.name},{role},{airborne}")
    return "\n".join(["Number,Name,Side,Unit,Role,Airborne", *rows, *_VILLAGERS])
