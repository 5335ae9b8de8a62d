"""The event's map: reading its picture, and who may see each pin."""
