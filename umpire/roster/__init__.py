"""Rosters as people save them: `reading` turns a file into entries, and `merge` lays them over the members."""
