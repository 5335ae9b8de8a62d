"""Page objects: one class for each screen or desk page, with methods in its user's words. Selectors live only here."""
