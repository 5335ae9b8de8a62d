"""Where things stand: (roster, settings, actions, time) -> state. Pure, and twinned in `static/src/battle/`."""
