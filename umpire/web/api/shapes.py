"""The shapes of the API's replies, for the OpenAPI document. A reply may hold more than is shown."""

from umpire.fields.inputs import Json

TEXT: Json = {"type": "string"}
OPTIONAL_TEXT: Json = {"type": ["string", "null"]}
WHOLE: Json = {"type": "integer"}
FLAG: Json = {"type": "boolean"}
TIME: Json = {"type": "string", "format": "date-time"}
OPTIONAL_TIME: Json = {**TIME, **OPTIONAL_TEXT}
OBJECT: Json = {"type": "object"}


def object_of(**properties: Json) -> Json:
    """An object that has all of these."""
    return {"type": "object", "properties": properties, "required": list(properties)}


def list_of(item: Json) -> Json:
    return {"type": "array", "items": item}
