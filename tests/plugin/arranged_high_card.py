"""High Card again, with a table of its own arranging."""

from dataclasses import replace

from games.contract import Draw, Fact, Layout, Payout, Row
from tests.plugin.high_card import HighCard


class ArrangedHighCard(HighCard):
    spec = replace(HighCard.spec, id="arranged-high-card", name="Arranged High Card")
    dealing_order = (Draw("yours"), Draw("dealers"))

    def arrange(self, table, result):
        won = bool(result and result["net"] > 0)
        return Layout(
            rows=[
                Row("dealers", "Dealer", [table["dealers"]]),
                Row("yours", "", [table["yours"]], 0, counting=[table["yours"]] if won else []),
            ],
            facts=[Fact("Won", result["net"], chips=True)] if won else [],
            prompt="Is the dealer's card higher or lower?",
            actions={"higher": "Theirs is higher"},
            pay_table=[Payout("A right call", "1 to 1", won)],
        )
