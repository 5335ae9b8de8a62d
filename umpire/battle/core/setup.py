"""Where the replay starts: the event, its roster and its scenarios. A correction here holds for all time."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, fields
from typing import Any, Literal, Self, TypeVar

from umpire.battle.core.plan import NO_PLAN, Plan
from umpire.fields.inputs import Json
from umpire.rules.house_rules import HouseRules

Impression = Literal["soldier", "medic", "civilian", "partisan"]
_Part = TypeVar("_Part", "Ccp", "Person", "Vehicle", "Scenario")


@dataclass(frozen=True, slots=True)
class Ccp:
    id: str
    side: str
    name: str
    location: str = ""


@dataclass(frozen=True, slots=True)
class Person:
    tag: str
    number: str
    name: str
    side: str | None = None
    unit: str = ""
    role: Impression = "soldier"
    airborne: bool = False


@dataclass(frozen=True, slots=True)
class Vehicle:
    tag: str
    number: str
    name: str
    side: str | None = None
    unit: str = ""
    category: str | None = None
    model: str | None = None
    capture_consent: bool = False
    projectile_consent: bool = False


@dataclass(frozen=True, slots=True)
class Scenario:
    id: str
    name: str
    starts_at: int
    numbers: Mapping[str, Any]
    """The rulebook's numbers as the scenario began, with the organiser's changes."""
    ends_at: int | None = None
    notes: str = ""
    settings: Mapping[str, Any] = field(default_factory=dict)
    """The organiser's changes to the book, with the club's."""
    house_rules: HouseRules | None = field(default=None, metadata={"optional": True})


@dataclass(frozen=True)
class Setup:
    timezone: str
    sides: Mapping[str, str]
    """Each side's name, by id."""
    ccps: Mapping[str, Ccp]
    people: tuple[Person, ...]
    vehicles: tuple[Vehicle, ...]
    spares: Mapping[str, str]
    """Each spare tag's number."""
    scenarios: Mapping[str, Scenario]
    may_be_empty: frozenset[str]
    """The settings that an amendment's null empties. It leaves any other alone."""
    plans: Mapping[str, Plan] = field(default_factory=dict)
    """By scenario. Staff below referee have none."""

    def plan_of(self, scenario_id: str) -> Plan:
        return self.plans.get(scenario_id, NO_PLAN)

    @classmethod
    def from_json(cls, setup: Json) -> Self:
        return cls(
            timezone=setup["event"]["timezone"],
            sides={side["id"]: side["name"] for side in setup["sides"]},
            ccps={ccp.id: ccp for ccp in _each(Ccp, setup["ccps"])},
            people=_each(Person, setup["people"]),
            vehicles=_each(Vehicle, setup["vehicles"]),
            spares={spare["tag"]: spare["number"] for spare in setup["spares"]},
            scenarios={
                scenario.id: scenario for scenario in _each(Scenario, map(_with_house_rules, setup["scenarios"]))
            },
            may_be_empty=frozenset(each["name"] for each in setup["rulebook"]["settings"] if each["value"] is None),
            plans={scenario: Plan.from_json(plan) for scenario, plan in setup.get("plans", {}).items()},
        )


def _with_house_rules(scenario: Json) -> Json:
    rules = scenario.get("house_rules")
    return {**scenario, "house_rules": rules and HouseRules.from_json(rules)}


def _each(part: type[_Part], rows: Iterable[Json]) -> tuple[_Part, ...]:
    names = [declared.name for declared in fields(part)]
    return tuple(part(**{name: row[name] for name in names if row.get(name) is not None}) for row in rows)
