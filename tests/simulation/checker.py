"""What must always hold. It reads the stored rows itself, and uses none of the host's code."""

import json
from collections import Counter, defaultdict
from itertools import combinations

from tests.simulation.club_checks import check_clubs, read_clubs
from tests.simulation.stored import id_of
from tests.simulation.terms import USUAL, prizes
from tests.simulation.tournament_checks import (
    check_tournaments,
    reached_in_tournaments,
    read_tournaments,
    tournament_of,
)
from tests.support.promises import Promises

GIFT = 5000
LONGEST_WAIT, SEAT_KEPT, LONGEST_PAUSE = 47_000, 600_000, 3_600_000
_MINORS = "SELECT id FROM players WHERE adult_at IS NULL"


class Checker:
    def __init__(self, database, welcome, *, racing=False):
        self.database, self.welcome, self.racing = database, welcome, racing
        self.hands, self.rooms = {}, {}
        """Every hand, and the rooms that are not closed."""
        self.tournaments, self.tables = {}, {}
        """Every scheduled tournament, and their open tables, which are not among `rooms`."""
        self.damaged = set()
        """The hands that were open at tables which the test then damaged."""
        self.gifts, self.grants, self.blocks, self.clubs = Counter(), [], {}, {}
        """As stored. They are compared with what the players were told."""
        self.minors = set()
        """Those who have not said that they are adults."""
        self._public = set()
        """Matches."""
        self._matches = defaultdict(dict)
        """Hand ids by match and number."""
        self._terms = {}
        """By match."""
        self._moved_on = set()
        self._debts = {}
        """(owed, written off) by hand and player, where a wallet fell short."""

    def check_everything(self, withdrawn=()):
        """In a race, `withdrawn` are those who already know that they are not adults."""
        earlier_blocks, earlier_minors = self.blocks, self.minors
        with self.database.moment() as now:
            new_hands = self._read_hands(now)
            self._read_rooms(now)
            self.tournaments = read_tournaments(now)
            rows = now.rows("SELECT id, blocker_id, blocked_id, at FROM blocks")
            self.blocks = {(row.blocker_id, row.blocked_id): (row.id, row.at) for row in rows}
            self.minors = {*withdrawn} if self.racing else {id_ for (id_,) in now.rows(_MINORS)}
            self.clubs = read_clubs(now)
            self.check_coins(now)
            self.check_places(now)
        check_clubs(self.clubs, self.rooms)
        check_tournaments(self.tournaments, self.tables, self.hands)
        self.check_chips()
        self.check_nothing_stalls()
        # In a race, a block made since the last look may have come after a match's start.
        lasting = {pair for pair, row in self.blocks.items() if earlier_blocks.get(pair) == row}
        minors = earlier_minors if self.racing else self.minors
        for hand in (each for each in new_hands if each.was_dealt):
            self.check_deal(hand, lasting if self.racing else self.blocks, minors)

    def _read_hands(self, now):
        """Only those that can have changed. Gives the new ones."""
        statuses = dict(now.rows("SELECT id, status FROM hands"))
        assert self.hands.keys() <= statuses.keys(), "A hand has vanished."
        known = {id_: hand.status for id_, hand in self.hands.items() if hand.status != "open"}
        read = now.hands([id_ for id_, status in statuses.items() if known.get(id_) != status])
        self.hands |= read
        new = []
        for hand in read.values():
            assert (hand.status == "voided") == bool(hand.void)
            assert not hand.void or self._has_a_cause(hand), f"Hand {hand.id} voided itself."
            if _is_of_a_room(hand) and hand.number not in self._matches[hand.match_id]:
                self._matches[hand.match_id][hand.number] = hand.id
                new.append(hand)
        return new

    def _has_a_cause(self, voided):
        was_cancelled = tournament_of(voided.match_id) and voided.void["cause"] == "cancelled"
        return voided.void["operator_id"] or was_cancelled or voided.id in self.damaged

    def _read_rooms(self, now):
        rows = now.rows("SELECT id, state, due_at FROM rooms WHERE status != 'closed'")
        self.rooms = {row.id: json.loads(row.state) | {"due_at": row.due_at} for row in rows}
        self.tables = {id_: self.rooms.pop(id_) for id_ in list(filter(tournament_of, self.rooms))}
        for match_id, room in self.running.items():
            self._terms[match_id] = room.get("terms") or USUAL
            if room["visibility"] == "public":
                self._public.add(match_id)
        for match_id, terms, visibility in now.rows("SELECT id, terms, visibility FROM matches"):
            self._terms[match_id] = self._terms.get(match_id) or json.loads(terms or "0") or USUAL
            if visibility == "public":
                self._public.add(match_id)

    def progress_at(self, now):
        """Where each open room stands, with its times counted from `now`."""
        self.check_everything()
        heard = self.database.rows("SELECT room_id, player_id, heard_at FROM presence")
        progress = {(row.room_id, row.player_id): row.heard_at - now for row in heard}
        for id_, each in self.tournaments.items():
            if each.is_in_play:
                progress[id_] = each.status, each.state["level"], each.state["ends_at"] - now
        for id_, room in (self.rooms | self.tables).items():
            # A table's own time lags its tournament's, until anything touches it.
            names = ("since", "deadline") if id_ in self.tables else ("now", "since", "deadline")
            times = [room[name] - now for name in names]
            absent = (member for member in room["members"] if "cover" in member)
            seats = [(m["id"], m["cover"], m["covered_at"] - now) for m in absent]
            pause = (room["match"] or {}).get("pause") or {}
            times += [at and at - now for at in pause.values()]
            progress[id_] = room["status"], room["hand_id"], times, seats
        return progress

    def format_of(self, match_id):
        return self._terms[match_id]["format"]

    def hands_of(self, match_id):
        return [self.hands[id_] for _, id_ in sorted(self._matches[match_id].items())]

    def _tournament_nets(self, match_id):
        terms, hands = self._terms[match_id], self.hands_of(match_id)
        paid = prizes(terms, hands)
        return {player: paid[seat] - terms["buy_in"] for player, seat in hands[0].people.items()}

    @property
    def running(self):
        """Rooms by the id of their unsettled match."""
        busy = (room for room in self.rooms.values() if room["status"] in ("playing", "review"))
        return {room["match"]["id"]: room for room in busy}

    def check_coins(self, now):
        """Each wallet follows from the hands, gifts, grants and voids, and the ledger agrees."""
        won, committed, escrow, running = Counter(), Counter(), 0, self.running
        debts = self._check_voids(now)
        for (_, player), (_, written_off) in debts.items():
            won[player] += written_off
        for_cash = {match_id for match_id in running if self.format_of(match_id) == "cash"}
        for hand in self.hands.values():
            if hand.status == "settled" and hand.match_id not in running.keys() - for_cash:
                won.update(hand.nets)
            elif hand.status == "open" and hand.match_id is None:
                stake = 3 * hand.play["state"]["ante"]
                committed.update(dict.fromkeys(hand.people, stake))
                escrow += stake
        for match_id in self._matches.keys() - running.keys():
            if self.format_of(match_id) == "tournament":
                won.update(self._tournament_nets(match_id))
        for each in self.tournaments.values():
            if each.is_over:
                won.update(each.nets)
            else:
                committed.update(each.paid_in)
                escrow += each.paid_in.total()
        for player, entry in _entries(now, "erasure"):
            won[player] += entry.amount
        at_stake = committed.copy()
        """What each has on a table: in a cash game their stack, and elsewhere what they put up."""
        for match_id, room in running.items():
            match = room["match"]
            for each in (*match["players"], *match["departed"]):
                coins = each["stack"] if match_id in for_cash else match["buy_in"]
                at_stake[id_of(each)] += coins
                committed[id_of(each)] += 0 if match_id in for_cash else coins
                escrow += coins
            committed.update({id_of(each): each["committed"] for each in match["accounts"]})
        between_hands = (room for id_, room in running.items() if id_ in for_cash)
        idle = {
            id_of(each)
            for room in between_hands
            for each in room["match"]["players"]
            if room["status"] == "review" and each["stack"]
        }
        sums = now.rows("SELECT account, SUM(amount) FROM ledger_entries GROUP BY account")
        ledger = {account: int(total) for account, total in sums}
        assert sum(ledger.values()) == 0, "The ledger does not balance."
        assert sum(n for account, n in ledger.items() if account.startswith("escrow:")) == escrow
        self.gifts = Counter(player for player, _ in _entries(now, "gift"))
        self.grants = [(player, entry.amount) for player, entry in _entries(now, "grant")]
        for player, amount in self.grants:
            won[player] += amount
        wallets = now.rows("SELECT player_id, balance, committed, owed FROM wallets")
        for player, balance, held, owed in wallets:
            assert 0 <= balance == ledger[f"player:{player}"], "A wallet is not its ledger."
            assert held == committed[player], "The wrong coins are committed."
            earned = self.welcome + GIFT * self.gifts[player] + won[player]
            assert balance + at_stake[player] - owed == earned, "A wallet does not follow play."
            assert owed == sum(due for (_, whose), (due, _) in debts.items() if whose == player)
            assert not owed or balance == 0 < held, "A debt is neither repaid nor written off."
            assert not (owed and player in idle), "A debtor kept their chips between hands."

    def _check_voids(self, now):
        """Each void's entries, and what became of winnings that a wallet could not repay (V4)."""
        entries, repaid, written_off = _entries(now, "void"), Counter(), Counter()
        for player, entry in _entries(now, "repayment"):
            repaid[entry.hand_id, player] -= entry.amount
        for player, entry in _entries(now, "write_off", "debt:"):
            written_off[entry.hand_id, player] += entry.amount
            _check_nothing_was_left(now, player, entry.id)
        voided = (hand for hand in self.hands.values() if hand.void)
        due = Counter((player, hand.id) for hand in voided for player in hand.people)
        assert Counter((player, entry.hand_id) for player, entry in entries) == due
        for player, entry in entries:
            hand = self.hands[entry.hand_id]
            if not hand.played_out:
                assert entry.amount == (0 if hand.match_id else 3 * hand.play["state"]["ante"])
            elif unpaid := entry.amount + hand.nets[player]:
                assert entry.balance == 0 < unpaid <= hand.nets[player]
                debt = hand.id, player
                self._debts[debt] = unpaid - repaid[debt] - written_off[debt], written_off[debt]
                assert self._debts[debt][0] >= 0, "More was collected than was owed."
        assert {*repaid, *written_off} <= self._debts.keys()
        return self._debts

    def people_in(self, match_id):
        return self.hands[self._matches[match_id][1]].people

    def check_chips(self):
        for room in self.running.values():
            players = self.hands[room["hand_id"]].play["state"]["players"]
            over = room["status"] == "review"
            parts = ("stack", "won") if over else ("stack", "bet", "paid")
            hand = self.hands[room["hand_id"]]
            if not hand.void:
                began = sum(each["stack"] for each in hand.players)
                assert sum(each[part] for each in players for part in parts) == began

    def check_places(self, now):
        """One seat or ticket each, besides those left (M8), and never beside someone blocked."""
        held, left, company = [], set(), defaultdict(list)
        for room in self.rooms.values():
            for member in room["members"]:
                if member.get("cover") == "left":
                    assert room["status"] != "lobby", "A leaver outlasted their match."
                    left.add((member["id"], room["id"]))
                else:
                    held.append((member["id"], room["id"]))
                if room["status"] == "lobby":
                    company[room["id"]].append(member["id"])
        entrants = (seat for each in self.tournaments.values() for seat in each.seats.items())
        present = set(now.rows("SELECT player_id, room_id FROM presence"))
        assert present == {*held, *left, *entrants}
        searching = "SELECT player_id, group_number FROM tickets WHERE status = 'searching'"
        for player, group in now.rows(searching):
            held.append((player, None))
            company[group].append(player)
        places = dict(held)
        assert len(places) == len(held), "Somebody is in two places."
        rows = now.rows("SELECT player_id, room_id, left_at FROM places")
        stored = {player: room for player, room, left_at in rows if left_at is None}
        assert places == stored, "A place is not where its player is."
        assert {(player, room) for player, room, left_at in rows if left_at is not None} <= left
        self._moved_on |= {(player, room) for player, room in left if places.get(player)}
        for players in company.values():
            _check_apart(players, self.blocks)

    def check_deal(self, hand, blocks, minors):
        kind = self.format_of(hand.match_id)
        if hand.number == 1 or kind == "cash":
            _check_apart(hand.people, blocks)
            if hand.match_id in self._public:
                assert minors.isdisjoint(hand.people), "A public table dealt to someone not adult."
        earlier = self.hands_of(hand.match_id)[: hand.number - 1]
        voids = [not each.played_out for each in earlier[-1 if kind == "match" else -2 :]]
        assert voids != [True] * (1 if kind == "match" else 2), "It went on after its last void."
        if last := next((each for each in earlier[::-1] if each.played_out), None):
            if kind == "match":
                assert hand.big_blind_seat != last.big_blind_seat, "The big blind twice running."
            else:
                promises = Promises(seats=9)
                promises.keep(last.blinds), promises.keep(hand.blinds)

    def _before(self, hand):
        return self.hands[self._matches[hand.match_id][hand.number - 1]]

    def check_nothing_stalls(self):
        """Every room has a next step that needs nobody, and a match only so many hands to go."""
        assert all(room["due_at"] is not None for room in self.rooms.values())
        for room in self.running.values():
            match, latest = room["match"], room["since"] + LONGEST_WAIT
            if self.format_of(match["id"]) == "cash" and room["status"] == "review":
                latest = room["now"] + SEAT_KEPT
            if match.get("pause") and room["status"] == "review":
                latest = room["now"] + LONGEST_PAUSE
            assert room["now"] <= room["due_at"] <= latest
            assert match["hand_number"] <= self._terms[match["id"]].get("hands", 1000)
        open_hands = {
            id_ for id_, hand in self.hands.items() if hand.status == "open" and _is_of_a_room(hand)
        }
        playing = (room for room in self.rooms.values() if room["status"] == "playing")
        assert open_hands == {room["hand_id"] for room in playing}

    def check_past_match(self, player_id, shown):
        """An item of /v1/me/matches counts voided hands only for what was written off (V4)."""
        hands = [self.hands[id_] for id_ in self._matches[shown["id"]].values()]
        assert shown["voided_hands"] == sum(bool(hand.void) for hand in hands)
        net = sum(hand.nets[player_id] for hand in hands if not hand.void)
        net += sum(self._debts.get((hand.id, player_id), (0, 0))[1] for hand in hands)
        if shown["format"] == "tournament":
            net = self._tournament_nets(shown["id"])[player_id]
        assert shown["net"] == net

    def reached(self):
        """What the rows show to have happened."""
        tally = reached_in_tournaments(self.database, self.tournaments)
        tally["leavers seated elsewhere"] = len(self._moved_on)
        tally["voids beyond a wallet"] = len(self._debts)
        debts = "SELECT reason FROM ledger_entries WHERE account LIKE 'debt:%' AND amount > 0"
        tally.update(f"debts: {row.reason}" for row in self.database.rows(debts))
        for hand in (each for each in self.hands.values() if each.was_dealt):
            if tournament_of(hand.match_id):
                covered = [move for move in hand.play["moves"] if move["by"] != "person"]
                assert {move["action"]["type"] for move in covered} <= {"check", "fold"}
                tally["hands of scheduled tournaments"] += 1
                continue
            game = "holdem" if hand.match_id else "stud"
            tally[f"{game} hands"] += 1
            tally["showdowns"] += bool(hand.shown_down)
            tally.update(f"moves by {move['by']}" for move in hand.play["moves"])
            if hand.void:
                tally[f"voids of {'settled' if hand.played_out else 'open'} {game} hands"] += 1
            if hand.match_id and self.format_of(hand.match_id) != "match":
                covered = [move for move in hand.play["moves"] if move["by"] == "cover"]
                assert {move["action"]["type"] for move in covered} <= {"check", "fold"}
                tally["voids in cash games"] += bool(hand.void) and not hand.for_chips
                tally["posted blinds"] += "posted" in hand.blinds.paid.values()
                tally["dead blinds"] += hand.blinds.small not in hand.blinds.players
            if hand.match_id and hand.played_out:
                tally["hands with antes"] += "ante" in hand.play["state"]
                tally["side pots"] += len(hand.play["result"]["pots"]) > 1
            if hand.match_id and hand.number > 1:
                fell = len(hand.players) == 2 < len(self._before(hand).players)
                tally["tables fallen to two"] += fell
        for row in self.database.rows("SELECT visibility, terms FROM matches"):
            tally[f"{row.visibility} matches"] += 1
            if row.terms:
                tally[f"matches with terms: {json.loads(row.terms)['format']}"] += 1
        changes = (
            "SELECT reason FROM ledger_entries WHERE transaction_id LIKE '%chips%' AND leg = 0"
        )
        tally.update(f"chips: {row.reason}" for row in self.database.rows(changes))
        return tally

    def snapshot(self):
        tables = ("rooms", "hands", "wallets", "places", "tickets", "clubs", "club_members")
        tables += ("tournament_states", "tournament_entries")
        with self.database.moment() as now:
            return [set(now.rows(f"SELECT * FROM {table}")) for table in tables]


