"""A void makes no coins while the winner has any, and all that tells of it agrees (V4)."""

import csv
import io
from copy import deepcopy

import pytest

from casino.audit.verify.reader import VerificationFailure
from tests.support.client import refused
from tests.support.damage import unguarded
from tests.support.logs import AUDIT, assert_sound, bodies, check, download, export, rechain, void
from tests.support.nights import CASH, TOURNAMENT, Night, stacks, statement
from tests.support.results import assert_transfers_add_up
from tests.support.tables import act_stud, deal_stud, play_stud
from tests.support.world import World

MATCH = {"format": "match", "buy_in": 1000, "hands": 1, "computers": False}
ACES_OVER_KINGS = "As Ad 2c 7h 9d Ks Kd 3c 8h Td"
KINGS_UNDER_ACES = "Ks Kd 2c 7h 9d As Ad 3c 8h Td"


@pytest.fixture
def operator(sandbox):
    yield sandbox.staff("operator")
    assert_sound(sandbox)


def purse(player):
    wallet = player.get("/v1/wallet")
    return wallet["balance"], wallet["committed"], wallet["owed"]


def set_balance(player, balance):
    player.put("/v1/sandbox/wallet", {"balance": balance})


def stack_stud(player, cards):
    player.put("/v1/sandbox/next-deal", {"game": "caribbean-stud", "cards": cards.split()})


def won_all(world, terms=CASH, people=2):
    """Seat 1 has won seat 0's 1,000, and has nothing in their wallet."""
    night = Night(world, people, terms, first_won_by=[1])
    night.act("all_in"), night.act("call")
    hand = night.fold_round()["hand"] if people > 2 else night.get()["hand"]
    set_balance(night.players[1], 0)
    return night, hand["id"]


def story(operator, hand_id):
    """(moved, owed, written off) for each person, once the CSV is seen to agree."""
    told = operator.get(f"{AUDIT}/hands/{hand_id}")["void_story"]
    shares = [(each["moved"], each["owed"], each["written_off"]) for each in told["people"]]
    rows = csv.DictReader(io.StringIO(download(operator, format="csv"), newline=""))
    columns = ("void_moved", "void_owed", "void_written_off")
    theirs = [row for row in rows if row["hand_id"] == hand_id and row["player_id"]]
    assert [tuple(int(row[name]) for name in columns) for row in theirs] == shares
    return shares


def void_as_previewed(operator, hand_id):
    url = f"/v1/operator/hands/{hand_id}/void"
    before = export(operator)
    preview = operator.get(url)
    assert export(operator) == before
    void(operator, hand_id)
    shares = story(operator, hand_id)
    assert [(e["change"], e["owed"], e["written_off"]) for e in preview["people"]] == shares
    assert preview["house"] == operator.get(f"{AUDIT}/hands/{hand_id}")["void_story"]["house"]
    return shares


def net_in_stats(player, game="holdem"):
    return next(each["net"] for each in player.get("/v1/me/stats")["games"] if each["game"] == game)


def row_of(player, rows):
    return next(row for row in rows if row["player"]["id"] == player.id)


def assert_all_agree(player, hand_id, operator, game="holdem"):
    """With nothing in play, on what the player is up or down. Gives that."""
    entries = player.every("/v1/wallet/entries")
    net = sum(each["amount"] for each in entries if each["game"] == game)
    assert purse(player)[1:] == (0, 0)
    assert net_in_stats(player, game) == net
    if game == "holdem":
        assert assert_transfers_add_up(operator, player) == net
        matches = player.every("/v1/me/matches")
        assert sum(match["net"] for match in matches) == net
        for match in matches:
            for rows in filter(None, (match["standings"], match["ledger"])):
                assert row_of(player, rows)["net"] == match["net"]
    people = operator.get(f"{AUDIT}/hands/{hand_id}")["void_story"]["people"]
    undone = [
        e for e in entries if e["hand_id"] == hand_id and e["reason"] in ("void", "repayment")
    ]
    (share,) = (each for each in people if each["player_id"] == player.id)
    assert share["moved"] == sum(each["amount"] for each in undone)
    return net


def losses(operator):
    return -operator.get(f"{AUDIT}/reconciliation")["totals"]["house_losses"]


