"""The use cases that the API, the desk and the demo share. They use no Flask.

A function opens its own transaction unless it takes a connection. It raises an `InputError`, or one from `errors`.
"""
