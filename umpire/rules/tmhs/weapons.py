"""The weapons of the range table (I.1)."""

GUNS = {"cannon": "Cannon", "recoilless": "Recoilless rifle"}
PORTABLE_WEAPONS = {
    "bazooka": "Bazooka",
    "panzerschreck": "Panzerschreck",
    "piat": "PIAT",
    "panzerfaust": "Panzerfaust",
}
HEAVY_WEAPONS = {**GUNS, **PORTABLE_WEAPONS}
MACHINE_GUNS = {
    "heavy_mg": ".50 MG, or tripod MG with optics",
    "mounted_mg": "Vehicle or tripod MG",
    "bipod_mg": "Bipod or pedestal MG",
}
SMALL_ARMS = {
    "rifle": "Rifle",
    "scoped_rifle": "Scoped rifle",
    "submachine_gun": "Submachine gun",
    "carbine": "US carbine",
    "handgun": "Handgun",
    "shotgun": "Shotgun",
    **MACHINE_GUNS,
}
WEAPONS = {**SMALL_ARMS, **HEAVY_WEAPONS}
