"""A club's rules file, and the same file as people mistype it."""

from tests.service import now_text

CLUB = """name = "Our club's rules, 2027"
off = ["mines", "airborne"]      # chapters that the club does not play

[settings]
dead_minutes = 10
lives = 4

[[paragraphs]]
ref = "H.1"
title = "Bandages"
text = "Anyone may bandage a comrade, once in each life."
"""
NAME = "Our club's rules, 2027"


def changed(old, new):
    assert old in CLUB
    return CLUB.replace(old, new, 1).encode()


def with_setting(line):
    return changed("lives = 4", f"lives = 4\n{line}")


def with_ending(lines):
    return f"{CLUB}{lines}\n".encode()


SAME_RULES = {
    "plain": CLUB.encode(),
    "a BOM": CLUB.encode("utf-8-sig"),
    "UTF-16": CLUB.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16, big end first": f"\ufeff{CLUB}".encode("utf-16-be"),
    "CRLF": CLUB.replace("\n", "\r\n").encode(),
    "CR": CLUB.replace("\n", "\r").encode(),
    "no last line break": CLUB.rstrip().encode(),
    "tabs and indents": CLUB.replace(" = ", "\t=\t").replace("\n", " \n  ").encode(),
    "a whole decimal": changed("lives = 4", "lives = 4.0"),
    "a chapter twice": changed('"mines"', '"airborne", "mines"'),
}

MISTAKES = [
    (b"", "This file is empty"),
    (b"PK\x03\x04\0\0", "not a plain text file"),
    (b"{\\rtf1 name}", "not a plain text file"),
    (CLUB.encode("utf-16-le"), "not a plain text file"),
    (CLUB.replace("club's", "Königs").encode("cp1252"), "not in UTF-8"),
    (with_ending("#" * 100_000), "at most 100 kB"),
    (changed('"Bandages"', "“Bandages”"), "line 10 (title = “Bandages”). It has curly quotes"),
    (changed('"mines"', "‘mines’"), "It has curly quotes"),
    (changed('"Bandages"', '"Bandages”'), "It has curly quotes"),
    (changed("lives = 4", "lives\u00a0= 4"), "non-breaking space"),
    (with_setting("anyone_treats = True"), "line 7 (anyone_treats = True). Write true or false, in small letters"),
    (with_setting("anyone_treats = yes"), "Write true or false"),
    (with_setting("lives = 3"), "line 7 (lives = 3). It gives a key or a [heading] for the second time"),
    (with_ending("[settings]"), "for the second time"),
    (changed("= 10", "= 10 minutes"), "Write the number alone"),
    (changed("= 10", "= 1,5"), "no comma"),
    (changed('"Bandages"', "Bandages"), "Put text in quotes"),
    (changed('"Bandages"', '"Bandages'), 'line 10 (title = "Bandages). A quote is not closed'),
    (changed('"Bandages"', '"C:\\Users"'), "write a backslash twice"),
    (changed("lives = 4", "lives: 4"), "line 6 (lives: 4). A line is key = 10"),
    (changed("= 10", "= 00:10:00"), "dead_minutes is a date, a time"),
    (changed("lives = 4", "lives = inf"), "lives is a date, a time or an endless number"),
    (changed("name =", "nam ="), '"nam" is unknown; did you mean name?'),
    (changed("[settings]", "[Setings]"), "did you mean settings?"),
    (
        changed("lives", "lifes"),
        'settings: "lifes" is unknown; did you mean lives? The usual settings are dead_minutes',
    ),
    (changed("title", "titel"), "did you mean title? The keys here are ref, title, text, replaces (in paragraph 1)"),
    (changed("[settings]\n", ""), '"dead_minutes" is in the wrong place. Put it below the line [settings]'),
    (with_ending("wave_minutes = 5"), '"wave_minutes" is in the wrong place. Put it below the line [settings]'),
    (with_ending('off = ["mines"]'), "Put name and off at the top"),
    (changed("[[paragraphs]]\n", ""), "Put it below a line [[paragraphs]]"),
    (changed("[[paragraphs]]", "[paragraphs]"), "in double brackets"),
    (changed("= 10", "= -1"), "settings.dead_minutes: must be from 0 to 1440, not -1"),
    (changed("= 10", '= "10"'), "must be a number"),
    (changed("= 10", '= "none"'), "must be a number"),
    (with_setting('pause_policy = "stop"'), "expected run, freeze, revive"),
    (with_setting("aim_off_yd = 1"), "is a safety rule"),
    (with_setting("by_side.axis.lifes = 2"), 'settings.by_side.axis: "lifes" is unknown; did you mean lives?'),
    (with_setting("by_side.axis.men_per_medic = 2"), "cannot differ by side"),
    (with_setting("by_side.axis.lives = 0"), "settings.by_side.axis.lives: must be from 1"),
    (with_setting("by_side.lives = 2"), "settings.by_side.lives: must be a [heading]"),
    (with_setting("chart.gunz = []"), '"gunz" is unknown; did you mean guns?'),
    (with_setting("chart.guns = [{bore_m = 75}]"), 'settings.chart.guns.0: "bore_m" is unknown; did you mean bore_mm?'),
    (f"```toml\n{CLUB}```".encode(), "three backticks"),
    (changed('"mines"', '"mine"'), "is not a chapter; did you mean mines? The chapters are ranges"),
    (changed('"mines"', '"safety"'), "Safety rules cannot be turned off"),
    (changed('["mines", "airborne"]', '"mines"'), "off: must be a list"),
    (changed(f'name = "{NAME}"', ""), "name: is required"),
    (changed('"Bandages"', '" "'), "title: must not be empty"),
    (changed('"H.1"', "1"), "ref: must be text"),
    (changed('"H.1"', '"I.6.3"'), "is a TMHS paragraph"),
    (with_ending('[[paragraphs]]\nref = "H.1"\ntitle = "A"\ntext = "B"'), "is given twice (in paragraph 2)"),
    (with_ending('replaces = ["dead_minute"]'), "did you mean dead_minutes?"),
    (with_ending('replaces = ["III.1.4"]'), "is a safety rule, which no club can replace"),
    (with_ending('replaces = ["aim_off_yd"]'), "is a safety rule, which no club can replace"),
    (with_ending('__proto__ = {ref = "H.2"}'), '"__proto__" is unknown'),
]


def upload(api, content=CLUB):
    file = "rules.toml", content.encode() if isinstance(content, str) else content
    return api.post("/house-rules", file=file)["id"]


def play_by(weekend, rules_id, starts_at=None, **more):
    """Makes the weekend's scenario one with these house rules."""
    body = {"name": "By our rules", "starts_at": starts_at or now_text(), "house_rules": rules_id, **more}
    scenario = weekend.api.post(f"{weekend.path}/scenarios", body)
    weekend.scenario = scenario["id"]
    return scenario
