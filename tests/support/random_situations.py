"""Seeded situations and settings, generated from the declarations alone."""

from umpire.rulebooks.loader import describe_book

BOOK = describe_book("tmhs")
CHART = BOOK["numbers"]["starter_chart"]
BOOK_NUMBERS = sorted({value for value in BOOK["numbers"].values() if type(value) in (int, float)})
CLUB_CHART = {
    "guns": [{"id": "zis2", "name": "ZiS-2", "weapon": "cannon", "bore_mm": 57}],
    "vehicles": [{"id": "kv1", "name": "KV-1", "category": "tank"}],
    "cells": [
        {"gun": "zis2", "vehicle": "kv1", "facing": "side", "penetrates": "yes"},
        {"gun": "us_37mm", "vehicle": "tiger1", "facing": "front", "penetrates": "marginal"},
    ],
}
TEXTS = {
    "gun": [gun["id"] for gun in CHART["guns"]] + ["zis2", "us_37mm"] * 8 + ["constructor"],
    "vehicle": [vehicle["id"] for vehicle in CHART["vehicles"]] + ["kv1", "tiger1"] * 8 + ["__proto__"],
}
ANY_TEXT = ["Outflanked", "{attacker_points} $& <b>", "Überraschung 🪖" * 3]
WRONG = [-1, 2.5, 10**9, "", " ", "12", "a\0b", "x" * 300, True, None, [], [1, "a"], {}, {"crossbow": 1}]


def situation(dice, fields):
    # Each situation has its own density, so that bare ones and crowded ones both turn up.
    density = dice.choice([0.15, 0.4, 0.8])
    return {
        field["name"]: dice.choice(WRONG) if dice.random() < 0.01 else value(dice, field)
        for field in fields
        if dice.random() < (0.99 if field["required"] else density)
    }


def value(dice, field):
    match field["type"]:
        case "flag":
            return dice.random() < 0.5
        case "choice":
            return dice.choice(field["options"])[0]
        case "counts":
            return {name: dice.choice([0, 1, 1, 2, 3, 9, 27]) for name, _ in field["options"] if dice.random() < 0.3}
        case "text":
            return dice.choice(TEXTS.get(field["name"], ANY_TEXT))
        case "group":
            return situation(dice, field["fields"])
        case "chart":
            return CLUB_CHART
        case "by_side":
            return {dice.choice(["allied", "axis"]): {"tape_yd": dice.choice([0, 60, 200])}}
    return number(dice, field)


def number(dice, field):
    step = 1 if field["type"] == "count" else dice.choice([1, 0.1, 0.001, 1e-7])
    near_the_book = dice.choice(BOOK_NUMBERS) + dice.choice([-step, 0, 0, step])
    picks = [near_the_book, dice.randrange(6), dice.randrange(60), field["least"], field["most"], step]
    (picked,) = dice.choices(picks, weights=[8, 5, 3, 1, 1, 1])
    picked = min(field["most"], max(field["least"], picked))
    return int(picked) if field["type"] == "count" or picked == int(picked) else picked


def settings(dice):
    density = dice.choice([0, 0, 0.1, 0.7])
    changeable = [setting for setting in BOOK["settings"] if not setting["safety"]]
    return {setting["name"]: value(dice, setting) for setting in changeable if density and dice.random() < density}
