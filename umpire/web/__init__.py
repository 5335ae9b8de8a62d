"""How is it asked? The API, the desk, and the access rules that they share."""
