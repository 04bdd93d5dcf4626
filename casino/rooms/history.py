"""A match's standings and ledger as players get them, and a player's or a club's past matches."""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from typing import Annotated

from msgspec import Struct, structs
from msgspec.json import decode
from sqlalchemy import bindparam, insert, select, tuple_

from casino.accounts.lookup import People, people_of
from casino.core.canonical import from_json, to_json
from casino.core.clock import timestamp
from casino.core.cooperation import cooperatively
from casino.core.problems import invalid
from casino.core.values import Player, Signed, Timestamp, Visibility, Whole
from casino.hands.answers import DealtPlayer, show_seated
from casino.hands.models import HandRow
from casino.hands.store import IS_UNSETTLED, read_hand
from casino.matches.formats import FORMAT_NAMES, AnyFormat
from casino.matches.formats.format import Format, Stakes
from casino.matches.results import Placing, Total, VoidedHand, after_voids, total_share
from casino.rooms.models import MatchHistoryRow, MatchRow
from casino.rooms.recorded import recorded_match
from casino.rooms.room import Room, RoomMatch
from casino.storage.checksums import checksum, is_sound
from casino.storage.context import Tx
from casino.storage.models import AnyRow
from casino.storage.paging import Page, PageOf

VoidedCount = Annotated[
    Whole, "How many of its hands are void, whether they were stopped or reversed later."
]

_BATCH = 200
_ADD_MATCH, _ADD_TO_HISTORY = insert(MatchRow), insert(MatchHistoryRow)
_UNSETTLED = select(HandRow).where(
    HandRow.match_id.in_(bindparam("matches", expanding=True)), IS_UNSETTLED
)


class Standing(DealtPlayer):
    """In a room's or a past match's standings, voided hands count for nothing."""

    stack: Annotated[
        Whole, "Never below 0, though a void can cost more than the buy-in: see `net`."
    ]
    place: Annotated[Whole | None, "In a tournament. Those who tie share the better one."] = None
    prize: Annotated[Whole | None, "In a tournament, the coins won. It is what was paid out."] = (
        None
    )
    bought_in: Annotated[
        Whole | None,
        "In a cash game, whose standings have each person who sat, with all that they took away.",
    ] = None
    net: Annotated[Signed | None, "Won or lost in the match. Not in events."] = None
    paid_out: Annotated[
        Whole | None, "The stack as it settled, before any later void. Not in events."
    ] = None
    owed: Annotated[
        Whole | None, "Winnings from voided hands, yet to be repaid. Not in events."
    ] = None
    written_off: Annotated[Whole | None, "Those that stay in `net`, unrepaid. Not in events."] = (
        None
    )


class LedgerRow(Struct, kw_only=True):
    """One person's night at a cash table, whether or not they are still there."""

    player: Player
    bought_in: Whole
    cashed_out: Annotated[Whole, "With any chips that were taken to repay a void."]
    stack: Annotated[Whole, "As the open hand began, with any chips bought since."]
    voids: Annotated[
        Signed, "What voids of settled hands gave them, or cost them. It counts what is `owed`."
    ]
    owed: Annotated[Whole, "Winnings from this table's voided hands that they have yet to repay."]
    written_off: Annotated[Whole, "Those that they had no coins to repay, which stay in `net`."]
    net: Annotated[Signed, "`cashed_out`, `stack` and `voids`, less `bought_in`."]


class PastMatch(Struct, kw_only=True):
    id: str
    game: str
    room_id: str
    club_id: Annotated[str | None, "If it was played at a club's table."]
    listed: Annotated[bool, "Its room was listed in the lobby."]
    house_table: Annotated[str | None, "Which of the house's tables it was played at."]
    visibility: Visibility
    buy_in: Whole
    hands_dealt: Whole
    voided_hands: VoidedCount
    started_at: Timestamp
    finished_at: Timestamp
    standings: Annotated[list[Standing], "Best first."]
    format: Annotated[str, FORMAT_NAMES]
    stakes: Annotated[Stakes | None, "Null if its room had no terms."]
    ledger: Annotated[list[LedgerRow] | None, "A cash game's."]
    net: Annotated[Signed, "What you won or lost, with voided hands counting for nothing."]