def test_between_hands_the_winnings_leave_the_stack_at_once(sandbox, operator):
    night, hand_id = won_all(sandbox)
    loser, winner = night.players
    assert void_as_previewed(operator, hand_id) == [(1000, 0, 0), (-1000, 0, 0)]
    room = night.get()
    assert (stacks(room), purse(winner), loser.coins[0]) == ([0, 1000], (0, 1000, 0), 20_000)
    assert [row["net"] for row in room["match"]["ledger"]] == [0, 0]
    assert [net_in_stats(each) for each in night.players] == [0, 0]
    assert [e["amount"] for e in night.events(loser, "chips_taken")] == [1000]
    assert statement(winner)[-3:] == [("void", 0), ("chips_taken", 1000), ("repayment", -1000)]
    night.post(loser, "end")
    assert [assert_all_agree(each, hand_id, operator) for each in night.players] == [0, 0]
    assert (winner.coins, losses(operator)) == ((1000, 0), 0)


def test_during_a_hand_they_are_owed_and_leave_the_stack_as_it_ends(sandbox, operator):
    night, hand_id = won_all(sandbox)
    loser, winner = night.players
    set_balance(winner, 300)
    night.post(loser, "buy-in", {"amount": 500})
    night.deal()
    assert void_as_previewed(operator, hand_id) == [(1000, 0, 0), (-300, 700, 0)]
    row = row_of(winner, night.get()["match"]["ledger"])
    assert (purse(winner), row["net"], row["owed"]) == ((0, 1000, 700), 0, 700)
    assert "you owe 700" in str(winner.get(f"/v1/me/hands/{hand_id}")["explanation"])
    assert operator.get(f"{AUDIT}/reconciliation")["totals"]["owed"] == 700
    with refused("insufficient_coins"):
        deal_stud(winner, 1)
    with refused("coins_committed"):
        operator.post(f"/v1/operator/players/{winner.id}/erasure", {"reason": "Asked."})
    assert_sound(sandbox)
    assert stacks(night.fold_round()) == [505, 1295]
    assert (story(operator, hand_id)[1], purse(winner)) == ((-1000, 0, 0), (0, 1000, 0))


@pytest.mark.parametrize("folds_first", [False, True])
def test_leaving_dodges_nothing(sandbox, operator, folds_first):
    night, hand_id = won_all(sandbox, people=3)
    winner = night.players[1]
    night.post(night.players[0], "buy-in", {"amount": 500})
    night.deal()
    (_, (_, owed, _), _) = void_as_previewed(operator, hand_id)
    assert (owed, night.get()["hand"]["to_act"]) == (1010, 1)
    if folds_first:
        night.act("fold")
    night.leave(1)
    night.fold_round()
    assert (purse(winner), losses(operator)) == ((1000, 0, 0), 0)


def test_only_what_the_stack_then_lacks_is_written_off(sandbox, operator):
    night, hand_id = won_all(sandbox)
    loser, winner = night.players
    night.post(loser, "buy-in", {"amount": 1000})
    for coins in (1000, 600):  # The winner loses 1,600 of their 2,000.
        order = [0, 1] if coins == 1000 else [1, 0]
        night.stack(order, [0])
        night.deal()
        if coins == 600:
            void_as_previewed(operator, hand_id)
        night.act("raise", to=coins), night.act("call")
        night.finish("check")
    assert (stacks(night.get()), purse(winner)) == ([2600, 0], (0, 0, 0))
    assert (story(operator, hand_id)[1], losses(operator)) == ((-400, 0, 600), 600)
    night.post(loser, "end")
    assert assert_all_agree(winner, hand_id, operator) == -1000
    assert row_of(winner, night.get()["match"]["ledger"])["written_off"] == 600


def test_winnings_that_are_gone_are_written_off_at_once_and_stay_in_the_net(sandbox, operator):
    night, hand_id = won_all(sandbox, MATCH)
    set_balance(winner := night.players[1], 250)
    assert void_as_previewed(operator, hand_id) == [(1000, 0, 0), (-250, 0, 750)]
    assert [assert_all_agree(each, hand_id, operator) for each in night.players] == [0, 750]
    assert [each["type"] for each in export(operator)[-2:]] == ["void", "debt_written_off"]
    asked = ({}, {"status": "voided"}, {"status": "settled"}, {"game": "caribbean-stud"})
    left = [operator.get(f"{AUDIT}/transfers", **filters)["from_voids"] for filters in asked]
    assert left == [750, 750, 0, 0]
    assert "let 750 go" in str(winner.get(f"/v1/me/hands/{hand_id}")["explanation"])


