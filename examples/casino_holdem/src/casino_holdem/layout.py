"""The table as the page draws it: the dealer, the board, the player, and the wagers."""

from games.contract import Fact, Json, Layout, Payout, Row
from games.poker import rank_hand

_WINNERS = {"win": "player_hand", "dealer_not_qualified": "player_hand", "lose": "dealer_hand"}


def layout(table: Json, result: Json | None) -> Layout:
    ending = result or {}
    winner = _WINNERS.get(ending.get("outcome", ""))
    best_five = ending[winner]["cards"] if winner else []

    def row(name: str, label: str, cards: list[str | None], seat: int | None, note: str) -> Row:
        return Row(name, label, cards, seat, note, [card for card in best_five if card in cards])

    board, dealer, player = table["board"], table["dealer_cards"], table["player_cards"]
    dealers_note = _hand_name(dealer, board)
    if ending.get("outcome") == "dealer_not_qualified":
        dealers_note = "Does not qualify"
    wagers = {"Ante": table["ante"], "Call": table["call"] if table["called"] else 0}
    return Layout(
        rows=[
            row("dealer", "Dealer", dealer, None, dealers_note),
            row("board", "Board", board, None, ""),
            row("player", "", player, 0, _hand_name(player, board)),
        ],
        facts=[Fact(label, coins, 0, chips=True) for label, coins in wagers.items() if coins],
        prompt="The dealer needs a pair of fours to qualify.",
        actions={"call": f"Call {table['call']:,}", "fold": "Fold"},
        pay_table=[
            Payout(line["name"], f"{line['pays']} to 1", won=line == ending.get("pay_row"))
            for line in table["pay_table"]
        ],
    )


def _hand_name(own: list[str | None], board: list[str | None]) -> str:
    return rank_hand([card for card in own + board if card])["description"] if all(own) else ""
