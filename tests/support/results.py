"""Holds a player's results to their own lists, and what auditors are told to the ledger."""


def assert_results_add_up(player):
    stats, hands = player.get("/v1/me/stats"), player.every("/v1/me/hands")
    by_game = {each["game"]: each for each in stats["games"]}
    assert by_game.keys() == {hand["game"] for hand in hands}
    for game, told in by_game.items():
        played = [hand for hand in hands if hand["game"] == game]
        nets = {hand["id"]: hand["net"] for hand in played if hand["status"] == "settled"}
        assert (told["hands"], told["voided_hands"]) == (len(nets), len(played) - len(nets))
        assert told["best_win"] == max([0, *nets.values()]) == nets.get(told["best_hand_id"], 0)
        assert player.every("/v1/me/hands", game=game) == played
    given = sum(each["amount"] for each in player.every("/v1/wallet/entries") if not each["game"])
    assert given + sum(told["net"] for told in by_game.values()) == sum(player.coins)
    assert (stats["days"][-1]["balance"], stats["days"][-1]["committed"]) == player.coins


def assert_transfers_add_up(auditor, player, game="holdem"):
    """To the player's entries in the ledger, once they have left the table. Gives the sum."""
    pairs = auditor.every("/v1/audit/transfers", player=player.id)
    everyones = auditor.every("/v1/audit/transfers")
    assert pairs == [e for e in everyones if player.id in (e["from_player"], e["to_player"])]
    told = sum(each["coins"] * (1 if each["to_player"] == player.id else -1) for each in pairs)
    page = auditor.get("/v1/audit/transfers", player=player.id)
    told += page["from_computers"] + page["from_voids"]
    assert told == sum(e["amount"] for e in player.every("/v1/wallet/entries") if e["game"] == game)
    return told