@pytest.mark.parametrize(
    ("terms", "wins", "repaid"),
    [
        (CASH, True, 1000),
        (CASH, False, 0),
        (MATCH, True, 1000),
        (TOURNAMENT, True, 1000),
        (TOURNAMENT, False, 0),
    ],
)
def test_coins_committed_elsewhere_repay_it_as_they_come_back(
    sandbox, operator, terms, wins, repaid
):
    night, hand_id = won_all(sandbox, MATCH)
    winner = night.leave(1)
    set_balance(winner, terms["buy_in"])
    other = Night(sandbox, [sandbox.player(), winner], terms, first_won_by=[int(wins)])
    if other.players[1] is not winner:  # The draw swapped them, so deal the hand again.
        other.stack([1, 0], [int(not wins)])
        void(operator, other.get()["hand"]["id"])
        other.deal()
    assert void_as_previewed(operator, hand_id)[1] == (0, 1000, 0)
    assert net_in_stats(winner) == winner.every("/v1/me/matches")[0]["net"] == 0
    other.all_in()
    assert story(operator, hand_id)[1] == (-repaid, 0, 1000 - repaid)
    if terms is CASH:
        assert stacks(other.get()) == ([0, 1000] if wins else [2000, 0])
        other.post(other.players[0], "end")
    assert assert_all_agree(winner, hand_id, operator) == (
        terms["buy_in"] if wins else 1000 - terms["buy_in"]
    )
    assert losses(operator) == 1000 - repaid


def test_a_house_hand_is_repaid_from_a_stack_between_hands(sandbox, operator):
    night, _ = won_all(sandbox)
    set_balance(winner := night.players[1], 300)
    stack_stud(winner, ACES_OVER_KINGS)
    won = play_stud(winner)
    set_balance(winner, 100)
    assert void_as_previewed(operator, won["id"]) == [(-300, 0, 0)]
    assert (stacks(night.get()), net_in_stats(winner, "caribbean-stud")) == ([0, 1800], 0)


@pytest.mark.parametrize(("ending", "repaid"), [("fold", 200), ("bet", 0), ("void", 300)])
def test_an_open_house_hand_repays_what_it_gives_back(sandbox, operator, ending, repaid):
    ada = sandbox.player()
    stack_stud(ada, ACES_OVER_KINGS)
    won = play_stud(ada)
    set_balance(ada, 300), stack_stud(ada, KINGS_UNDER_ACES)
    hand = deal_stud(ada)
    assert void_as_previewed(operator, won["id"]) == [(0, 300, 0)]
    void(operator, hand["id"]) if ending == "void" else act_stud(ada, hand, ending)
    assert story(operator, won["id"]) == [(-repaid, 0, 300 - repaid)]
    assert (assert_all_agree(ada, won["id"], operator, "caribbean-stud"), ada.coins) == (0, (0, 0))


def test_a_gift_and_a_second_void_go_to_the_oldest_debt(sandbox, operator):
    ada, hands = sandbox.player(), []
    for cards in (ACES_OVER_KINGS, ACES_OVER_KINGS, KINGS_UNDER_ACES):
        stack_stud(ada, cards)
        hands.append(play_stud(ada, 1000)["id"])
    set_balance(ada, 3), deal_stud(ada, 1)
    for hand_id in hands[:2]:
        assert void_as_previewed(operator, hand_id) == [(0, 3000, 0)]
    ada.post("/v1/wallet/gifts")
    assert [story(operator, each) for each in hands[:2]] == [[(-3000, 0, 0)], [(-2000, 1000, 0)]]
    assert void_as_previewed(operator, hands[2]) == [(3000, 0, 0)]
    assert (purse(ada), story(operator, hands[1])) == ((2000, 3, 0), [(-3000, 0, 0)])


def test_a_preview_is_of_the_hand_as_its_overdue_steps_leave_it(sandbox, operator):
    hand_id = Night(sandbox, 2, CASH).get()["hand"]["id"]
    sandbox.clock.advance(120)  # Nobody looks, and the small blind is folded.
    preview = operator.get(f"/v1/operator/hands/{hand_id}/void")
    assert preview["hand"]["status"] == "settled"
    void(operator, hand_id)
    moved = [moved for moved, _, _ in story(operator, hand_id)]
    assert [each["change"] for each in preview["people"]] == moved == [5, -5]


def test_a_preview_knows_that_a_cash_game_ends_with_its_last_hand(sandbox, operator):
    night = Night(sandbox, 2, CASH)
    hand_id = night.post(night.players[0], "end")["hand"]["id"]
    preview = operator.get(f"/v1/operator/hands/{hand_id}/void")
    assert (preview["ends_match"], [e["returned"] for e in preview["people"]]) == (True, [1000] * 2)
    assert night.get()["hand"]["status"] == "open"
    void(operator, hand_id)
    assert [each.coins for each in night.players] == [(20_000, 0)] * 2


