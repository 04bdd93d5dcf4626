"""Playing a scheduled tournament: being taken to each seat, and what the table says (E3 to E6)."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.tables import deal_stud
from tests.support.tournaments import in_seconds
from tests.web.layout import SMALL, fits, table_fits
from tests.web.scheduled import PageNight, bar, strip
from tests.web.stream import StreamTap
from tests.web.test_general_night import StakedLastIn

TERMS = {"buy_in": 500, "chips": 5000, "turn_seconds": 300}


def test_the_start_takes_each_to_their_seat_but_drags_nobody_from_a_hand(casino, visit):
    night = PageNight(casino, 3, starts_at=in_seconds(casino, 3600), terms=TERMS)
    ada, ben, late = night.players
    deal_stud(ben)
    browsing = night.opens(visit, ada, "/history")
    playing = night.opens(visit, ben, "/play/caribbean-stud")
    expect(browsing.link("Wallet: 19,500")).to_be_visible()
    expect(playing.button("Fold")).to_be_visible()
    (room_id,) = night.start().room_ids
    night.is_at(browsing, room_id)
    playing.sees(re.compile("has started. You have seat . at table 1."))
    expect(playing.button("Fold")).to_be_visible()
    playing.link("Take your seat").click()
    night.is_at(playing, room_id)

    # Having been seated once, they may look elsewhere, through the wallet's news and a reload.
    browsing.link("Lobby").click()
    expect(browsing.heading("Choose your table")).to_be_visible()
    browsing.page.reload()
    browsing.press("Claim 5,000 free coins")
    expect(browsing.link("Wallet: 24,500")).to_be_visible()
    expect(browsing.link("Take your seat")).to_be_visible()
    browsing.link("History").click()
    browsing.sees("You have a seat in a tournament that is in play.")
    fits(browsing, first=[browsing.link("Take your seat")])
    browsing.press("Not now")
    expect(browsing.link("Take your seat")).to_have_count(0)

    late.post(f"{night.room_url(room_id)}/away")
    latecomer = night.opens(visit, late, "/")
    night.is_at(latecomer, room_id)
    latecomer.press("Reclaim my seat")
    latecomer.does_not_see("Reclaim my seat")
    assert not any(seat["covered"] for seat in night.table(room_id)["seats"])


def test_a_bust_a_move_a_re_entry_and_the_result(casino, visit):
    night = PageNight(casino, 4, table_size=3, terms=TERMS | {"re_entries": 1, "late_levels": 1})
    night.stack_first_hands(2, 2)
    first, second = night.start().room_ids
    (winner, [loser]), (_, [other_loser]) = night.by_cards(first), night.by_cards(second)
    moved, out = night.opens(visit, winner), night.opens(visit, loser, screen=SMALL)
    cut_off = night.opens(visit, other_loser, "/nowhere")
    tap = StreamTap(cut_off)
    cut_off.go(night.table_path(second))
    cut_off.page.reload()
    tap.until_at_a_table()
    tap.hold()
    expect(strip(moved)).to_have_text("Rank 1st Left 4 of 4 Average 5,000 1st prize 1,300")
    expect(strip(out)).to_be_visible()

    night.all_in(first, winner, loser)
    out.sees("You are out, 4th of 4")
    table_fits(out, "Enter again for 500")
    moved.sees("The final table is drawn once every table has finished its hand.")
    night.all_in(second)
    (final,) = night.room_ids
    night.is_at(moved, final)
    expect(strip(moved)).to_contain_text("Rank 1st Left 3 of 4")
    tap.release()
    night.is_at(cut_off, final)
    cut_off.go(night.table_path(second))
    night.is_at(cut_off, final)

    out.press("Watch a table")
    night.is_at(out, final)
    out.press("Enter again for 500")
    expect(strip(out)).to_contain_text(re.compile("Rank ... Left 4 of 4 .* 1st prize 1,625"))
    night.is_at(out, night.room_of(loser))
    assert loser.coins == (19_000, 1000)

    for visitor in out, cut_off:
        visitor.context.close()
    ended = night.play_out()
    mine = next(each for each in ended["standings"] if each["player"]["id"] == winner.id)
    moved.sees(re.compile(f"You came {mine['place']}.. of 4"))
    moved.link("See the results").click()
    expect(moved.page.get_by_role("list", name="Standings").get_by_role("listitem")).to_have_count(
        4
    )


def test_nine_seats_fit_a_small_phone_through_a_break_and_a_pause(casino, visit):
    levels = [{"small_blind": 1250 * n, "big_blind": 2500 * n, "ante": 250 * n} for n in (1, 2)]
    terms = TERMS | {"chips": 99_999, "levels": levels, "level_minutes": 1, "break_every": 1}
    night = PageNight(casino, 9, table_size=9, terms=terms | {"buy_in": 19_999}).start()
    (room_id,) = night.room_ids
    to_act = night.seated_at(room_id)[night.table(room_id)["hand"]["to_act"]]
    player = night.opens(visit, to_act, screen=SMALL)
    expect(bar(player)).to_contain_text(
        re.compile(r"Level 1 · \d:\d\d.*Blinds 1,250/2,500, ante 250")
    )
    expect(strip(player)).to_have_text("Rank 1st Left 9 of 9 Average 99,999 1st prize 89,996")
    table_fits(player, "Raise to 5,000", also=strip(player))
    player.is_accessible()
    strip(player).click()
    for words in "Level 2, after a break of 5 minutes", "53,997", "Rise every minute":
        player.sees(words)
    fits(player, player.button("Close"))
    player.press("Close", "Players")
    expect(player.page.get_by_role("dialog").locator(".row.fill .button")).to_have_text(
        ["Step away", "Leave the table"]
    )
    player.press("Close")

    casino.clock.advance(61)
    night.all_in(room_id)
    table_fits(player, "Next, level 2: Blinds 2,500/5,000, ante 500.", also=strip(player))
    expect(player.dock.locator(".moves")).to_have_text(re.compile(r"Breakends in [34]:\d\d"))
    night.post("pause")
    expect(bar(player)).to_contain_text("Paused · 4:59")
    expect(player.dock.locator(".moves > *")).to_have_text(["Review", "Paused", ""])
    night.post("resume")
    player.sees("Play resumes within a minute")
    expect(player.button("Next hand")).to_be_visible()


def test_the_bubble_is_played_hand_for_hand_and_whoever_is_out_changes_table(casino, visit):
    night = PageNight(casino, 6, table_size=3, terms=TERMS | {"payouts": [40, 30, 20, 10]})
    night.stack_first_hands(3, 3)
    first, second = night.start().room_ids
    winner, (loser, _) = night.by_cards(first)
    playing, out = night.opens(visit, winner), night.opens(visit, loser)
    night.is_at(out, first)
    night.all_in(first, winner, loser)
    out.sees("You finished 6th of 6")
    playing.sees("The next player out misses the prizes")
    expect(playing.dock.locator(".moves > *")).to_have_text(["Review", "Hand for hand", ""])
    out.press("Change table")
    out.link(f"Watch: table {second.rpartition('-')[2]}").click()
    night.is_at(out, second)
    expect(out.page.locator(".hole [data-card]")).to_have_count(0)
    night.post("cancel")
    out.sees("The tournament ended early. The organiser cancelled it.")


@pytest.mark.parametrize("casino_setup", [{"games": [StakedLastIn()]}], ids=["plugin"])
def test_a_game_with_no_table_of_its_own_is_played_on_the_generic_one(casino, visit):
    night = PageNight(casino, 9, game="/v1/games/staked", table_size=9, terms={"buy_in": 0})
    player = night.opens(visit, night.players[0], night.path, SMALL)
    player.sees("Entry is free, so it is played for places alone.")
    (room_id,) = night.start().room_ids
    night.is_at(player, room_id)
    expect(bar(player)).to_contain_text("Table toll 10")
    expect(strip(player)).to_contain_text(re.compile("Left 9 of 9 .* Prizes None"))
    expect(player.page.locator(".general-felt")).to_be_visible()
    table_fits(player, also=strip(player), whole=False)