def voided_hands(tx: Tx, match_ids: Collection[str]) -> dict[str, list[VoidedHand]]:
    by_match = defaultdict(list)
    for row in tx.all(_UNSETTLED, matches=list(match_ids)):
        if (hand := read_hand(tx, row)).status == "voided":
            computers = {s: net for s, net in hand.coin_nets.items() if s not in hand.humans}
            by_match[row.match_id].append(VoidedHand(hand.shares, computers))
    return by_match


def voids_in(tx: Tx, match: RoomMatch) -> list[VoidedHand]:
    return voided_hands(tx, [match.id])[match.id] if match.settled or match.has_voids else []


def totals_of(
    tx: Tx, format: Format, match: RoomMatch, voided: Sequence[VoidedHand] | None = None
) -> list[Total]:
    """How everyone has done, as the standings, the ledger and a notice all tell it."""
    voided = voids_in(tx, match) if voided is None else voided
    return after_voids(format.standings(match), match.buy_in, voided)


def show_placings(tx: Tx, placings: Sequence[Placing]) -> list[Standing]:
    people = people_of(tx, (each.player_id for each in placings))
    return [_show_placing(each, people) for each in placings]


def show_standings(tx: Tx, totals: Sequence[Total]) -> list[Standing]:
    standings = show_placings(tx, [each.placing for each in totals])
    for shown, total in zip(standings, totals, strict=True):
        shown.stack, shown.net, shown.paid_out = total.stack, total.net, total.placing.paid_out
        shown.owed, shown.written_off = total.voids.owed, total.voids.written_off
    return standings


def show_ledger(tx: Tx, totals: Sequence[Total], stacks: Mapping[str, int]) -> list[LedgerRow]:
    """Of a cash game (C6). `stacks` are the chips that people still have on the table."""
    people = people_of(tx, (each.placing.player_id for each in totals))
    return [
        LedgerRow(
            player=people[placing.player.id],
            bought_in=placing.bought_in or 0,
            cashed_out=placing.paid_out - stacks.get(placing.player.id, 0),
            stack=stacks.get(placing.player.id, 0),
            voids=-voids.undone,
            owed=voids.owed,
            written_off=voids.written_off,
            net=net,
        )
        for placing, _, net, voids in totals
        if placing.player
    ]


def add_match(tx: Tx, room: Room, match: RoomMatch, standings: list[Placing]) -> None:
    stored, terms = to_json(standings), to_json(room.terms) if room.terms else None
    tx.run(
        _ADD_MATCH,
        id=match.id,
        game=room.game,
        room_id=room.id,
        visibility=room.visibility,
        buy_in=match.buy_in,
        hands_dealt=match.hand_number,
        started_at=match.started_at,
        finished_at=room.now,
        standings=stored,
        terms=terms,
        checksum=terms and checksum(stored, terms),
        club_id=room.club_id,
        listed=room.listed,
        house_table=room.house_table,
    )
    nets = [
        {"player_id": each.player.id, "match_id": match.id, "net": each.net(match.buy_in)}
        for each in standings
        if each.player
    ]
    tx.connection.execute(_ADD_TO_HISTORY, nets)


def is_settled(tx: Tx, match_id: str) -> bool:
    return tx.first(select(MatchRow.id).where(MatchRow.id == match_id)) is not None


def list_matches(tx: Tx, player_id: str, page: Page, only: str | None = None) -> PageOf[PastMatch]:
    query = (
        select(MatchHistoryRow.id.label("place"), MatchHistoryRow.net, MatchRow)
        .join(MatchRow, MatchRow.id == MatchHistoryRow.match_id)
        .where(MatchHistoryRow.player_id == player_id, *([MatchRow.id == only] if only else []))
    )
    rows = tx.all(page.newest_first(query, MatchHistoryRow.id))
    voided = voided_hands(tx, [row.id for row in rows])
    return page.of(
        rows, lambda row: _show_match(tx, row, player_id, voided[row.id], row.net), "place"
    )


