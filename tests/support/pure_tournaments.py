"""Seeded tournaments on the pure rules, and a referee that holds them to E2 to E5."""

from collections import Counter
from itertools import count
from random import Random

from msgspec import to_builtins

from casino.core.clock import MINUTE, SECOND, timestamp
from casino.core.shuffle import commitment_to
from casino.journal import records
from casino.matches.formats.scheduled import ScheduledTournament
from casino.matches.state import HOUSE_RULES
from casino.matches.tournaments import decisions
from casino.matches.tournaments.tournament import Tournament
from games.contract import DECK

CHIPS = 1000
DEAL = records.RecordedDeal("", "", [], list(DECK), 0)


def random_terms(random):
    late = random.choice([0, 0, 1, 3])
    stakes = {"small_blind": 5, "big_blind": 10}
    return ScheduledTournament(
        stakes=stakes,
        levels=[stakes],
        buy_in=random.choice([0, 1, 7, 100, 100]),
        chips=CHIPS,
        payouts=random.choice([None, None, [100], [40, 25, 15, 10, 5, 5]]),
        level_minutes=random.choice([1, 5]),
        late_levels=late,
        re_entries=random.choice([0, 2]) if late else 0,
        break_every=random.choice([0, 2]),
        break_minutes=1,
        time_bank_seconds=0,
        computers=False,
        watchers=False,
    )


