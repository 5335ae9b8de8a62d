"""The checks before a battle: the scenario's approval (I.0), and the inspection of what will be used in it."""

from umpire.fields.inputs import Choice, Count, Flag
from umpire.rules.tmhs.lookup import lookup

ITEMS = {
    "grenade": "Grenade",
    "gun": "Direct-fire weapon",
    "ammunition": "Simulated round or container",
    "projectile": "Indirect-fire projectile",
    "medic_kit": "Medic's uniform and kit",
    "mine": '"Real" mine',
    "bangalore": "Bangalore",
    "charge": "Demolition charge",
}

RULINGS = (
    lookup(
        "scenario-approval",
        "Approving a scenario",
        "I.0",
        approved=Flag("The Operations Officer approved it"),
        changes_rules=Flag("It changes a rule"),
        announced=Count("Times the changes were announced"),
        side_without_ccp=Flag("A side has no CCP"),
        direct_fire_weapons=Count("Direct-fire heavy weapons", hint="Bazookas and the like too."),
        referees=Count("Referees"),
    ),
    lookup(
        "inspection",
        "Inspecting equipment",
        "I.2.4.1",
        item=Choice("Item", ITEMS),
        passed_safety=Flag("Passed for safety"),
        looks_right=Flag("Looks and works like the real thing"),
        gives_report=Flag("Gives a report"),
        projectile=Flag("A projectile leaves the barrel"),
    ),
)
