"""Whether a gun may fire: direct fire (II.0.1, II.1.0), canister, ammunition (II.1.4) and indirect fire (II.2)."""

from umpire.fields.inputs import Choice, Count, Flag, Measure
from umpire.rules.tmhs.lookup import lookup, optional
from umpire.rules.tmhs.ranges import FIRER_MOVING, NO_REFEREE
from umpire.rules.tmhs.weapons import HEAVY_WEAPONS

DUAL_PURPOSE = {"howitzer": "Howitzer", "trigger_mortar": "Trigger-fired mortar"}

RULINGS = (
    lookup(
        "direct-fire",
        "Direct fire by a heavy weapon",
        "II.1.0.2",
        weapon=Choice("Weapon", {**HEAVY_WEAPONS, **DUAL_PURPOSE, "mortar": "Other mortar"}),
        range_yd=Measure("Range", unit="yd"),
        firer_moving=FIRER_MOVING,
        no_line_of_sight=Flag("The gunner cannot see the target"),
        no_referee=NO_REFEREE,
        silent=Flag("No charge was fired"),
        projectile=Flag("A projectile leaves the barrel"),
    ),
    lookup(
        "canister",
        "Canister from a US 37 mm",
        "II.1.1.1",
        far_edge_yd=Measure("Range to the area's far edge", unit="yd"),
        firer_moving=FIRER_MOVING,
        undeclared=Flag("The round was not declared before the battle"),
        indirect=Flag("Indirect fire"),
    ),
    lookup(
        "canister-allowance",
        "Canister allowance",
        "II.1.1.1",
        rounds=Count("All rounds on hand", hint="A tank declares a nominal load."),
        canister_rounds=Count("Of which canister"),
    ),
    lookup(
        "ammunition",
        "Ammunition of a gun",
        "II.1.4.1",
        tank_or_armoured_car=Flag("The gun of a tank or armoured car"),
        rounds=Count("Simulated rounds"),
        containers=Count("Containers"),
        rounds_per_container=optional(Count("Rounds in a real container", least=1, most=1000)),
        fired=Count("Shots since the last resupply"),
        distance_ft=optional(Measure("Distance from the gun", unit="ft")),
    ),
    lookup(
        "indirect-fire",
        "Indirect fire",
        "II.2.1",
        elevation_degrees=Measure("Elevation of the barrel", unit="degrees", most=90),
        no_mark=Flag("The round left no mark"),
        unapproved=Flag("The projectile is not approved"),
    ),
)
