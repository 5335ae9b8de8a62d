"""The field app's main journeys in Safari's engine and in Firefox."""
