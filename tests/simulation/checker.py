"""What must always hold. It reads the stored rows itself, and uses none of the host's code."""

import json
from collections import Counter, defaultdict
from itertools import combinations

BUY_IN, GIFT = 5000, 5000
LONGEST_WAIT = 45_000


class Checker:
    def __init__(self, database, welcome, *, racing=False):
        self.database, self.welcome, self.racing = database, welcome, racing
        self.hands, self.rooms = {}, {}
        """Every hand, and the rooms that are not closed."""
        self.gifts, self.blocks = Counter(), {}
        """As stored. `Told` compares them with what the players were told."""
        self._matches = defaultdict(dict)
        """Hand ids by match and number."""
        self._moved_on, self._unpaid_voids = set(), set()

    def check_everything(self):
        earlier_blocks = self.blocks
        with self.database.moment() as now:
            new_hands = self._read_hands(now)
            self._read_rooms(now)
            rows = now.rows("SELECT id, blocker_id, blocked_id, at FROM blocks")
            self.blocks = {(row.blocker_id, row.blocked_id): (row.id, row.at) for row in rows}
            self.check_coins(now)
            self.check_places(now)
        self.check_chips()
        self.check_nothing_stalls()
        # In a race, a block made since the last look may have come after a match's start.
        lasting = {pair for pair, row in self.blocks.items() if earlier_blocks.get(pair) == row}
        for hand in new_hands:
            self.check_deal(hand, lasting if self.racing else self.blocks)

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
            assert not hand.void or hand.void["operator_id"], f"Hand {hand.id} voided itself."
            if hand.match_id and hand.number not in self._matches[hand.match_id]:
                self._matches[hand.match_id][hand.number] = hand.id
                new.append(hand)
        return new

    def _read_rooms(self, now):
        rows = now.rows("SELECT id, state, due_at FROM rooms WHERE status != 'closed'")
        self.rooms = {row.id: json.loads(row.state) | {"due_at": row.due_at} for row in rows}

    @property
    def running(self):
        """Rooms by the id of their unsettled match."""
        busy = (room for room in self.rooms.values() if room["status"] in ("playing", "review"))
        return {room["match"]["id"]: room for room in busy}

    def check_coins(self, now):
        """Each wallet follows from the hands, the gifts and the voids, and the ledger agrees."""
        won, committed, escrow, running = self._forgiven(now), Counter(), 0, self.running
        for hand in self.hands.values():
            if hand.status == "settled" and hand.match_id not in running:
                won.update(hand.nets)
            elif hand.status == "open" and hand.match_id is None:
                stake = 3 * hand.play["state"]["ante"]
                committed.update(dict.fromkeys(hand.people, stake))
                escrow += stake
        for match_id, room in running.items():
            committed.update(dict.fromkeys(self.people_in(match_id), BUY_IN))
            escrow += BUY_IN * room["size"]
        sums = now.rows("SELECT account, SUM(amount) FROM ledger_entries GROUP BY account")
        ledger = {account: int(total) for account, total in sums}
        assert sum(ledger.values()) == 0, "The ledger does not balance."
        assert sum(n for account, n in ledger.items() if account.startswith("escrow:")) == escrow
        self.gifts = Counter(player for player, _ in _entries(now, "gift"))
        for player, balance, held in now.rows("SELECT player_id, balance, committed FROM wallets"):
            assert 0 <= balance == ledger[f"player:{player}"], "A wallet is not its ledger."
            assert held == committed[player], "The wrong coins are committed."
            earned = self.welcome + GIFT * self.gifts[player] + won[player]
            assert balance + held == earned, "A wallet does not follow from the play."

    def _forgiven(self, now):
        """Checks each void's entries, and gives the winnings that wallets could not repay (V4)."""
        entries, forgiven = _entries(now, "void"), Counter()
        voided = (hand for hand in self.hands.values() if hand.void)
        due = Counter((player, hand.id) for hand in voided for player in hand.people)
        assert Counter((player, entry.hand_id) for player, entry in entries) == due
        for player, entry in entries:
            hand = self.hands[entry.hand_id]
            if not hand.played_out:
                assert entry.amount == (0 if hand.match_id else 3 * hand.play["state"]["ante"])
            elif unpaid := entry.amount + hand.nets[player]:
                assert entry.balance == 0 < unpaid <= hand.nets[player]
                forgiven[player] += unpaid
                self._unpaid_voids.add(hand.id)
        return forgiven

    def people_in(self, match_id):
        return self.hands[self._matches[match_id][1]].people

    def check_chips(self):
        for room in self.running.values():
            players = self.hands[room["hand_id"]].play["state"]["players"]
            over = room["status"] == "review"
            parts = ("stack", "won") if over else ("stack", "bet", "paid")
            assert sum(each[part] for each in players for part in parts) == BUY_IN * room["size"]

    def check_places(self, now):
        """One seat or ticket each, besides those left (M8), and never beside someone blocked."""
        held, left, company = [], set(), defaultdict(list)
        for room in self.rooms.values():
            for member in room["members"]:
                if member["cover"] == "left":
                    assert room["status"] != "lobby", "A leaver outlasted their match."
                    left.add((member["id"], room["id"]))
                else:
                    held.append((member["id"], room["id"]))
                if room["status"] == "lobby":
                    company[room["id"]].append(member["id"])
        assert set(now.rows("SELECT player_id, room_id FROM presence")) == {*held, *left}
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

    def check_deal(self, hand, blocks):
        if hand.number == 1:
            _check_apart(hand.people, blocks)
        else:
            before = self._before(hand)
            assert before.played_out, "A match went on after a void."
            assert hand.big_blind_seat != before.big_blind_seat, "The big blind twice running."

    def _before(self, hand):
        return self.hands[self._matches[hand.match_id][hand.number - 1]]

    def check_nothing_stalls(self):
        """Every room has a next step that needs nobody, and a match only so many hands to go."""
        assert all(room["due_at"] is not None for room in self.rooms.values())
        for room in self.running.values():
            assert room["now"] <= room["due_at"] <= room["since"] + LONGEST_WAIT
            assert room["match"]["hand_number"] <= 5
        open_hands = {
            id_ for id_, hand in self.hands.items() if hand.status == "open" and hand.match_id
        }
        playing = (room for room in self.rooms.values() if room["status"] == "playing")
        assert open_hands == {room["hand_id"] for room in playing}

    def check_past_match(self, player_id, shown):
        """An item of /v1/me/matches counts voided hands for nothing (V4)."""
        hands = [self.hands[id_] for id_ in self._matches[shown["id"]].values()]
        assert shown["voided_hands"] == sum(bool(hand.void) for hand in hands)
        assert shown["net"] == sum(hand.nets[player_id] for hand in hands if not hand.void)

    def reached(self):
        """What the rows show to have happened."""
        tally = Counter()
        tally["leavers seated elsewhere"] = len(self._moved_on)
        tally["voids beyond a wallet"] = len(self._unpaid_voids)
        for hand in self.hands.values():
            game = "holdem" if hand.match_id else "stud"
            tally[f"{game} hands"] += 1
            tally["showdowns"] += bool(hand.shown_down)
            tally.update(f"moves by {move['by']}" for move in hand.play["moves"])
            if hand.void:
                tally[f"voids of {'settled' if hand.played_out else 'open'} {game} hands"] += 1
            if hand.match_id and hand.played_out:
                tally["side pots"] += len(hand.play["result"]["pots"]) > 1
            if hand.match_id and hand.number > 1:
                fell = len(hand.players) == 2 < len(self._before(hand).players)
                tally["tables fallen to two"] += fell
        matches = self.database.rows("SELECT visibility FROM matches")
        tally.update(f"{row.visibility} matches" for row in matches)
        return tally

    def snapshot(self):
        tables = ("rooms", "hands", "wallets", "places", "tickets")
        with self.database.moment() as now:
            return [set(now.rows(f"SELECT * FROM {table}")) for table in tables]


def _entries(now, reason):
    """(player id, entry) for each statement entry with this reason."""
    rows = now.rows(
        "SELECT account, hand_id, amount, balance FROM ledger_entries"
        f" WHERE reason = '{reason}' AND balance IS NOT NULL"
    )
    return [(row.account.removeprefix("player:"), row) for row in rows]


def _check_apart(players, blocks):
    for one, other in combinations(players, 2):
        assert (one, other) not in blocks and (other, one) not in blocks, "Seated despite a block."
