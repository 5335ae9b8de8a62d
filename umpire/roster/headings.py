"""Which field a column's heading names."""

import re
from collections.abc import Sequence

from umpire.roster.words import folded

FIELDS = {
    "number": "Number",
    "name": "Name",
    "first_name": "First name",
    "last_name": "Last name",
    "side": "Side",
    "unit": "Unit",
    "role": "Role",
    "airborne": "Airborne",
    "vehicle": "Vehicle's name",
    "category": "Vehicle's class",
    "model": "Vehicle's model",
    "capture_consent": "May be captured",
    "projectile_consent": "Projectiles allowed",
}

# Best first: where two columns name one field, "Tag number" beats the "#" that only counts the rows.
_HEADINGS = {
    "number": "tag number, tag no, tag nr, tag num, badge number, badge no, roster number, roster no, number, nummer, "
    "numero, no, nr, num, n, tag, badge, tag id, bib number, bib no, bib, card number, startnummer, "
    "registration number, registration no, reg no, id number, id",
    "name": "full name, name, names, real name, first and last name, first last name, name and surname, nom complet, "
    "nom, naam, nombre, participant, reenactor, player, attendee, member, person, teilnehmer, last first, "
    "name vorname, name of participant, legal name, vollstandiger name, soldier name",
    "first_name": "first name, first names, given name, given names, forename, forenames, christian name, first, "
    "vorname, prenom, voornaam",
    "last_name": "last name, surname, family name, last, nachname, familienname, nom de famille, achternaam",
    "side": "side, sides, allied or axis, allied axis, axis or allied, axis allied, allies or axis, axis or allies, "
    "allies axis, axis allies, faction, allegiance, seite, camp, partei, force, army, team, nationality, nation",
    "unit": "unit, unit name, units, reenactment unit, reenacting unit, home unit, unit portrayed, unit affiliation, "
    "einheit, unite, eenheid, regiment, company, platoon, squad, outfit, group, group name, club, club name, "
    "battalion, section, division, formation, organisation, organization, gruppe, verein",
    "role": "role, roles, rolle, rol, function, funktion, duty",
    "airborne": "airborne, paratrooper, para, parachutist",
    "vehicle": "vehicle name, vehicle, vehicles, fahrzeug, vehicule",
    "category": "vehicle class, vehicle category, vehicle type, category, class, type, kind",
    "model": "vehicle model, model, make and model, make model, chart",
    "capture_consent": "capture consent, consent to capture, may be captured, can be captured, capture allowed, "
    "allow capture, capture ok, capturable, capture",
    "projectile_consent": "projectile consent, projectiles consent, consent to projectiles, projectiles allowed, "
    "allow projectiles, projectiles ok, projectiles, projectile",
}
_MEANINGS = {
    folded(heading): (field, rank)
    for field, headings in _HEADINGS.items()
    for rank, heading in enumerate(headings.split(", "))
}
_LAST_RESORT = 99
_ASIDE = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
_ROUND_THE_WORD = re.compile(
    r"^(what is |what's |what |which )?(your |the )?((participant|re-?enactor|player|member|attendee)('?s)?[ _])?"
    r"| (are|do|will) you\b.*"
)
_ALTERNATIVE = re.compile(r"(/| or ).*")
_CONSENTS = {"captur": "capture_consent", "projectile": "projectile_consent"}
_LONGEST_HEADING = 200


def fields_named(cells: Sequence[str]) -> dict[str, int]:
    """For each field that these headings name, the place of the best column."""
    best: dict[str, tuple[int, int]] = {}
    for place, cell in enumerate(cells):
        if meaning := meaning_of(cell):
            field, rank = meaning
            best[field] = min(best.get(field, (rank, place)), (rank, place))
    return {field: place for field, (_, place) in best.items()}


def meaning_of(heading: str) -> tuple[str, int] | None:
    """The field, and how poor a name for it this is."""
    text = _ASIDE.sub("", heading[:_LONGEST_HEADING]).strip().lower().replace("’", "'")
    if text == "#":
        return "number", _LAST_RESORT
    text = text.replace("#", " number").replace("№", "no")
    if meaning := _MEANINGS.get(folded(text)) or _MEANINGS.get(folded(_ROUND_THE_WORD.sub("", text))):
        return meaning
    if meaning := _MEANINGS.get(folded(_ALTERNATIVE.sub("", text))):
        return meaning[0], _LAST_RESORT
    # A sign-up form asks for a consent in a whole sentence. One with a "no" in it would turn the answers round.
    if text.endswith("?") and not re.search(r"\b(no|not|refuse|object)\b", text):
        return next(((field, _LAST_RESORT) for stem, field in _CONSENTS.items() if stem in text), None)
    return None
