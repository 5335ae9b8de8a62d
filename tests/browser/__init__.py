"""Tests of the field app, the desk and the tabletop page in Chromium. They find everything through `pages`."""
