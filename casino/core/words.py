"""Words that go with numbers."""


def plural(number: int, thing: str) -> str:
    """Such as `1 coin` or `2,000 coins`."""
    return f"{number:,} {thing}{'' if number == 1 else 's'}"
