"""HTTPS on a network with no internet: `umpire serve --lan`."""
