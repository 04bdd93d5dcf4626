"""Scheduled tournaments (E1 to E7): every chip and every player is in just one place."""

import json
from collections import Counter, defaultdict

from tests.simulation.stored import id_of
from tests.support.rows import as_text

LONGEST_TURN = 47_000
_ROWS = (
    "SELECT id, status, club_id, organiser_id, invite_code, table_size, due_at, finished_at, state"
    " FROM tournaments JOIN tournament_states USING (id) ORDER BY created_at, name"
)
_DETAILS = {"seats_drawn": "occasion", "tournament_stopped": "cause", "tournament_settled": "early"}
_STEPS = (
    *("tournament_withdrawn", "tournament_started", "player_moved", "level_started"),
    *("break_started", "tournament_paused", "tournament_resumed", "clock_moved", *_DETAILS),
)


def tournament_of(room_id):
    """None unless it is a tournament's table."""
    return (room_id or "").rpartition("-")[0] or None


class StoredTournament:
    def __init__(self, row, entries):
        self.id, self.status, self.club_id, self.row = row.id, row.status, row.club_id, row
        self.stored = json.loads(row.state)
        self.state = self.stored["tournament"]
        self.terms, self.is_over = self.state["terms"], row.finished_at is not None
        self.entries = {player: count for player, (count, _) in self.state["entrants"].items()}
        """How often each entrant has entered."""
        self.rows = {e.player_id: e for e in entries if e.status not in ("invited", "missed")}
        self.seats = {player: e.room_id for player, e in self.rows.items() if e.room_id}
        self.paid_in = Counter({id_: n * self.terms["buy_in"] for id_, n in self.entries.items()})

    @property
    def is_in_play(self):
        return self.status in ("running", "paused")

    @property
    def nets(self):
        """In coins, once it is over."""
        played = self.rows if self.state["level"] else {}
        return {player: row.prize - self.paid_in[player] for player, row in played.items()}


def read_tournaments(now):
    entries = defaultdict(list)
    for row in now.rows("SELECT * FROM tournament_entries"):
        entries[row.tournament_id].append(row)
    return {row.id: StoredTournament(row, entries[row.id]) for row in now.rows(_ROWS)}


def check_tournaments(tournaments, tables, hands):
    """`tables` are the open ones, by id."""
    in_play = {id_ for id_, each in tournaments.items() if each.is_in_play}
    assert set(map(tournament_of, tables)) == in_play, "Only a tournament in play has tables."
    dealt = defaultdict(list)
    for hand in hands.values():
        dealt[tournament_of(hand.match_id)].append(hand)
    for id_, each in tournaments.items():
        assert each.rows.keys() == each.entries.keys(), "An entrant was lost, or made up."
        assert max(each.entries.values(), default=0) <= 1 + each.terms["re_entries"]
        assert (each.row.due_at is None) == each.is_over, "It would never move by itself."
        own = {room_id: room for room_id, room in tables.items() if tournament_of(room_id) == id_}
        chips = _chips_by_the_hands(each, dealt[id_])
        _check_seats(each, own, chips if each.is_in_play else {})
        _check_open_hands(own, dealt[id_])
        if each.is_in_play:
            _check_tables_play_on(each, own)
        elif each.state["level"]:
            _check_prizes(each, chips)


def _chips_by_the_hands(tournament, hands):
    """Of those who have any."""
    chips = Counter({id_: n * tournament.terms["chips"] for id_, n in tournament.entries.items()})
    for hand in (each for each in hands if each.played_out):
        chips.update({id_of(e): hand.stacks_after[e["seat"]] - e["stack"] for e in hand.players})
    assert chips.total() == tournament.terms["chips"] * sum(tournament.entries.values())
    assert min(chips.values(), default=0) >= 0
    return dict(+chips)


def _check_seats(tournament, tables, chips):
    seated = [(each["id"], id_) for id_, room in tables.items() for each in room["members"]]
    assert len(dict(seated)) == len(seated), "Somebody has two seats."
    assert dict(seated) == tournament.seats, "An entry does not lead to its player's table."
    stacks = {}
    for id_, room in tables.items():
        seats, players = {e["seat"]: e["id"] for e in room["members"]}, room["match"]["players"]
        assert len(seats) == len(room["members"]) and max(seats) < tournament.row.table_size
        assert seats == {each["seat"]: id_of(each) for each in players}
        assert players == tournament.state["tables"][id_]["state"]["players"]
        stacks |= {id_of(each): each["stack"] for each in players}
    assert stacks == chips, "The stacks do not follow from the hands, or somebody has no seat."


def _check_open_hands(tables, hands):
    playing = {room["hand_id"]: room for room in tables.values() if room["status"] == "playing"}
    assert {hand.id for hand in hands if hand.status == "open"} == playing.keys()
    for hand in (each for each in hands if each.id in playing):
        seats = {each["id"]: each["seat"] for each in playing[hand.id]["members"]}
        assert hand.people.items() <= seats.items(), "Somebody was moved during their hand."
        assert playing[hand.id]["due_at"] <= playing[hand.id]["since"] + LONGEST_TURN


def _check_tables_play_on(tournament, tables):
    """Only an open hand, or the rest of its round, can keep the tables uneven (E4)."""
    is_between_hands = all(room["status"] == "review" for room in tables.values())
    if is_between_hands and not tournament.state["to_deal"]:
        sizes = [len(room["members"]) for room in tables.values()]
        assert len(sizes) == -(-sum(sizes) // tournament.row.table_size), "A table is spare."
        assert max(sizes) - min(sizes) < 2, f"The tables are uneven: {sizes}"


def _check_prizes(tournament, chips):
    best_first = sorted(tournament.rows.values(), key=lambda row: row.place)
    assert sum(row.prize for row in best_first) == tournament.paid_in.total()
    stacks = [chips.get(row.player_id, 0) for row in best_first]
    assert stacks == sorted(stacks, reverse=True), "The places do not follow the chips."
    assert len(chips) == 1 or tournament.state["stopped"], "It ended before it was decided."
    for row in best_first:
        ahead = [each for each in best_first if each.place < row.place]
        assert row.place == len(ahead) + 1
        assert all(each.prize >= row.prize for each in ahead), "A worse place was paid more."


def reached_in_tournaments(database, tournaments):
    tally = Counter()
    for row in database.rows(f"SELECT type, body FROM audit_log WHERE type IN {_STEPS}"):
        detail = _DETAILS.get(row.type)
        about = f", {detail} {json.loads(as_text(row.body))[detail]}" if detail else ""
        tally[f"tournament records: {row.type}{about}"] += 1
    for each in tournaments.values():
        tally["re-entries"] += sum(each.entries.values()) - len(each.entries)
    return tally


def records(*steps):
    """Their names in the tally."""
    return tuple(f"tournament records: {step}" for step in steps)