class Referee:
    """It reads only the records, and shares no code with the rules."""

    def __init__(self, size, terms, seen):
        self.size, self.terms, self.seen = size, terms, seen
        self.tables, self.stacks, self.entries = {}, {}, Counter()
        self.dealing, self.blinds, self.prizes = set(), {}, None
        self.busts, self.round, self.round_began = {}, None, None
        self.hands = count()

    def read(self, record):
        getattr(self, record.TYPE, lambda _: None)(record)
        seated = [player for table in self.tables.values() for player in table.values()]
        assert len(seated) == len({*seated}), "Someone has two seats."
        assert sum(self.stacks.values()) == CHIPS * self.entries.total(), "Chips were made or lost."

    @property
    def sizes(self):
        return {room: len(table) for room, table in self.tables.items()}

    @property
    def is_bubble(self):
        paid = sum(map(bool, self.prizes or ()))
        return paid and len(self.stacks) == paid + 1 and len(self.tables) > 1

    def after(self, seats, seat):
        return min(seats, key=lambda each: (each - seat - 1) % self.size)

    def tournament_entered(self, record):
        assert self.prizes is None and record.player_id not in self.stacks
        self.entries[record.player_id] += 1
        assert self.entries[record.player_id] <= 1 + self.terms.re_entries
        self.stacks[record.player_id] = CHIPS
        self.busts.pop(record.player_id, None)
        self.seen["re-entry"] += self.entries[record.player_id] > 1

    def tournament_withdrawn(self, record):
        del self.entries[record.player_id], self.stacks[record.player_id]

    def entry_closed(self, record):
        self.prizes, entries = record.prizes, self.entries.total()
        assert sum(self.prizes) == self.terms.buy_in * entries
        assert self.prizes == sorted(self.prizes, reverse=True)
        if entries > 20 and not self.terms.payouts and entries < 6 * len(self.entries):
            assert abs(len(self.prizes) - entries / 6) <= 0.5

    def seats_drawn(self, record):
        moved, before = {each.player_id for each in record.seats}, self.sizes
        closing = [room for room, table in self.tables.items() if moved & {*table.values()}]
        assert self.dealing.isdisjoint(closing), "Someone was moved during their hand."
        for room in closing:
            assert {*self.tables.pop(room).values()} <= moved
        for each in record.seats:
            table = self.tables.setdefault(each.room_id, {})
            assert each.seat not in table and 0 <= each.seat < self.size
            table[each.seat] = each.player_id
        assert sum(self.sizes.values()) == len(self.stacks), "Someone has no seat."
        if record.occasion == "start":
            assert len(self.tables) == -(-len(self.stacks) // self.size)
            assert max(self.sizes.values()) - min(self.sizes.values()) <= 1
        elif record.occasion == "break":
            assert [before[room] for room in closing] == [min(before.values())]
        elif record.occasion == "final":
            assert len(self.tables) == 1 and before.keys().isdisjoint(self.tables)
        self.seen[record.occasion] += 1

    def player_moved(self, record):
        old, new, sizes = self.tables[record.from_room_id], self.tables[record.room_id], self.sizes
        assert (
            record.from_room_id not in self.dealing
            and record.stack == self.stacks[record.player_id]
        )
        assert len(new) == min(sizes.values()) <= len(old) - 2
        due = self.after(old, self.blinds.get(record.from_room_id, [-1])[-1])
        free = set(range(self.size)) - new.keys()
        assert record.seat == self.after(free, self.blinds.get(record.room_id, [-1])[-1])
        new[record.seat] = old.pop(due)
        assert new[record.seat] == record.player_id
        self.seen["move"] += 1

    def table_dealt(self, record):
        sizes, table = self.sizes, self.tables[room := record.room_id]
        if self.round is not None and not self.dealing and not self.round:
            self.round = None
        if self.round is None and self.is_bubble:
            assert not self.dealing, "A round began while a hand was open."
            largest = max(sizes.values())
            self.round = {each for each, size in sizes.items() if 1 < size > largest - 3}
            self.seen["round"] += 1
        if self.round is not None:
            self.round.remove(room)  # Each table deals once in a round.
        else:
            is_breaking = len(self.stacks) <= self.size * (len(sizes) - 1)
            assert 1 < len(table) > max(sizes.values()) - 3, "It had to wait."
            assert len(table) < min(sizes.values()) + 2 or is_breaking, "It had to give a player."
            assert len(sizes) == 1 or len(self.stacks) > self.size, "The final table was due."
        self.dealing.add(room)
        blinds = self.blinds.setdefault(room, [])
        assert not blinds or record.big_blind_seat != blinds[-1]
        blinds.append(record.big_blind_seat)
        self.seen["left out"] += len(record.seats) < len(table)

    def hand(self, record):
        room, number = record.match_id, next(self.hands)
        self.dealing.remove(room)
        if self.is_bubble and self.round_began is None:
            self.round_began = number
        busted = [each.stack_before for each in record.players if not each.stack_after]
        table, options = self.tables[room], record.options
        button, small = options["button_seat"], options["small_blind_seat"]
        for each in record.players:
            assert (table[each.seat], self.stacks[each.player_id]) == (
                each.player_id,
                each.stack_before,
            )
            assert not 0 < (each.seat - button) % self.size < (small - button) % self.size
            self.stacks[each.player_id] = each.stack_after
            if not each.stack_after:
                del table[each.seat], self.stacks[each.player_id]
                above = sum(stack > each.stack_before for stack in busted)
                when = number if self.round_began is None else self.round_began
                self.busts[each.player_id] = (when, -above), room
        if not (self.dealing or self.round):
            self.round_began = None
        if record.void:
            self.blinds[room].pop()
            self.blinds = {each: seats for each, seats in self.blinds.items() if seats}

    def tournament_settled(self, record):
        assert not self.dealing and {each.player_id for each in record.players} == {*self.entries}
        assert (
            sum(each.prize for each in record.players) == self.terms.buy_in * self.entries.total()
        )
        assert record.early == (len(self.stacks) > 1)
        assert not record.early or record.players[0].prize <= self.prizes[0]
        lasted = {each: (0, *rank) for each, (rank, _) in self.busts.items()}
        lasted |= {each: (stack,) for each, stack in self.stacks.items()}
        best_first = sorted(lasted.values(), reverse=True)
        for each in record.players:
            assert each.place == best_first.index(lasted[each.player_id]) + 1
        prizes = [each.prize for each in record.players]
        assert prizes == sorted(prizes, reverse=True)
        tables_by_rank = Counter(rank for rank, _ in {*self.busts.values()})
        self.seen["tie across tables"] += max(tables_by_rank.values(), default=0) > 1
        self.seen["early"] += record.early


class Play:
    """Drives one as the director would, with tables that finish their hands in any order."""

    def __init__(self, seed, entrants, seen=None):
        random = self.random = Random(seed)
        self.now, self.secret, self.names = 10**12, random.randbytes(32).hex(), count()
        terms, size = random_terms(random), random.randint(2, 9)
        opened = records.TournamentOpened(
            at=timestamp(self.now),
            tournament_id=f"t{seed:027x}",  # The draws depend on it, so it is seeded too.
            game="any",
            terms=to_builtins(terms),
            table_size=size,
            starts_at=None,
            commitment=commitment_to(self.secret),
        )
        self.state, self.referee = (
            Tournament.open(opened),
            Referee(size, terms, Counter() if seen is None else seen),
        )
        self.log = [opened]
        for _ in range(entrants + (leaves := random.random() < 0.3 and entrants < 500)):
            self.enter(f"p{next(self.names)}")
        if leaves:
            self.take(records.TournamentWithdrawn(**self.entry("p0")))
        rules = {"rules_version": 1, "house_rules": HOUSE_RULES, "dead_blinds": True}
        self.take(records.TournamentStarted(**self.heading, **rules))

    @property
    def heading(self):
        return decisions.heading(self.state, self.now)

    def entry(self, player):
        own = {"amount": self.state.terms.buy_in, "number": self.state.changes + 1}
        return self.heading | own | {"player_id": player}

    def enter(self, player):
        self.take(records.TournamentEntered(**self.entry(player)))

    def reveal(self):
        secret, self.secret = self.secret, self.random.randbytes(32).hex()
        return secret, commitment_to(self.secret)

    def take(self, record):
        while record:
            self.state.check(record)
            self.state.apply(record)
            self.referee.read(record)
            self.log.append(record)
            record = decisions.due_at_once(self.state, self.now, self.reveal)

    def finish_hand(self, room_id):
        random, table = self.random, self.state.tables[room_id]
        dealt = [each for each in table.state.as_dealt if each.seat in table.deal.seats]
        after, is_void = {each.seat: each.stack for each in dealt}, random.random() < 0.01
        winner, *losers = random.sample(dealt, min(len(dealt), random.choice([2, 2, 3, 4])))
        for loser in () if is_void else losers:
            lost = min(loser.stack, random.choice([winner.stack, winner.stack, 10]))
            after[loser.seat] -= lost
            after[winner.seat] += lost
        number = table.state.hand_number
        self.take(
            records.HandRecord(
                **dict.fromkeys(("at", "opened_at"), timestamp(self.now)),
                **dict.fromkeys(("rules", "carried_in", "result")),
                id=f"{room_id}-{number}",
                game="any",
                status="voided" if is_void else "settled",
                match_id=room_id,
                hand_number=number,
                rules_version=1,
                options=self.state.terms.options(table.state, number, table.deal.seats),
                for_chips=True,
                players=[
                    records.RecordedPlayer(e.seat, "human", e.player_id, e.stack, after[e.seat])
                    for e in dealt
                ],
                deal=DEAL,
                actions=[],
                void=records.RecordedVoid("rules_failed", "", None) if is_void else None,
                transactions=[records.RecordedTransaction("", "void", "", [])] * is_void,
            )
        )

    def step(self):
        state, random = self.state, self.random
        held = state.holds()
        playing = [room for room, table in state.tables.items() if table.deal]
        free = [room for room in state.tables if room not in held and room not in playing]
        is_waiting = state.on_break or state.paused_at or state.last_call_ends_at
        assert playing or free or is_waiting, "It has stalled."
        if not state.to_deal:  # A round's deals all come at once.
            self.now += random.randint(1, 40 * SECOND // (len(playing) + 1))
        if (clock := decisions.next_on_the_clock(state)) and clock.time() <= self.now:
            self.take(clock)
        elif state.to_deal or ((chance := random.random()) < 0.45 and free):
            self.take(decisions.next_deal(state, random.choice(free), self.now))
        elif chance < 0.9 and playing:
            self.finish_hand(random.choice(playing))
        elif not state.stopped:
            self.interfere()

    def interfere(self):
        state, chance = self.state, self.random.random()
        player = self.random.choice([f"p{next(self.names)}", self.random.choice([*state.entrants])])
        if state.paused_at:
            self.take(records.TournamentResumed(**self.heading))
        elif chance < 0.003:
            self.take(records.TournamentStopped(**self.heading, cause="cancelled"))
        elif chance < 0.03:
            self.take(records.TournamentPaused(**self.heading))
        elif chance < 0.05:
            self.now += MINUTE
            self.take(records.ClockMoved(**self.heading, by=MINUTE))
        elif not state.why_no_entry(player):
            self.enter(player)

    def to_the_end(self):
        for _ in range(100_000):
            if self.state.settled:
                return self
            self.step()
        raise AssertionError("It never ended.")
