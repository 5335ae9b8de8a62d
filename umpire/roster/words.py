"""What people write in a cell for a side, a role, a class of vehicle, or yes and no."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from functools import lru_cache

from umpire.fields.inputs import Json
from umpire.rules.tmhs.chart import TARGETS

IMPRESSIONS = {"soldier": "Soldier", "medic": "Medic", "civilian": "Civilian", "partisan": "Partisan"}
NEEDS_NO_SIDE = ("civilian", "partisan")
NO_SIDE = "none"
YES_OR_NO = {"yes": "Yes", "no": "No"}
_BETWEEN_PARTS = re.compile(r"[(),/:]| [-–—] ")

# Italians, Romanians and Finns fought on both sides, so the organiser is asked.
_SIDES = {
    "allied": "allied, allies, ally, allied forces, alliierte, allie, us, usa, us army, american, americans, "
    "united states, gi, british, britain, uk, commonwealth, canadian, canada, australian, anzac, soviet, soviets, "
    "ussr, russian, red army, polish, french, free french, alliierten, usmc, english, russia, soviet union, france, "
    "poland, united kingdom, great britain, british army",
    "axis": "axis, axis forces, axis powers, achse, axe, german, germans, germany, deutsch, deutsche, wehrmacht, heer, "
    "luftwaffe, japanese, japan, achsenmachte, german army, waffen ss",
    NO_SIDE: "none, no side, neutral, neither, na, civilian, civilians, partisan, partisans",
}
_ROLES = {
    "soldier": "soldier, soldiers, soldat, rifleman, infantry, infantryman, combatant, private, nco, officer, gunner, "
    "machine gunner, sniper, engineer, driver, crew, radio operator, paratrooper, airborne, corporal, sergeant, "
    "lieutenant, squad leader, commander, trooper, tanker",
    "medic": "medic, medics, combat medic, medical, corpsman, aidman, sanitater, sanitaeter, sani, stretcher bearer, "
    "field medic",
    "civilian": "civilian, civilians, civ, civil, zivilist, zivilistin",
    "partisan": "partisan, partisans, partizan, resistance, resistance fighter, maquis, ffi",
    "vehicle": "vehicle",
}
_CATEGORIES = {
    "unarmoured": "unarmoured, unarmoured vehicle, unarmored, soft, soft skin, soft skinned, jeep, truck, lorry, "
    "car, staff car, motorcycle, motorbike, kubelwagen, schwimmwagen",
    "half_track": "half track, halbkette",
    "carrier": "carrier, bren carrier, bren gun carrier, universal carrier",
    "armoured_car": "armoured car, armored car, scout car",
    "tank": "tank, panzer, tank destroyer, assault gun",
}
_ANSWERS = {
    "yes": "yes, y, true, 1, x, ok, ja, j, wahr, oui, vrai, allowed, agreed, ✓, ✔",
    "no": "no, n, false, 0, nein, falsch, non, faux, refused, not allowed, na",
}


@lru_cache(maxsize=4096)
def folded(text: str) -> str:
    """Without case, accents, spaces or punctuation: "Half-Track" and "halftrack" are one word."""
    return "".join(c for c in unicodedata.normalize("NFKD", text.casefold()) if unicodedata.category(c)[0] in "LNS")


def _lookup(words_for: Mapping[str, str]) -> dict[str, str]:
    return {folded(word): meaning for meaning, words in words_for.items() for word in words.split(", ")}


class Vocabulary:
    """The words that one event understands. `taught` maps "field:word" to what the organiser says that it means."""

    def __init__(self, sides: Sequence[Json], models: Sequence[Json] = (), taught: Mapping[str, str] = {}) -> None:
        self.model_names = {model["id"]: model["name"] for model in models}
        self._models = {folded(model[key]): model for key in ("name", "id") for model in models}
        self.choices: dict[str, Mapping[str, str]] = {
            "side": {side["id"]: side["name"] for side in sides} | {NO_SIDE: "No side"},
            "role": IMPRESSIONS,
            "category": TARGETS,
        }
        own_sides = {folded(side[key]): side["id"] for key in ("name", "id") for side in sides}
        usual_sides = {word: side for word, side in _lookup(_SIDES).items() if side in self.choices["side"]}
        self._meanings = {
            "side": usual_sides | own_sides,
            "role": _lookup(_ROLES),
            "category": _lookup(_CATEGORIES),
        }
        for field in ("airborne", "capture_consent", "projectile_consent"):
            self.choices[field] = YES_OR_NO
            self._meanings[field] = _lookup(_ANSWERS)
        for key, meaning in taught.items():
            field, _, word = key.partition(":")
            if meaning in self.choices.get(field, ()):
                self._meanings[field][folded(word)] = meaning

    def model(self, word: str) -> Json | None:
        return self._models.get(folded(word))

    def meaning(self, field: str, word: str) -> str | None:
        """Forms offer choices such as "Axis (German)". Those count if every part is known, and they all agree."""
        known = self._meanings[field]
        if whole := known.get(folded(word)):
            return whole
        parts = {known.get(folded(part)) for part in _BETWEEN_PARTS.split(word) if part.strip()}
        return parts.pop() if len(parts) == 1 else None
