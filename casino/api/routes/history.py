from casino.api.call import Call
from casino.api.endpoints import Endpoint, Routes
from casino.api.schemas.fields import game_filter, identifier
from casino.api.schemas.hands import past_hand_schema, replay_schema
from casino.api.schemas.queries import PageQuery
from casino.api.schemas.typed import page_of
from casino.core.registry import Registry
from casino.core.schemas import extend
from casino.hands import history
from casino.hands.hand import Hand
from casino.hands.review import HandReview, prizes_of, review
from casino.lobby import activity
from casino.rooms.history import PastMatch, list_matches
from casino.storage.paging import Page, PageOf


def history_endpoints(games: Registry) -> list[Endpoint]:
    endpoints: list[Endpoint] = []
    route = Routes(endpoints, "History")
    past_hand = past_hand_schema(games)
    query = extend(
        PageQuery,
        "HistoryQuery",
        game=game_filter(games, "Only this game's."),
        match=identifier(
            "Only those of the match, or the scheduled tournament, with this id.", optional=True
        ),
    )

    @route("GET /me/hands", "listMyHands", query=query, answer=page_of(past_hand))
    def list_hands(call: Call) -> PageOf[history.PastHand]:
        """Your finished hands, newest first, as you saw them, each with its proof."""
        activity.catch_up(call.casino, call.caller)
        with call.casino.read() as tx:
            asked = (tx, call.caller.id, Page.asked(call.query), call.query.get("game"))
            if "match" in call.query:
                return history.list_hands_of_match(*asked, call.query["match"])
            return history.list_hands(*asked)

    @route("GET /me/hands/{id}", "getMyHand", answer=past_hand)
    def get_hand(call: Call) -> history.PastHand:
        """One of your finished hands, with its proof."""
        hand = _past_hand(call)
        with call.casino.read() as tx:
            return history.show_past_hand(tx, hand, call.caller.id)

    @route("GET /me/hands/{id}/replay", "replayMyHand", answer=replay_schema(games))
    def replay_hand(call: Call) -> history.Replayed:
        """One of your finished hands step by step, as you saw it."""
        hand = _past_hand(call)
        seat = hand.seat_of(call.caller.id)
        return history.replay(hand, lambda state: hand.game.plugin.view(state, seat).table, [seat])

    @route("GET /me/hands/{id}/review", "reviewMyHand", reviews=True)
    def review_hand(call: Call) -> HandReview:
        """What can be learnt from each choice that you made in one of your finished hands.

        It uses only what you saw, so the same cards and the same play give the same `decisions`.
        An open hand is not found, even if you have folded. A game's `has_review` says whether it
        offers one.
        """
        hand = _past_hand(call)
        seat = hand.seat_of(call.caller.id)
        assert seat is not None
        with call.casino.read() as tx:
            prizes = prizes_of(tx, hand)
        return review(hand, seat, prizes)

    one = extend(PageQuery, "MatchesQuery", match=identifier("Only this one.", optional=True))

    @route("GET /me/matches", "listMyMatches", query=one)
    def list_my_matches(call: Call) -> PageOf[PastMatch]:
        """Your finished matches, newest first, with standings and net."""
        activity.catch_up(call.casino, call.caller)
        with call.casino.read() as tx:
            return list_matches(tx, call.caller.id, Page.asked(call.query), call.query.get("match"))

    return endpoints


def _past_hand(call: Call) -> Hand:
    activity.catch_up(call.casino, call.caller)
    with call.casino.read() as tx:
        return history.past_hand(tx, call.caller.id, call.path["id"])
