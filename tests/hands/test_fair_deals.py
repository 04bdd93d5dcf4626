"""docs/reference/fair-deals.md, put to the test by a checker that uses no code of the casino."""

import hmac
import re
from copy import deepcopy
from hashlib import sha256, shake_256

import pytest

from tests.support.client import STUD, refused
from tests.support.logs import AUDIT
from tests.support.server import ROOT
from tests.support.tables import Room, act_stud, deal_stud

PAGE = (ROOT / "docs/reference/fair-deals.md").read_text()
EXAMPLE = dict(re.findall(r"^\| (.+?) \| `(.+)` \|$", PAGE.partition("## A worked")[2], re.M))
SEED = EXAMPLE["seed"]


def digest(*parts):
    return sha256(b"".join(parts)).digest()


def mix_of(commitment, seeds):
    in_order = sorted(seeds, key=lambda each: each["seat"])
    parts = [bytes([each["seat"]]) + bytes.fromhex(each["seed"]) for each in in_order]
    return digest(bytes.fromhex(commitment), *parts)


def order_of(mix):
    return sorted(range(52), key=lambda position: digest(mix, bytes([position])))


def cards_by_index(hand):
    table = hand["table"]
    if hand["game"] == "caribbean-stud":
        cards = dict(enumerate(table["player_cards"] + table["dealer_cards"]))
    else:
        seats = sorted(table["seats"], key=lambda each: (each["seat"] - table["button"] - 1) % 10)
        n = len(seats)
        cards = {
            2 * n + at: card for at, card in zip((1, 2, 3, 5, 7), table["board"], strict=False)
        }
        for k, seat in enumerate(seats):
            cards[k], cards[n + k] = seat["cards"] or (None, None)
    return {index: card for index, card in cards.items() if card}


def check_proof(hand, noted, seed):
    proof = hand["proof"]
    assert proof["commitment"] == noted
    assert seed is None or {"seat": hand["you"], "seed": seed} in proof["client_seeds"]
    hashes = [bytes.fromhex(each) for each in proof["hashes"]]
    assert [len(each) for each in hashes] == [32] * 52 and digest(*hashes).hex() == noted
    order = order_of(mix_of(noted, proof["client_seeds"]))
    for opened in proof["cards"]:
        position, salt = opened["position"], bytes.fromhex(opened["salt"])
        assert len(salt) == 16
        assert digest(bytes([position]), opened["card"].encode(), salt) == hashes[position]
        assert order[opened["index"]] == position
    assert len({each["card"] for each in proof["cards"]}) == len(proof["cards"])
    # Equal, so that no card is opened which the player did not see.
    assert {each["index"]: each["card"] for each in proof["cards"]} == cards_by_index(hand)


def test_the_worked_example_follows_from_the_pages_steps():
    secret = bytes.fromhex(EXAMPLE["secret"])
    stream = shake_256(b"casino deck 1" + secret).digest(1664)
    blocks = [stream[32 * i : 32 * i + 32] for i in range(52)]
    cards = [rank + suit for rank in "23456789TJQKA" for suit in "cdhs"]
    hidden = sorted(cards, key=lambda card: blocks[cards.index(card)][:16])
    hashed = [bytes([p]) + hidden[p].encode() + blocks[p][16:] for p in range(52)]
    commitment = digest(*map(digest, hashed)).hex()
    mix = mix_of(commitment, [{"seat": 0, "seed": SEED}])
    order = order_of(mix)
    first = order[0]
    derived = {
        "secret": secret.hex(),
        "hidden deck, first five": " ".join(hidden[:5]),
        "commitment": commitment,
        "seed": SEED,
        "mix": mix.hex(),
        "order, first ten": " ".join(map(str, order[:10])),
        "player's cards": " ".join(hidden[p] for p in order[:5]),
        "dealer's cards": " ".join(hidden[p] for p in order[5:10]),
        "lot": str(int.from_bytes(hmac.digest(secret, b"lot" + mix, "sha256"), "big") % 2520),
        "position": str(first),
        "its key, the lowest": digest(mix, bytes([first])).hex(),
        "its salt": blocks[first][16:].hex(),
        "bytes hashed": hashed[first].hex(),
        "its hash": digest(hashed[first]).hex(),
    }
    assert derived == EXAMPLE


def test_the_server_deals_the_worked_example(quick_world, monkeypatch):
    world = quick_world()
    player = world.player()
    with monkeypatch.context() as patch:
        patch.setattr(world.shuffler, "new_secret", lambda: EXAMPLE["secret"])
        noted = player.get(f"{STUD}/next-deal")["next_commitment"]
    hand = act_stud(player, deal_stud(player, commitment=noted, client_seed=SEED))
    assert noted == EXAMPLE["commitment"]
    assert " ".join(hand["table"]["player_cards"]) == EXAMPLE["player's cards"]
    assert " ".join(hand["table"]["dealer_cards"]) == EXAMPLE["dealer's cards"]
    assert str(world.staff().get(f"{AUDIT}/hands/{hand['id']}")["deal"]["lot"]) == EXAMPLE["lot"]
    with refused("stale_commitment"):
        deal_stud(player, commitment=noted, client_seed=SEED)


@pytest.mark.parametrize(("kind", "seed", "opened"), [("bet", SEED, 10), ("fold", None, 6)])
def test_a_stud_proof_opens_just_the_cards_seen(quick_world, kind, seed, opened):
    player = quick_world().player()
    noted = player.get(f"{STUD}/next-deal")["next_commitment"]
    seeded = {"commitment": noted, "client_seed": seed} if seed else {}
    act_stud(player, deal_stud(player, **seeded), kind)
    (hand,) = player.every("/v1/me/hands")
    check_proof(hand, noted, seed)
    assert len(hand["proof"]["cards"]) == opened

    swapped = deepcopy(hand)
    swapped["table"]["player_cards"].reverse()
    reseeded = deepcopy(hand)
    reseeded["proof"]["client_seeds"].append({"seat": 1, "seed": SEED})
    for forged in (swapped, reseeded):
        with pytest.raises(AssertionError):
            check_proof(forged, noted, seed)


@pytest.mark.parametrize("people", [2, 4])
def test_holdem_proofs_hold_for_every_seat_and_keep_folded_cards_shut(quick_world, people):
    room = Room(*quick_world().players(people))
    seeds = [f"{9 - seat}" * 32 for seat in range(people)]
    noted = []
    for command in ("ready", "next-hand"):
        noted.append(room.get()["next_commitment"])
        for player, seed in reversed(list(zip(room.players, seeds, strict=True))):
            room.post(player, command, {"commitment": noted[-1], "client_seed": seed})
        if command == "ready":
            room.post(room.players[0], "start")
            room.act("fold")
        while (seen := room.get())["status"] == "playing":
            offers = room.get(room.players[seen["hand"]["to_act"]])["hand"]["legal_actions"]
            room.act("check" if {"type": "check"} in offers else "call")
    opened = []
    for player, seed in zip(room.players, seeds, strict=True):
        second, first = player.every("/v1/me/hands")
        check_proof(first, noted[0], seed)
        check_proof(second, noted[1], seed)
        assert len(second["proof"]["cards"]) == 2 * people + 5
        opened.append(len(first["proof"]["cards"]))
    assert sorted(opened) == ([2, 2] if people == 2 else [11, 11, 11, 13])
