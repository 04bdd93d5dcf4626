"""What `casino verify` says of a file that passed."""

from collections.abc import Iterator

from casino.audit.verify.coins import Coins
from casino.audit.verify.log import Findings
from casino.core.words import plural
from casino.journal.records import MonthSignedOff


def report(found: Findings) -> Iterator[str]:
    records = found.records
    # Programs read this line, so its form is fixed.
    yield (
        f"OK. Verified {plural(records.total(), 'record')}: {plural(records['hand'], 'hand')}, "
        f"{plural(records['match_settled'], 'match settlement')} and "
        f"{plural(records['void'], 'later void')}. {_proof(found)}"
    )
    if found.sandbox:
        yield "This is a sandbox's log. It shows nothing about a real casino."
    yield from _completeness(found)
    for sequence, at in found.restores.items():
        yield (
            f"Record {sequence} says that the casino was restored from a backup at {at}. Whatever "
            "was played after that backup is not in this log."
        )
        for lost in found.lost_sign_offs[sequence]:
            yield f"That restore lost a sign-off of {lost.month} ({lost.tz})."
    if opened := records["tournament_opened"]:
        yield (
            f"It has {plural(opened, 'scheduled tournament')}: "
            f"{records['tournament_started']:,} started, and {records['tournament_settled']:,} "
            "paid out or refunded."
        )
    if signed := records[MonthSignedOff.TYPE]:
        yield f"It has {plural(signed, 'sign-off')} of a month, whose figures the log gives."
    if found.coins:
        yield from _coins(found.coins)
    elif found.absent:
        yield "It cannot state the coins in circulation: that takes a whole export."
    else:
        yield (
            "It cannot state the coins in circulation: the file records no welcome coins or gifts. "
            "A filtered export has none, nor has a log in format 1."
        )
    unchecked = {
        "settlements that the file ends before": records["match_started"]
        - records["match_settled"],
        "stacks and prizes across matches that the file lacks hands of": found.matches_not_followed,
        "tournaments that the file ends before the end of": opened - records["tournament_settled"],
        "moves, levels, places and prizes in tournaments that the file lacks hands of": (
            found.tournaments_not_followed
        ),
        "the causes given for tournaments that were stopped": found.stopped_in_doubt,
        "the outages or changes of time that moved a tournament's clock": records["clock_moved"],
        "the causes given for hands voided while open, whose stakes went back": found.voided_open,
        "decks that a fault destroyed, or that a void left undealt": found.without_deck,
        "the length and seats of matches whose game omits its earlier_rooms": found.sizes_unstated,
        "decks that were stacked": found.stacked,
        "gifts under 24 hours after the last, where the log says that the clock had gone back": (
            found.coins.gifts_early if found.coins else 0
        ),
    }
    yield from (f"Not checked: {what} ({count:,})." for what, count in unchecked.items() if count)


def _proof(found: Findings) -> str:
    proved, last = _last_proved(found), found.last.sequence
    if not proved:
        return "Not proved complete."
    if proved < last:
        return f"Proved complete only up to record {proved} of {last}."
    return f"Proved complete up to its last record, {last}."


def _last_proved(found: Findings) -> int:
    """The latest record that a head or a checkpoint vouches for, or 0."""
    return max([0, *found.heads.values(), *(each.size for each in found.checkpoints)])


def _completeness(found: Findings) -> Iterator[str]:
    last = found.last
    if found.absent:
        yield (
            f"Its completeness was not checked: the file lacks {found.absent:,} of the first "
            f"{last.sequence:,} records, starting with record {found.first_absent}. A filtered "
            "export has such gaps; if you asked for no filter, records were removed."
        )
        return
    if not found.heads and not found.checkpoints:
        yield f"The chain is unbroken from record 1 to record {last.sequence}, hash {last.hash}."
        yield (
            "Beyond that, its completeness was not checked: without --head, a log that was cut "
            "short, filtered or rewritten whole can look the same."
        )
        return
    if found.heads:
        *earlier, latest = found.heads.values()
        if earlier:
            yield from (f"Record {at} has the head {head}." for head, at in found.heads.items())
        which = "latest head" if earlier else "head"
        yield f"The log is complete up to the {which} that you gave, which is record {latest}."
    for name, _, size, _ in found.checkpoints:
        yield f"The casino signed exactly these first {plural(size, 'record')}, in {name}."
    if last.sequence > _last_proved(found):
        yield f"The chain goes on unbroken to record {last.sequence}, hash {last.hash}."


def _coins(coins: Coins) -> Iterator[str]:
    amounts = [f"{times:,} of {amount:,}" for amount, times in coins.welcome_amounts.items()]
    if others := coins.welcomes - coins.welcome_amounts.total():
        amounts.append(f"{others:,} of other amounts")
    play = "lost to the house" if coins.from_house < 0 else "won from the house"
    sources = {
        f"from {plural(coins.welcomes, 'welcome')} ({', '.join(amounts)})": coins.from_welcomes,
        f"from {plural(coins.gifts, 'gift')}": coins.from_gifts,
        f"{play}, net": coins.from_house,
        "written off by the house in voids": coins.written_off,
        "put up by the house for computers in running matches": coins.for_computers,
    }
    if coins.operator_grants:
        sources[f"from {plural(coins.operator_grants, 'grant')} by operators"] = (
            coins.from_operators
        )
    if coins.owed:
        sources["paid out in voids, and still owed by their winners"] = coins.owed
    if coins.from_erasures:
        sources["gone back to the house from erased accounts"] = coins.from_erasures
    if coins.from_sandbox:
        sources["from setting wallets, net"] = coins.from_sandbox
    width = max(len(f"{amount:+,}") for amount in sources.values())
    yield (
        f"Coins in circulation: {coins.in_circulation:,}, of which {coins.in_wallets:,} are in "
        f"wallets and {coins.in_matches:,} in running matches."
    )
    yield from (f"  {amount:+{width},} {source}" for source, amount in sources.items())
    yield "An open house hand is not in the log yet, so its stake counts as in its player's wallet."
