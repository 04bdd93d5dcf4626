"""Terms for a crowd to choose from, and what a tournament must pay, worked out from its hands."""

from collections import Counter

USUAL = {"format": "match", "buy_in": 5000, "hands": 5}


def any_room(rng, most_seats=9, kind=None):
    """The body of a request for one. All are short, so that many come to their end."""
    kind = kind or rng.choice([None, None, "match", "cash", "cash", "tournament"])
    if kind is None:
        return {"seats": rng.randint(2, min(6, most_seats))}
    big = rng.choice([2, 20, 100])
    terms = {
        "format": kind,
        "stakes": {"small_blind": big // 2, "big_blind": big, "ante": rng.choice([0, big // 2])},
        "buy_in": big * rng.choice([3, 20]),
        "computers": rng.random() < 0.6,
        "watchers": rng.random() < 0.7,
        "time_bank_seconds": rng.choice([0, 2]),
    }
    if kind == "match":
        terms["hands"] = rng.randint(1, 4)
    elif kind == "tournament":
        payouts = rng.choice([None, [47, 33, 20]])
        terms |= {"buy_in": 333, "chips": 4 * big, "hands_per_level": 1, "payouts": payouts}
    if terms["computers"]:  # The house pays for them only on these terms (T7).
        terms["stakes"]["ante"] = min(terms["stakes"]["ante"], big // 5)
        slower = {"chips": 20 * big, "hands_per_level": 5, "payouts": [100]}
        terms |= slower if kind == "tournament" else {"buy_in": 20 * big}
    return {"seats": rng.choice([2, 3, 4, most_seats]), "terms": terms}


def any_tournament(rng):
    """The body of a request to schedule one. It has small tables, and stacks that are soon lost."""
    terms = {
        "stakes": {"small_blind": 10, "big_blind": 20, "ante": rng.choice([0, 5])},
        "buy_in": rng.choice([0, 333, 333]),
        "chips": rng.choice([60, 100]),
        "payouts": rng.choice([None, [47, 33, 20]]),
        "time_bank_seconds": rng.choice([0, 2]),
        "level_minutes": 1,
        "break_every": rng.choice([0, 2]),
        "break_minutes": 1,
    }
    if rng.random() < 0.7:
        terms |= {"late_levels": rng.randint(1, 3), "re_entries": rng.randint(0, 1)}
    return {"name": "A night", "table_size": rng.choice([2, 3, 3, 4]), "terms": terms}


def prizes(terms, hands):
    """By seat. `hands` are all of a finished tournament's, in order."""
    lasted = {}
    for hand in hands:
        for each in hand.players:
            after = hand.stacks_after[each["seat"]]
            lasted[each["seat"]] = (after, 0, 0) if after else (0, hand.number, each["stack"])
    pool, order = terms["buy_in"] * len(lasted), sorted(lasted.values(), reverse=True)
    usual = [100] if len(order) < 4 else [65, 35] if len(order) < 7 else [50, 30, 20]
    by_place = [pool * share // 100 for share in (terms["payouts"] or usual) + [0] * 9]
    by_place[0] = pool - sum(by_place[1 : len(order)])
    paid, first = Counter(), by_place[0]
    for seat, mine in lasted.items():
        shared = [by_place[place] for place, each in enumerate(order) if each == mine]
        paid[seat] = sum(shared) // len(shared)
    left = {seat: chips for seat, (chips, *_) in lasted.items() if chips}
    cut_short = len(left) > 1 and not left.keys().isdisjoint(hands[0].people.values())
    if cut_short:
        reached, rest = by_place[len(left) - 1], sum(by_place[: len(left)])
        while left:
            spare, chips = rest - reached * len(left), sum(left.values())
            for seat in left:
                paid[seat] = min(first, reached + spare * left[seat] // chips)
            if paid[leader := max(left, key=left.get)] < first:
                break
            rest -= first
            del left[leader]
    for seat in sorted(sorted(lasted), key=lasted.get, reverse=True):
        paid[seat] = min(first if cut_short else pool, paid[seat] + pool - paid.total())
    return paid
