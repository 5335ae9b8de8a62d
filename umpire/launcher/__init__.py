"""What the double-click scripts in `deploy/launchers` run: `install` once, then `__main__` each time."""
