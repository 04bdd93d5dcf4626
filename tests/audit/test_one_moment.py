"""What an operator is shown was all true at one moment, while play goes on."""

from concurrent.futures import ThreadPoolExecutor

from tests.support.rows import watching
from tests.support.tables import deal_stud


def test_an_account_read_during_a_deal_has_the_hand_and_its_stake_or_neither(world):
    ada, operator, dealt = world.player(), world.staff("operator"), []

    @watching(world)
    def deal_between_the_coins_and_the_hands(sql, _):
        if "FROM hands" in sql and not dealt:
            dealt.append(True)
            with ThreadPoolExecutor(1) as elsewhere:
                elsewhere.submit(deal_stud, ada).result()

    during, after = (operator.get(f"/v1/operator/players/{ada.id}") for _ in range(2))
    assert (during["committed"], len(during["active"])) == (0, 0)
    assert (after["committed"], len(after["active"])) == (300, 1)
