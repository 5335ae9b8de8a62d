"""The HTTP layer: the API, the desk and the static files. A route parses, calls a service and answers."""
