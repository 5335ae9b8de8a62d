"""The roster importer: `reading` turns a file into entries, and `merge` applies them to the members."""
