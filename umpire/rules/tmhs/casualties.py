"""Taking prisoners (I.3), talking to the dead (I.6.5), and the ground around a casualty collection point (I.7)."""

from umpire.fields.inputs import Flag, Measure
from umpire.rules.tmhs.lookup import lookup, optional

RULINGS = (
    lookup(
        "hands-up",
        "Hands up",
        "I.3.1",
        distance_yd=optional(Measure("Distance", unit="yd", hint="Not needed if he surrenders.")),
        surrenders=Flag("He surrenders of his own accord"),
        already_hit=Flag("He was already hit"),
        simultaneous=Flag("Both sides called at once"),
    ),
    lookup(
        "casualty-talking",
        "A casualty talks to a live man",
        "I.6.5",
        for_a_medic=Flag("He spoke to a medic, or called for one"),
        out_of_game=Flag("It was to staff or an escort, or about safety"),
    ),
    lookup(
        "near-ccp",
        "Live men near a CCP",
        "I.7.6",
        distance_yd=Measure("Distance from the CCP", unit="yd"),
        advanced_after_warning=Flag("He came closer after a warning"),
        has_business=Flag("He has business there", hint="Leaving it, fetching ammunition, escorting, or staff."),
    ),
    lookup(
        "ccp-site",
        "Siting or moving a CCP",
        "I.7.2",
        front_line_yd=optional(Measure("Distance from the front line", unit="yd")),
        not_behind_own_line=Flag("It is not behind its own line"),
        in_sight_of_front=Flag("No terrain feature hides it from the front"),
        unmarked=Flag("It is unmarked, or hard to reach"),
    ),
)
