"""Why a use case was refused. A wrong value is an `InputError` instead."""


class ServiceError(Exception):
    """`code` is for programs, which must tell some refusals apart. `retry_after` is in seconds."""

    def __init__(self, message: str, *, code: str | None = None, retry_after: int | None = None) -> None:
        super().__init__(message)
        self.code = code
        self.retry_after = retry_after


class MalformedError(ServiceError):
    """The input cannot be parsed."""


class UnauthenticatedError(ServiceError):
    """The token, key or code is missing, wrong or revoked."""


class ForbiddenError(ServiceError):
    """It is beyond the caller's role or event."""


class NotFoundError(ServiceError):
    """What was asked for does not exist."""


class ConflictError(ServiceError):
    """It conflicts with what is stored."""


class SizeLimitError(ServiceError):
    """The input is too large, or would make the event too large."""


class RateLimitError(ServiceError):
    """The caller has made too many requests or wrong guesses."""


def unknown(what: str, wanted: str) -> NotFoundError:
    return NotFoundError(f"There is no {what} with the id {wanted}.")
