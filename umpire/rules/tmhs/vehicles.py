"""The safety rules for vehicles and their crews (III.1)."""

from umpire.fields.inputs import Choice, Flag
from umpire.rules.tmhs.lookup import lookup

SEATS = {"driver": "Driver", "commander": "Commander", "gunner": "Gunner or loader", "passenger": "Passenger"}

RULINGS = (
    lookup(
        "crew-exposure",
        "Small arms against an armoured crew",
        "III.1.2",
        seat=Choice("Who", SEATS),
        personal_weapon=Flag("Holding or firing a personal weapon"),
        binoculars=Flag("Holding or using binoculars"),
        talking=Flag("Talking to someone outside", hint="A referee or his own ground guide does not count."),
    ),
    lookup(
        "ground-guide",
        "Ground guide",
        "III.1.1",
        larger_than_jeep=Flag("Larger than a jeep"),
        off_road=Flag("Moving off the road"),
    ),
    lookup(
        "vehicle-capture",
        "Capturing a vehicle",
        "III.1.3",
        capture_consent=Flag("The owner allowed it for this event"),
    ),
)
