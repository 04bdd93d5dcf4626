"""A result in words, one line a pot. It reads only the public result, so it can leak nothing."""

from collections import Counter
from collections.abc import Iterable, Mapping

from games.contract import Json
from games.poker import strength
from games.poker.comparing import in_a_sentence, what_decides

_SIDE_POTS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")


def explain(result: Json, names: Mapping[int, str]) -> list[str]:
    pots = result["pots"]
    shown = {each["seat"]: each["hand"] for each in result["seats"] if each["hand"]}
    if not pots:  # With no small blind, nothing need have been called.
        (big,) = (each["seat"] for each in result["seats"] if each["returned"])
        return [f"The big blind goes back to {names[big]}, as everyone else folded."]
    if not shown:
        winner = names[pots[0]["winners"][0]["seat"]]
        amount = sum(pot["amount"] for pot in pots)
        return [f"The pot of {amount:,} goes to {winner}, as everyone else folded."]
    won: Counter[int] = Counter()
    for pot in pots:
        won.update({share["seat"]: share["amount"] for share in pot["winners"]})
    paid = {each["seat"]: won[each["seat"]] - each["net"] for each in result["seats"]}
    # Each amount that a live hand paid closes a pot (H10).
    caps = sorted({paid[seat] for seat in shown} - {0})
    # A small screen shows only the first line, so the pots that the reader won come first.
    numbered = sorted(
        enumerate(zip(pots, caps, strict=True)),
        key=lambda each: not _is_the_readers(pots[each[0]], names),
    )
    return [
        _line(_title(number, len(pots)), pot, [s for s in shown if paid[s] >= cap], shown, names)
        for number, (pot, cap) in numbered
    ]


def _is_the_readers(pot: Json, names: Mapping[int, str]) -> bool:
    return any(names[share["seat"]] == "you" for share in pot["winners"])


def _title(number: int, pots: int) -> str:
    if number == 0:
        return "The pot" if pots == 1 else "The main pot"
    return "The side pot" if pots == 2 else f"The {_SIDE_POTS[number - 1]} side pot"


def _line(
    title: str, pot: Json, in_it: list[int], shown: dict[int, Json], names: Mapping[int, str]
) -> str:
    shares = {share["seat"]: share["amount"] for share in pot["winners"]}
    best, opening = shown[next(iter(shares))], f"{title} of {pot['amount']:,}"
    winners = _listed(names[seat] for seat in shares)
    if len(in_it) == 1:
        sentences = [f"{opening} goes to {winners}, as nobody else still in had paid into it."]
    elif len(shares) == 1:
        sentences = [f"{opening} goes to {winners}, with {in_a_sentence(best)}."]
    else:
        tie = f"{opening} is split between {winners}, who tie with {in_a_sentence(best)}"
        sentences = [f"{tie}: {_split(shares, names)}"]
    power = {seat: strength(hand["cards"]) for seat, hand in shown.items()}
    if beaten := [seat for seat in in_it if seat not in shares]:
        closest = max(beaten, key=power.__getitem__)
        if decider := what_decides(best, shown[closest]):
            sentences.append(f"Against {names[closest]}, {decider}.")
    winning = strength(best["cards"])
    if short := [seat for seat in shown if seat not in in_it and power[seat] >= winning]:
        how_good = "a better" if all(power[seat] > winning for seat in short) else "as good a"
        sentences.append(
            f"There is no share for {_listed(names[seat] for seat in short)}, who had {how_good} "
            "hand but went all-in for less."
        )
    return " ".join(sentences)


def _split(shares: dict[int, int], names: Mapping[int, str]) -> str:
    least = min(shares.values())
    lucky = [names[seat] for seat, amount in shares.items() if amount > least]
    if not lucky:
        return f"{least:,} each."
    odd = "The odd chip goes" if len(lucky) == 1 else "An odd chip each goes"
    return f"{least:,} each. {odd} to {_listed(lucky)}, first after the button."


def _listed(names: Iterable[str]) -> str:
    *others, last = names
    return f"{', '.join(others)} and {last}" if others else last
