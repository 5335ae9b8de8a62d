"""A count with its noun, or with its sign."""


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number:,} {one if number == 1 else many or f'{one}s'}"


def signed(number: int) -> str:
    return f"{number:,}".replace("-", "\N{MINUS SIGN}")
