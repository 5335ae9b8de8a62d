"""What people write in a cell for a side, a role, a class of vehicle, a booking's status, or yes and no."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache

from umpire.fields.inputs import Json
from umpire.rules.tmhs.chart import TARGETS

IMPRESSIONS = {"soldier": "Soldier", "medic": "Medic", "civilian": "Civilian", "partisan": "Partisan"}
NEEDS_NO_SIDE = ("civilian", "partisan")
NO_SIDE = "none"
YES_OR_NO = {"yes": "Yes", "no": "No"}
YES_OR_NO_FIELDS = ("airborne", "medic", "capture_consent", "projectile_consent", "attending", "cancelled")
NOTHING = frozenset({"", "-", "–", "—", "?", "n/a", "none", "null", "tbd", "tba", "tbc"})
_BETWEEN_PARTS = re.compile(r"[(),/:;]| [-–—] ")
_AMOUNT = re.compile(r"[-$£€ ]*\d+([.,]\d\d)?[$£€ ]*")
_WORD = re.compile(r"[^\W\d_]+|\d+")
_UNMARKED_LETTERS = str.maketrans("łøđı", "lodi")

_ALLIANCES = {
    "allied": "allied, allies, ally, alliierte, alliierten, alliiert, alliierter, allie, alliee, alliees, "
    "geallieerd, geallieerde, geallieerden, aliados, aliado, alleati, alleato, alianci, aliancka, spojenci, "
    "allierade, allierede, allierte, liittoutuneet, szovetseges, союзники",
    "axis": "axis, achse, achsenmachte, achsenmaechte, axe, asmogendheden, eje, asse, eixo, osa, osi, axelmakterna, "
    "aksemagterne, aksemaktene, akselivallat, tengely, ось",
}
# Italians, Romanians and Finns fought on both sides, so the organiser is asked.
_NATIONS = {
    "allied": "us, usa, american, americans, united states, gi, british, britain, uk, commonwealth, canadian, "
    "canadians, canada, australian, anzac, soviet, soviets, ussr, russian, russians, red army, rkka, polish, french, "
    "free french, usmc, english, russia, soviet union, france, poland, united kingdom, great britain, amerikaner, "
    "amerikanisch, briten, britisch, englander, kanadier, sowjetisch, sowjets, rote armee, russen, russisch, "
    "americain, americaine, americains, britannique, britanniques, anglais, anglaise, canadien, canadiens, "
    "sovietique, sovietiques, russe, francais, francaise, ffl, france libre, amerikaans, brits, canadees",
    "axis": "german, germans, germany, deutsch, deutsche, deutscher, deutschland, wehrmacht, heer, luftwaffe, "
    "kriegsmarine, japanese, japan, waffen ss, allemand, allemande, allemands, allemandes, allemagne, duits, duitse, "
    "duitsers, aleman, alemanes, tedesco, tedeschi, niemcy",
    NO_SIDE: "none, no side, neutral, neutre, neither, na, keine, aucun",
}
# Words that may stand beside a side or a role without changing it, as in "German infantry ticket".
_BESIDE = (
    "reenactor reenactors re enactor enactors participant participants player ticket pass registration entry adult "
    "junior weekend day saturday sunday early bird standard full member members impression side forces force powers "
    "troops army armee truppen seite camp infantry airborne marines marine armour armor list roster the and x "
    "st nd rd th division regiment commando commandos rangers para paras guards navy "
    "with incl including plus only camping meal meals fee"
)
# A rank alone is a soldier. Beside a role it changes nothing, as in "Cpl / Medic".
_RANKS = "private pvt pte pfc corporal cpl lcpl sergeant sgt ssgt lieutenant lt captain capt gefreiter gefr uffz"
_ROLES = {
    "soldier": "soldier, soldiers, soldat, rifleman, riflemen, infantry, infantryman, combatant, scout, runner, nco, "
    "officer, gunner, machine gunner, sniper, engineer, driver, crew, radio operator, paratrooper, airborne, "
    "signaller, sapper, loader, squad leader, commander, trooper, tanker, reenactor, soldats, soldate, "
    "fantassin, fusilier, combattant, tireur, mitrailleur, officier, sous officier, sergent, caporal, chauffeur, "
    "conducteur, parachutiste, radio, soldaten, soldatin, schutze, schuetze, mg schutze, scharfschutze, grenadier, "
    "infanterist, infanterie, offizier, unteroffizier, gruppenfuhrer, funker, fahrer, pionier, "
    "fallschirmjager, soldaat, soldado, soldato, zolnierz, vojak, солдат, " + _RANKS.replace(" ", ", "),
    "medic": "medic, medics, combat medic, medical, corpsman, aidman, aid man, stretcher bearer, field medic, nurse, "
    "nurses, doctor, surgeon, sanitater, sanitaeter, sanitaterin, sanitaeterin, sani, arzt, arztin, feldarzt, "
    "krankenschwester, krankentrager, infirmier, infirmiere, infirmiers, infirmieres, medecin, brancardier, hospik, "
    "verpleegster, medico, sanitario, enfermera, infermiere, sanitariusz, sanitariuszka, medyk, zdravotnik, санитар",
    "civilian": "civilian, civilians, civ, civil, zivilist, zivilistin, zivilisten, zivil, civile, civils, civiles, "
    "burger, cywil, civilista",
    "partisan": "partisan, partisans, partizan, resistance, resistance fighter, maquis, ffi, partisane, partisanin, "
    "partisanen, widerstand, widerstandskampfer, resistant, resistante, resistants, maquisard, maquisarde, verzet, "
    "partisano, partigiano, partyzant, partyzan, партизан",
    "vehicle": "vehicle, fahrzeug, vehicule",
}
AIRBORNE_ROLES = ("paratrooper", "airborne", "parachutiste", "fallschirmjager")
_CATEGORIES = {
    "unarmoured": "unarmoured, unarmoured vehicle, unarmored, soft, soft skin, soft skinned, jeep, truck, lorry, "
    "car, staff car, motorcycle, motorbike, kubelwagen, schwimmwagen",
    "half_track": "half track, halbkette",
    "carrier": "carrier, bren carrier, bren gun carrier, universal carrier",
    "armoured_car": "armoured car, armored car, scout car",
    "tank": "tank, panzer, tank destroyer, assault gun",
}
_ANSWERS = {
    "yes": "yes, y, true, 1, x, ok, ja, j, wahr, oui, vrai, si, sim, tak, ano, igen, kylla, да, allowed, agreed, "
    "checked, on, ✓, ✔, ☑, ☒, ✅",
    "no": "no, n, false, 0, nein, falsch, non, faux, nee, nie, ne, nej, nei, nem, ei, nao, нет, refused, not allowed, "
    "na, unchecked, not checked, off, ☐, ❌",
}
_NEGATING = "no not non never cannot t nicht kein keine pas niet geen nie refuse object"
NEGATIONS = frozenset(_NEGATING.split())
_NOT_COMING = re.compile(
    r"\b(cancell?(ed|ations?|ad[oa]|at[oa])?|refund(ed|s)?|withdr[ae]w(n|als?)?|void(ed)?|declined|"
    r"rejected|deleted|expired|scratched|drop ?outs?|^removed$|^spectators?( ticket| only)?$|"
    r"^apologies$|abandoned|transferred|(dropped|pulled) out|no shows?|"
    r"wait(ing)? ?list(ed)?|storn\w+|abgesagt|absagen?|abgemeldet|"
    r"(zuruck|ruck)?erstattet|warteliste|annul+(ee?s?|ation|at[oa])|rembourse(e|s|ment)?|desiste\w*|liste d attente|"
    r"geannuleerd|afgemeld|terugbetaald|wachtlijst|anulad[oa]|reembolsad[oa]|rimborsat[oa]|anulowan\w+|rezygnacja|"
    r"zuruckgezogen|zrusen\w*|avbokad)\b"
)
_COMING = re.compile(
    r"\b(attend(ing)?|coming|going|go|come|make it|be there|confirmed|registered|active|complete|completed|"
    r"approved|accepted|valid|booked|checked in|bestatigt|angemeldet|zugesagt|confirmee?|inscrite?|bevestigd|"
    r"ok|entered|validee?|confirmad[oa]|confermat[oa])\b"
)
_STILL_COMING = re.compile(
    r"\b(partial(ly)?|part|teilweise|(un)?paid|pending|processing|deposit|free|bezahlt|offen|payee?|betaald|"
    r"ausstehend|en attente|not (yet )?(confirmed|checked in|approved))\b"
)


@lru_cache(maxsize=4096)
def folded(text: str) -> str:
    """Without case, accents, spaces or punctuation: "Half-Track" and "halftrack" are one word."""
    return "".join(c for c in _unaccented(text) if unicodedata.category(c)[0] in "LNS")


def words_in(text: str) -> list[str]:
    """The runs of letters and of digits, without case or accents."""
    return _WORD.findall(_unaccented(text))


def _unaccented(text: str) -> str:
    if text.isascii():
        return text.lower()
    letters = unicodedata.normalize("NFKD", text).casefold().translate(_UNMARKED_LETTERS)
    return "".join(c for c in letters if not unicodedata.combining(c))


def _lookup(words_for: Mapping[str, str]) -> dict[str, str]:
    return {folded(word): meaning for meaning, words in words_for.items() for word in words.split(", ")}


_ALLIANCE_OF, _NATION_OF, _ROLE_OF, _CATEGORY_OF, _ANSWER_OF = map(
    _lookup, (_ALLIANCES, _NATIONS, _ROLES, _CATEGORIES, _ANSWERS)
)
_RANK_WORDS = frozenset(_RANKS.split())
_NEUTRAL_WORDS = _RANK_WORDS.union(_BESIDE.split())


@lru_cache(maxsize=4096)
def answer(text: str) -> str | None:
    """Gives "yes" or "no", also for a form's "Yes, I am"."""
    first = _BETWEEN_PARTS.split(text, maxsplit=1)[0] if len(text) > 4 else ""
    opening = _ANSWER_OF.get(folded(first)) if len(first.strip()) > 1 else None
    return _ANSWER_OF.get(folded(text)) or (None if "/" in text else opening)


