"""What the docs of 1.1.0 let a program do besides."""

from datetime import UTC, datetime, timedelta

from tests.releases.program import PASSWORD
from tests.support.nights import CASH

REASON = "A drill."


def use_what_it_added(program, hand_id):
    play_for_cash(program)
    read_the_log(program, hand_id)
    audit_people(program)
    operate(program, hand_id)
    look_after_accounts(program)


def play_for_cash(program):
    host, guest, models = program.host, program.guest, program.models
    guest.leave_holdem_room(guest.get_profile().active[0].id)
    terms = CASH | {"computers": True, "watchers": True}
    room = host.create_holdem_room(
        body=models.HoldemNewRoom.from_dict({"seats": 3, "terms": terms})
    )
    host.set_holdem_ready(room.id)
    host.start_holdem_match(room.id)
    assert guest.watch_holdem_room(room.invite_code).you is None
    guest.join_holdem_room(room.invite_code)
    before = guest.get_wallet().balance
    guest.buy_into_holdem_room(room.id, body=models.BuyIn(amount=600))
    assert guest.get_wallet().balance == before - 600
    host.end_holdem_cash_game(room.id)


def read_the_log(program, hand_id):
    host, visitor = program.host, program.visitor
    origin, size, *_ = visitor.get_log_checkpoint().splitlines()
    assert visitor.get_log_key().startswith(origin)
    assert visitor.get_log_consistency(from_=1, to=int(size)).hashes
    assert visitor.get_log_restores().restores == []
    assert host.get_my_receipt(hand_id).hashes
    assert hand_id in host.export_my_data()
    assert host.get_my_stats().games


def audit_people(program):
    operator, host_id = program.operator, program.host_id
    assert operator.look_up_audit(q="Host").player.id == host_id
    assert host_id in [each.id for each in operator.list_audit_players().items]
    assert operator.get_audit_player(host_id).name == "Host"
    assert operator.list_audit_player_entries(host_id).items
    run = operator.start_reconciliation()
    assert run.id in [each.id for each in operator.list_reconciliations().items]
    operator.list_transfers()
    operator.test_shuffles()


def operate(program, hand_id):
    operator = program.operator
    operator.get_overview()
    operator.preview_void(hand_id)
    [room, *_] = operator.list_open_rooms().items
    assert operator.get_room_summary(room.id).id == room.id
    closed = operator.close_room(room.id, body=program.models.RoomClosing(reason=REASON))
    assert closed.status == "closed"


def look_after_accounts(program):
    operator, models = program.operator, program.models
    (leaver, _), (_, other_id) = program.sign_up("Leaver"), program.sign_up("Other")
    owners = models.OwnersRequest(current_password=PASSWORD)
    until = datetime.fromtimestamp(program.clock.now // 1000, UTC) + timedelta(days=1)
    asked = models.BreakRequest(until=until, current_password=PASSWORD)
    assert leaver.take_break(body=asked).break_until == until
    code = leaver.make_recovery_code(body=owners).code
    back = program.visitor.recover_account(body=models.RecoveryRequest(name="Leaver", code=code))
    program.visitor.using(back.token).erase_account(body=owners)

    action = models.AccountAction(reason=REASON)
    operator.change_account(other_id, body=models.AccountChange(name="Renamed", reason=REASON))
    assert operator.get_account(other_id).name == "Renamed"
    assert operator.issue_recovery_code(other_id, body=action).code
    operator.erase_player(other_id, body=action)


def use_the_sandbox(program):
    host, models = program.host, program.models
    host.get_sandbox()
    assert host.set_wallet(body=models.NewBalance(balance=1000)).balance == 1000
    royal = {"game": "caribbean-stud", "scenario": "royal-flush"}
    host.stack_next_deal(body=models.StackedDeal.from_dict(royal))
    hand = host.deal_caribbean_stud_hand(body=models.CaribbeanStudDeal(ante=100))
    assert sorted(card[0] for card in hand.table.player_cards) == sorted("AKQJT")
    host.cause_malfunction(body=models.MalfunctionRequest(hand_id=hand.id))
    host.advance_clock(body=models.ClockAdvance(advance_seconds=46))
