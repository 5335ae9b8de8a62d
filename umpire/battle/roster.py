"""Who is who as a replay starts: the roster's subjects, and the aliases with every link made."""

from collections import defaultdict
from collections.abc import Iterable

from umpire.battle.core.actions import Action
from umpire.battle.core.aliases import Aliases, id_of, link_ends
from umpire.battle.core.posts import author_post
from umpire.battle.core.setup import Person, Setup, Vehicle
from umpire.battle.core.subjects import Subject, VehicleFacts
from umpire.battle.core.tags import number_key
from umpire.battle.permissions import may_merge


def build_aliases(setup: Setup, registrations: Iterable[Action]) -> Aliases:
    """A link holds for all time, so that the two tags' records replay as one man's."""
    members: list[Person | Vehicle] = [*setup.people, *setup.vehicles]
    numbers = {**setup.spares, **{member.tag: member.number for member in members}}
    ids = {f"#{number_key(number)}": tag for tag, number in numbers.items()}
    aliases = Aliases(ids, numbers, frozenset(member.tag for member in members))
    linked: set[str] = set()

    def resolve(name: str) -> str:
        """Points each link on the way straight at its end, so that a long chain is walked once."""
        found = id_of(aliases, name)
        while name in ids:
            alias, name = name, ids[name]
            if alias in linked:
                ids[alias] = found
        return found

    registered: dict[str, set[str]] = defaultdict(set)
    for action in registrations:
        if action.kind not in ("linked", "tag_replaced"):
            registered[resolve(action.subject or "")].add(action.kind)
            continue
        alias, owner = map(resolve, link_ends(action))
        if alias != owner and alias not in aliases.on_roster and may_merge(author_post(action), registered[alias]):
            ids[alias] = owner
            linked.add(alias)
            registered[owner] |= registered.pop(alias)
    for alias in linked:
        resolve(alias)
    return aliases


def roster_subjects(setup: Setup) -> dict[str, Subject]:
    subjects = {
        p.tag: Subject(p.tag, p.tag, p.number, p.name, p.side, p.unit, p.role, p.airborne) for p in setup.people
    }
    for v in setup.vehicles:
        facts = VehicleFacts(v.category, v.model, v.capture_consent, v.projectile_consent, v.side)
        subjects[v.tag] = Subject(v.tag, v.tag, v.number, v.name, v.side, v.unit, vehicle=facts)
    return subjects