def list_nights(
    tx: Tx, player_id: str, club_id: str, after: str | None, limit: int
) -> PageOf[PastMatch]:
    """A club's, for one of its members. `after` is the id of the last one given."""
    query = select(MatchRow).filter_by(club_id=club_id)
    if after is not None:
        last = tx.first(select(MatchRow.finished_at).filter_by(id=after, club_id=club_id))
        if last is None:
            raise invalid({"cursor": ["Must be the `next` of a page."]})
        query = query.where(tuple_(MatchRow.finished_at, MatchRow.id) < (last.finished_at, after))
    rows = tx.all(query.order_by(MatchRow.finished_at.desc(), MatchRow.id.desc()).limit(limit + 1))
    voided = voided_hands(tx, [row.id for row in rows])
    return Page(None, limit).of(
        rows, lambda row: _show_match(tx, row, player_id, voided[row.id]), "id"
    )


def cash_nets(tx: Tx, club_id: str, since: int, until: int | None) -> Counter[str]:
    """By player, the sum of the ledgers in `list_nights`, from `since` to before `until`."""
    order = (MatchRow.finished_at, MatchRow.id)
    query = select(MatchRow).filter_by(club_id=club_id).order_by(*order).limit(_BATCH)
    if until is not None:
        query = query.where(MatchRow.finished_at < until)
    nets: Counter[str] = Counter()
    after = (since, "")
    while rows := tx.all(query.where(tuple_(*order) > after)):
        voided = voided_hands(tx, [row.id for row in rows])
        for row in cooperatively(rows):
            terms, placings = _as_settled(tx, row)
            if terms and terms.open_seats:
                totals = after_voids(placings, row.buy_in, voided[row.id])
                nets.update({e.placing.player.id: e.net for e in totals if e.placing.player})
        after = (rows[-1].finished_at, rows[-1].id)
    return nets


def _show_placing(each: Placing, people: People) -> Standing:
    who = structs.asdict(show_seated(each, people))
    return Standing(
        **who, stack=each.stack, place=each.place, prize=each.prize, bought_in=each.bought_in
    )


def _show_match(
    tx: Tx, row: AnyRow, player_id: str, voided: list[VoidedHand], net: int | None = None
) -> PastMatch:
    """`net` is theirs as it settled, where their history has it. That outlasts lost standings."""
    terms, placings = _as_settled(tx, row)
    if net is None:
        net = sum(each.net(row.buy_in) for each in placings if each.player_id == player_id)
    totals = after_voids(placings, row.buy_in, voided)
    return PastMatch(
        id=row.id,
        game=row.game,
        room_id=row.room_id,
        club_id=row.club_id,
        listed=bool(row.listed),
        house_table=row.house_table,
        visibility=row.visibility,
        format=terms.name() if terms else "match",
        stakes=(terms and terms.stakes) or None,
        buy_in=row.buy_in,
        hands_dealt=row.hands_dealt,
        voided_hands=len(voided),
        started_at=timestamp(row.started_at),
        finished_at=timestamp(row.finished_at),
        standings=show_standings(tx, totals),
        ledger=show_ledger(tx, totals, {}) if terms and terms.open_seats else None,
        net=net - total_share(player_id, voided).undone,
    )


def _as_settled(tx: Tx, row: AnyRow) -> tuple[AnyFormat | None, list[Placing]]:
    """Its terms and its standings: from the log, if what is stored is damaged."""
    if (placings := from_json(row.standings, list[Placing])) is not None:
        if row.terms or row.checksum:
            if is_sound(row.standings, row.checksum, row.terms):
                return decode(row.terms, type=AnyFormat), placings
        elif sum(each.stack for each in placings) == row.buy_in * len(placings) > 0:
            return None, placings
    if (recorded := recorded_match(tx, row.id)) and recorded.is_whole:
        format, state = recorded.match.format, recorded.match.state
        return format if recorded.started.terms else None, format.standings(state)
    return None, []
