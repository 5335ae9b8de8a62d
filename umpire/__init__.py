"""Umpire: rulings, clocks and paperwork for live-action WW2 reenactments."""
