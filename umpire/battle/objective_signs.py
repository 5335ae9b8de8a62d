"""The QR code on the sign at an objective. The phone's twin is `battle/objective-signs.ts`."""

from hashlib import sha256

FORMAT = "S"


def sign_code(tag_prefix: str, objective_id: str) -> str:
    """A format letter, the event's prefix and a hash, so it holds no word of the plan.

    One sign serves every scenario of the event that has an objective with this id.
    """
    return FORMAT + tag_prefix + sha256(f"{tag_prefix} {objective_id}".encode()).hexdigest()[:10].upper()
