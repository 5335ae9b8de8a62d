"""Tags and numbers are aliases. This finds the man or vehicle behind one."""

from collections import defaultdict
from collections.abc import Iterable

from umpire.battle.core.actions import Action
from umpire.battle.core.setup import Person, Setup, Vehicle
from umpire.battle.core.state import Directory
from umpire.battle.core.subjects import Subject, VehicleFacts
from umpire.battle.core.tags import number_key
from umpire.battle.permissions import author_post, may_merge


def build_directory(setup: Setup, registrations: Iterable[Action]) -> Directory:
    """A link holds for all time, so that the two tags' records replay as one man's."""
    members: list[Person | Vehicle] = [*setup.people, *setup.vehicles]
    numbers = {**setup.spares, **{member.tag: member.number for member in members}}
    ids = {f"#{number_key(number)}": tag for tag, number in numbers.items()}
    directory = Directory(ids, numbers, frozenset(member.tag for member in members))
    earlier: dict[str, list[Action]] = defaultdict(list)
    for action in registrations:
        if action.kind not in ("linked", "tag_replaced"):
            earlier[id_of(directory, action.subject or "")].append(action)
            continue
        alias, owner = (id_of(directory, name) for name in link_ends(action))
        if alias != owner and alias not in directory.on_roster and may_merge(author_post(action), earlier[alias]):
            ids[alias] = owner
            earlier[owner] += earlier.pop(alias)
    return directory


def link_ends(link: Action) -> tuple[str, str]:
    """The tag that is to become an alias, and its owner."""
    subject = link.subject or ""
    return (subject, link.fields["to"]) if link.kind == "linked" else (link.fields["tag"], subject)


def id_of(directory: Directory, name: str) -> str:
    typed = f"#{number_key(name[1:])}" if name.startswith("#") else name
    found = typed if typed in directory.ids else name
    while found in directory.ids:
        found = directory.ids[found]
    return found


def number_of(directory: Directory, name: str) -> str | None:
    return directory.numbers.get(name) or (name[1:] if name.startswith("#") else None)


def roster_subjects(setup: Setup) -> dict[str, Subject]:
    subjects = {
        p.tag: Subject(p.tag, p.tag, p.number, p.name, p.side, p.unit, p.role, p.airborne) for p in setup.people
    }
    for v in setup.vehicles:
        facts = VehicleFacts(v.category, v.model, v.capture_consent, v.projectile_consent, v.side)
        subjects[v.tag] = Subject(v.tag, v.tag, v.number, v.name, v.side, v.unit, vehicle=facts)
    return subjects