def _is_of_a_room(hand):
    return hand.match_id and not tournament_of(hand.match_id)


def _entries(now, reason, whose="player:"):
    """(player id, entry) for each entry with this reason in a player's account, or their debt's."""
    rows = now.rows(
        "SELECT id, account, hand_id, amount, balance FROM ledger_entries"
        f" WHERE reason = '{reason}' AND balance IS NOT NULL"
    )
    return [(row.account.removeprefix(whose), row) for row in rows if row.account.startswith(whose)]


def _check_nothing_was_left(now, player, write_off):
    """By then their wallet was empty, and whatever they had paid into had paid them out."""
    rows = now.rows(
        "SELECT COALESCE(match_id, hand_id) AS escrow, reason, balance FROM ledger_entries"
        f" WHERE account = 'player:{player}' AND id < {write_off} ORDER BY id"
    )
    others = ("repayment", "chips_taken")
    last = {row.escrow: row.reason for row in rows if row.reason not in others}
    assert rows[-1].balance == 0, "A debt was written off while its wallet had coins."
    assert not {"stake", "buy_in", "top_up"} & set(last.values()), "It was written off too soon."


def _check_apart(players, blocks):
    for one, other in combinations(players, 2):
        assert (one, other) not in blocks and (other, one) not in blocks, "Seated despite a block."