def test_a_tournaments_hand_moves_nothing(sandbox, operator):
    night, hand_id = won_all(sandbox, TOURNAMENT)
    assert void_as_previewed(operator, hand_id) == [(0, 0, 0)] * 2
    assert [assert_all_agree(each, hand_id, operator) for each in night.players] == [-500, 500]


def test_no_answer_shows_a_changed_record_of_a_debt(quick_sandbox):
    _, hand_id = won_all(unguarded(quick_sandbox), MATCH)
    void(operator := quick_sandbox.staff("operator"), hand_id)
    assert story(operator, hand_id)[1] == (0, 0, 1000)
    quick_sandbox.sql(
        "UPDATE audit_log SET body = replace(unpacked(body), '1000,', '999,')"
        " WHERE type = 'debt_written_off'"
    )
    for path, query in ((f"hands/{hand_id}", {}), ("transfers", {}), ("export", {"format": "csv"})):
        with refused("unavailable"):
            operator.get(f"{AUDIT}/{path}", **query)


@pytest.fixture(scope="module")
def owing(tmp_path_factory):
    """An auditor, after a debt that a stack repaid in part. The winner also played Stud."""
    world = World(f"sqlite:///{tmp_path_factory.mktemp('debts')}/sandbox.db", sandbox="on")
    night, hand_id = won_all(world)
    loser, winner = night.players
    night.post(loser, "buy-in", {"amount": 1000})
    night.stack([0, 1], [0]), night.deal(), night.all_in()
    night.stack([1, 0], [0]), night.deal()
    night.act("raise", to=600), night.act("call"), night.finish("check")
    void(operator := world.staff("operator"), hand_id)
    set_balance(winner, 300), stack_stud(winner, ACES_OVER_KINGS)
    won = play_stud(winner)
    set_balance(winner, 0), void(operator, won["id"])
    yield operator, assert_sound(world)
    world.close()


@pytest.mark.parametrize(
    ("filters", "payments"),
    [({"game": "holdem"}, 2), ({"game": "caribbean-stud"}, 1), ({"status": "voided"}, 3)],
)
def test_a_filtered_export_has_its_voids_debts_and_verifies(owing, filters, payments):
    records = export(owing[0], **filters)
    assert sum(each["type"].startswith("debt_") for each in records) == payments
    check(records, sandbox=True)


def drop(log, *kinds):
    log[:] = [each for each in log if each["type"] not in kinds]


def forgive_before_collecting(log):
    (first,) = (each for each in log if each["type"] == "debt_repaid")
    body = first["body"] | {"amount": 1000, "owed": 0}
    account = f"debt:{body['player_id']}"
    body["transactions"][0] |= {
        "id": f"{body['hand_id']}:{account}:0",
        "reason": "write_off",
        "entries": [
            {"account": account, "amount": 1000},
            {"account": "house:losses", "amount": -1000},
        ],
    }
    place = next(n for n, each in enumerate(log) if each["type"] == "void")
    log[place + 1 :] = [first | {"type": "debt_written_off", "body": body}]


@pytest.mark.parametrize(
    ("forge", "complaint"),
    [
        (lambda log: drop(log, "void"), "from someone who owes 0"),
        (lambda log: drop(log, "debt_repaid"), "do not add up to the 1,000"),
        (lambda log: log.append(deepcopy(log[-1])), "No void left that player owing"),
        (lambda log: bodies(log, "chips_taken")[0].update(stack=5), "which stood at 400"),
        (lambda log: bodies(log, "void")[0]["players"][1].update(owed=1001), "more than a player"),
        (forgive_before_collecting, "who still has coins"),
    ],
)
def test_a_forged_debt_is_caught(owing, forge, complaint):
    forge(log := deepcopy(owing[1]))
    with pytest.raises(VerificationFailure, match=complaint):
        check(rechain(log), sandbox=True)


def test_a_write_off_in_the_void_itself_still_verifies(owing):
    """As releases before 2.0.0 wrote them."""
    log = deepcopy(owing[1])[:-1]
    body = bodies(log, "void")[-1]
    body["players"][0]["unpaid"] = body["players"][0].pop("owed")
    body["transactions"][0]["entries"][-1]["account"] = "house:losses"
    log[-1]["version"] = 2
    assert check(rechain(log), sandbox=True).coins.written_off == 600 + 300
