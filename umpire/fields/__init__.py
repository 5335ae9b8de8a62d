"""Declared inputs, for rulings and actions alike: their validation, JSON Schema and description for forms."""