def starts_with_rank(name: str) -> bool:
    return not _RANK_WORDS.isdisjoint(words_in(name)[:1])


def _status(text: str) -> str | None:
    words = words_in(text)
    phrase, negated = " ".join(words), not NEGATIONS.isdisjoint(words)
    if stopped := _NOT_COMING.search(phrase):
        undone = re.search(r"\b(not|no|non|nicht|partial(ly)?|part|teilweise) $", phrase[: stopped.start()])
        return "yes" if undone else "no"
    if _STILL_COMING.search(phrase):
        return "yes"
    return ("no" if negated or "unable" in words else "yes") if _COMING.search(phrase) else None


def _only(meanings: set[str | None]) -> str | None:
    meanings = meanings - {None}
    return meanings.pop() if len(meanings) == 1 else None


@lru_cache(maxsize=256)
def role_beside_side(text: str) -> str | None:
    """The role in a cell for the side, such as "Allied medic" or "Civilian"."""
    return _only({_ROLE_OF.get(word) for word in words_in(text)} - {"soldier", "vehicle"})


class Vocabulary:
    """The words that one event understands. `taught` maps "field:word" to what the organiser says that it means."""

    def __init__(self, sides: Sequence[Json], models: Sequence[Json] = (), taught: Mapping[str, str] = {}) -> None:
        self.model_names = {model["id"]: model["name"] for model in models}
        self._models = {folded(model[key]): model for key in ("name", "id") for model in models}
        self.choices: dict[str, Mapping[str, str]] = {
            "side": {side["id"]: side["name"] for side in sides} | {NO_SIDE: "No side"},
            "role": IMPRESSIONS,
            "category": TARGETS,
            "status": {"yes": "Coming", "no": "Not coming"},
            "check": {"yes": "Met", "no": "Not met"},
            **dict.fromkeys(YES_OR_NO_FIELDS, YES_OR_NO),
        }
        own = {folded(side[key]): side["id"] for key in ("name", "id") for side in sides}
        self._side_names = {word: side for word, side in _ALLIANCE_OF.items() if side in self.choices["side"]} | own
        self._nations = {word: side for word, side in _NATION_OF.items() if side in self.choices["side"]}
        sideless = {word: NO_SIDE for word, role in _ROLE_OF.items() if role in NEEDS_NO_SIDE}
        self._known = {"side": sideless | self._nations | self._side_names, "role": _ROLE_OF, "category": _CATEGORY_OF}
        self._taught = {
            (field, folded(word)): meaning
            for (field, _, word), meaning in ((key.partition(":"), meaning) for key, meaning in taught.items())
            if meaning in self.choices.get(field, ())
        }
        # A list repeats a few words thousands of times.
        self.meaning = cache(self._meaning)

    def model(self, word: str) -> Json | None:
        return self._models.get(folded(word))

    def names_a_side(self, text: str) -> bool:
        """Whether it has a side's own name, and not only a nation, which could be a passport's."""
        return not self._side_names.keys().isdisjoint(_with_pairs(words_in(text)))

    def _meaning(self, field: str, text: str) -> str | None:
        if taught := self._taught.get((field, folded(text))):
            return taught
        if field in ("status", "check"):
            return _status(text) if field == "status" else None
        if field in YES_OR_NO_FIELDS:
            return answer(text) or self._answer_in_words(field, text)
        known = self._known[field]
        if whole := known.get(folded(text)):
            return whole
        # Forms offer choices such as "Axis (German)". Those count if every part is known, and they all agree.
        parts = {known.get(folded(part)) for part in _BETWEEN_PARTS.split(text) if part.strip()}
        if len(parts) == 1 and None not in parts:
            return parts.pop()
        if field == "category":
            return None
        return self._side_among(words_in(text)) if field == "side" else self._role_among(words_in(text))

    def _answer_in_words(self, field: str, text: str) -> str | None:
        if field == "medic":
            return "yes" if self.meaning("role", text) == "medic" else None
        if field == "cancelled" and _AMOUNT.fullmatch(text):
            return "yes" if re.search("[1-9]", text) else "no"
        if field == "cancelled":
            return {"yes": "no", "no": "yes", None: None}[self.meaning("status", text)]
        return self.meaning("status", text) if field == "attending" else None

    def _side_among(self, words: list[str]) -> str | None:
        """A side's name may have any words beside it. A nation may not: "French (Vichy)" is not Allied."""
        terms = _with_pairs(words)
        if not NEGATIONS.isdisjoint(words) or re.search("spectat|visit|parking|vendor|trader", " ".join(words)):
            return None
        if named := {self._side_names[term] for term in terms if term in self._side_names}:
            return _only(set(named))
        rest = [word for word in words if not (word in _NEUTRAL_WORDS or word in _ROLE_OF or word.isdigit())]
        if not rest:
            return NO_SIDE if role_beside_side(" ".join(words)) in NEEDS_NO_SIDE else None
        if side := self._nations.get("".join(rest)):
            return side
        sides = {self._nations.get(word) for word in rest}
        return None if None in sides else _only(sides)

    def _role_among(self, words: list[str]) -> str | None:
        """Only a side and neutral words may stand beside a role: "US medic" is a medic, "medic's driver" is unknown."""
        rest = [word for word in words if word not in self._side_names and word not in self._nations]
        telling = [word for word in rest if word not in _NEUTRAL_WORDS]
        return _ROLE_OF.get("".join(telling)) if telling else _only({_ROLE_OF.get(word) for word in rest})


def _with_pairs(words: list[str]) -> list[str]:
    return [*words, *map(str.__add__, words, words[1:])]
