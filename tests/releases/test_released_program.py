"""A program written to the released docs can still do everything, with today's generated client."""

import pytest
from attrs import evolve

from tests.releases import program_1_1
from tests.releases.program import Program


def test_it_plays_both_games_and_reads_every_answer(generated, quick_world, quick_sandbox):
    program = Program(generated, quick_world())
    host, operator = program.host, program.operator
    program.look_around()
    before = host.get_wallet().balance

    bet, folded, undone = (program.play_stud(kind) for kind in ("bet", "fold", "bet"))
    room = program.play_match(program.start(program.open_room()))
    [match] = host.list_my_matches().items
    assert host.get_wallet().balance == before + match.net + sum(
        hand.result.net for hand in (bet, folded, undone)
    )

    # A settled and an open hand of each game.
    voided = [undone.id, room.hand.id, program.deal_stud().id, program.start(room).hand.id]
    assert {hand.id for hand in operator.list_open_hands().items} == set(voided[2:])
    for hand_id in voided:
        program.void(hand_id)
    assert host.get_holdem_room(room.id, after=0).hand.status == "voided"
    assert len(host.list_my_matches().items) == 2
    host.leave_holdem_room(room.id)
    program.queue()
    program.block()
    off = generated.models.GameSwitch(enabled=False, reason="A drill.")
    assert not operator.switch_game("holdem", body=off).enabled

    for hands in (program.read_history(), program.audit()):
        assert len(hands) == 3 + match.hands_dealt + 2
        assert {hand.id for hand in hands if hand.status == "voided"} == set(voided)
    assert sum(entry.amount for entry in host.list_wallet_entries().items) == (
        host.get_wallet().balance
    )
    assert operator.switch_game("holdem", body=evolve(off, enabled=True)).enabled
    program_1_1.use_what_it_added(program, bet.id)
    program_1_1.use_the_sandbox(Program(generated, quick_sandbox))


@pytest.mark.parametrize(
    ("was", "now", "field"),
    [
        ('"ante":100', '"ante":"100"', "CaribbeanStudTable.ante"),
        ('"outcome":"', '"ending":"', "CaribbeanStudHand.result"),
        ('"player_cards"', '"cards"', "CaribbeanStudHand.table"),
    ],
)
def test_an_answer_that_the_client_passes_over_is_noticed(generated, quick_world, was, now, field):
    world = quick_world()
    serve = world.app.wsgi_app
    program = Program(generated, world)

    def spoil(environ, start_response):
        environ["HTTP_ACCEPT_ENCODING"] = "identity"
        return [b"".join(serve(environ, start_response)).replace(was.encode(), now.encode())]

    world.app.wsgi_app = spoil
    with pytest.raises(AssertionError, match=f"left unparsed: .*{field}"):
        program.play_stud("bet")
