"""Every refusal that the API can give. A code is forever: clients branch on it."""

from typing import Any, NamedTuple

from casino.core.clock import SECOND, duration_in_words
from games.contract import Json


class Code(NamedTuple):
    """/docs shows it at the problem's `type`. Backticks mark code."""

    status: int
    title: str
    meaning: str
    remedy: str


CODES = {
    "unreadable": Code(
        400,
        "The request could not be read",
        "The body is not JSON in UTF-8, is nested too deeply or did not arrive whole, or the"
        " request is not well-formed HTTP.",
        "Correct what `detail` names, and send the request again.",
    ),
    "unauthenticated": Code(
        401,
        "A valid token is needed",
        "The request has no token, or one that is unknown, revoked or expired.",
        "Sign up or sign in, and send the token as `Authorization: Bearer TOKEN`.",
    ),
    "wrong_credentials": Code(
        401,
        "Wrong name or password",
        "No player has that name and that password or recovery code. A guest has no password, a"
        " code works once, and an operator's works for a day.",
        "Check both and try again. Repeated failures make you wait. If `reason` is `in_a_hand`, the"
        " operator's code is good, but not until the player's hand in a room is over.",
    ),
    "forbidden": Code(
        403,
        "This kind of token may not do that",
        "The token is good, but of the wrong kind: staff cannot play, players cannot audit, and"
        " auditors cannot operate.",
        "Use the kind of token that `detail` names.",
    ),
    "organiser_only": Code(
        403,
        "Only an organiser can do that",
        "It is for the club's owner and organisers, or for whoever scheduled the tournament.",
        "Ask one of them. The club's `role` says whether you are one.",
    ),
    "owner_only": Code(
        403,
        "Only the club's owner can do that",
        "Changing a member's role and removing an organiser are up to the owner, whom nobody can"
        " remove.",
        "Ask the club's `owner`.",
    ),
    "creator_only": Code(
        403,
        "Only the room's creator may do that",
        "Starting a match and removing a member are up to the room's creator, unless they are"
        " silent. So are removing a watcher and ending a cash game. A club's organisers may too.",
        "Offer it only while the room's `you_are_host` is true.",
    ),
    "adults_only": Code(
        403,
        "Public tables are for adults",
        "Quick Match, the house's tables and listed rooms seat you with strangers, and you have not"
        " said that you are an adult.",
        'If you are one, send `{"adult": true}` to `PATCH /v1/me`. Private rooms do not need it.',
    ),
    "invite_required": Code(
        403,
        "Signing up needs an invite",
        "This casino is closed to strangers, and `invite` was missing, wrong, spent, expired,"
        " revoked or replaced. The answer is the same for all of those.",
        "Send the code or the link of an operator's invite, or a room's, club's or tournament's. If"
        " you have an account, sign in with `POST /v1/tokens`.",
    ),
    "password_required": Code(
        403,
        "The current password is needed",
        "The account has a password, so this change needs it. It was missing or wrong.",
        "Send `current_password`. If it is forgotten, set another with `POST /v1/recoveries`.",
    ),
    "password_needed": Code(
        403,
        "Set a password first",
        "A guest cannot found a club, since losing one device would leave it without its owner.",
        "Send a `password` to `PATCH /v1/me`, then try again.",
    ),
    "on_break": Code(
        403,
        "You are taking a break",
        "Until your break ends you can finish what is running, but start nothing.",
        "Come back at `break_until`. Nobody can shorten a break.",
    ),
    "suspended": Code(
        403,
        "The account is suspended",
        "An operator has suspended you. You can read, download and erase, but not play or rename.",
        "Show the player `reason`. Only an operator can reinstate them.",
    ),
    "not_found": Code(
        404,
        "Not found",
        "There is nothing at that address, or it is someone else's. The answer is the same for"
        " both.",
        "Check the path, the id and the token. `GET /v1/me` lists what you can resume.",
    ),
    "method_not_allowed": Code(
        405,
        "Method not allowed",
        "The path exists, but does not take this HTTP method.",
        "Use one of those in the `Allow` header.",
    ),
    "name_taken": Code(
        409,
        "That name is taken",
        "Another player has that name or one that looks like it, or it looks like a computer's or"
        " the house's. A club's name must differ in the same way from other clubs'.",
        "Choose another. If the account is yours, sign in with `POST /v1/tokens`.",
    ),
    "rename_too_soon": Code(
        409,
        "The name was changed too recently",
        "You can change your name once in 24 hours.",
        "Try again at `next_rename_at`.",
    ),
    "longer_break": Code(
        409,
        "A break cannot be shortened",
        "You are on a break that ends later than the one that you asked for.",
        "Keep it, or ask for one that ends after `break_until`.",
    ),
    "coins_committed": Code(
        409,
        "Coins are still in play",
        "An account cannot be erased while it has an open hand or a running match.",
        "Finish them first. An operator can void the hand or close the room instead.",
    ),
    "gift_not_due": Code(
        409,
        "The next gift is not due",
        "You have claimed a gift in the last 24 hours.",
        "Claim the next one at `next_gift_at`.",
    ),
    "insufficient_coins": Code(
        409,
        "Not enough coins",
        "A wallet cannot cover the deal or the buy-in. Coins committed to other play do not count.",
        "For a deal, stake at most `largest_affordable`. At Start, `seats` says who is short. The"
        " gift may help: `POST /v1/wallet/gifts`.",
    ),
    "game_disabled": Code(
        409,
        "The game is switched off",
        "An operator has stopped new hands and matches of this game. Running ones finish.",
        "Play another game, or wait until `GET /v1/games` shows it as `enabled`.",
    ),
    "hand_in_progress": Code(
        409,
        "A hand is already open",
        "You have an open hand of this game, and may have only one.",
        "Read the hand that `hand_id` names and finish it, then deal again.",
    ),
    "hand_finished": Code(
        409,
        "The hand is over",
        "Advice, a sandbox's malfunction and a void with `only_if_open` need an open hand.",
        "Read the hand for its result, or deal another.",
    ),
    "stale_commitment": Code(
        409,
        "That commitment is not the next one",
        "The `commitment` that you sent is not that of the next deck, which usually means that"
        " its hand has been dealt.",
        "Send `next_commitment` instead, with a new `client_seed`, or leave both out.",
    ),
    "stale_turn": Code(
        409,
        "That turn is over",
        "The `turn` that you quoted is not the hand's present one. The action came late, was sent"
        " twice, or quotes something else.",
        "Read the hand or the room again. If you are still to act, quote the `turn` that it has"
        " now.",
    ),
    "seat_covered": Code(
        409,
        "A computer is covering the seat",
        "A computer is playing for you, since you stepped away, left or ran out of time. At a cash"
        " table you are sitting out instead.",
        "Take the seat back with the room's `/reclaim`, then act.",
    ),
    "not_your_turn": Code(
        409,
        "It is not your turn",
        "Another seat is to act.",
        "Watch the room until the hand's `legal_actions` is not empty.",
    ),
    "illegal_action": Code(
        409,
        "The rules do not allow that action",
        "It is your turn, but that action or amount is not on offer.",
        "Choose from the hand's `legal_actions`, and keep a raise within its range. The `turn` is"
        " still good.",
    ),
    "already_seated": Code(
        409,
        "You already have a seat or a ticket",
        "You can hold only one seat or Quick Match ticket in each game.",
        "Go back to the room that `room_id` names, or leave it. If that is null, cancel your"
        " ticket.",
    ),
    "too_many_games_left": Code(
        409,
        "Games that you left are still running",
        "Someone who has left three games that are still running can take no new seat or ticket.",
        "Wait for one to end, which pays your wallet. Until then you can reclaim the last seat.",
    ),
    "game_enabled": Code(
        409,
        "The game is switched on",
        "All of a game's rooms can be closed at once only while it is switched off.",
        "Switch it off, then send this again.",
    ),
    "room_unavailable": Code(
        409,
        "The room is not available",
        "The room is full, playing, closed or otherwise not open to you. At the house's tables, a"
        " hand that you left at those stakes is still being played.",
        "Try when its match or hand has ended, or find another room.",
    ),
    "too_many_clubs": Code(
        409,
        "That is too many clubs for one player",
        "A player can be in 20 clubs, and own 5 of them.",
        "Leave one, or hand one on. `GET /v1/me/clubs` lists yours.",
    ),
    "club_full": Code(
        409,
        "The club is full",
        "A club can have 500 members.",
        "Try again when someone has left.",
    ),
    "too_many_tables": Code(
        409,
        "The club has too many tables open",
        "A club can have twenty open at once.",
        "Use one of those, or have an organiser close one.",
    ),
    "too_many_tournaments": Code(
        409,
        "Too many tournaments",
        "A player can be in 20 that have yet to finish, and organise 10. A club can have 20.",
        "Withdraw from one, or cancel one.",
    ),
    "already_entered": Code(
        409,
        "You have entered already",
        "You can enter a tournament again only once you are out.",
        "Offer it only while the tournament's `you_may_enter` is true.",
    ),
    "entry_closed": Code(
        409,
        "Entry has closed",
        "A tournament takes entries until its start, or until the last of its `late_levels` ends.",
        "Offer it only while the tournament's `you_may_enter` is true.",
    ),
    "no_re_entries": Code(
        409,
        "You have no re-entry left",
        "A tournament's `re_entries` says how often each player may enter again.",
        "Offer it only while the tournament's `you_may_enter` is true.",
    ),
    "tournament_full": Code(
        409,
        "The tournament is full",
        "It has 500 entrants.",
        "Try again if someone withdraws.",
    ),
    "not_registering": Code(
        409,
        "The tournament has started",
        "Withdrawing and starting are only possible before the start.",
        "Offer them only while its `status` is `registering`.",
    ),
    "tournament_over": Code(
        409,
        "The tournament has finished",
        "Its prizes have been paid.",
        "To stop a weekly one, cancel its `next_id`.",
    ),
    "organiser_entered": Code(
        409,
        "You cannot cancel a tournament that you play in",
        "Cancelling in play shares the pool by chips, so an entrant could choose their moment.",
        "Pause it, or in a club ask another organiser.",
    ),
    "no_start_time": Code(
        409,
        "The tournament has no start time",
        "Its organiser starts it by hand.",
        "Offer a calendar file only if it has a `starts_at`.",
    ),
    "not_ready": Code(
        409,
        "Not everyone is ready",
        "A match starts only when every person in the room, the creator too, has chosen Ready."
        " Ready lapses after 60 seconds of silence.",
        "Have those in `seats` post to the room's `/ready`, or remove them, then start again.",
    ),
    "too_few_players": Code(
        409,
        "More people are needed",
        "This room's terms have no computers, and too few people are in it to play.",
        "Share the invite. The room's `people_needed` says how many more must come.",
    ),
    "no_cash_game": Code(
        409,
        "No cash game is running",
        "Buying chips and ending the game are only for a cash game that has started.",
        "Read the room's `terms.format` and `status`. At the start, Ready agrees to the buy-in.",
    ),
    "cannot_pause": Code(
        409,
        "Play cannot be paused",
        "Only a running cash game or tournament can be paused, and for an hour in all.",
        "Offer it only while the room's `pause_seconds_left` is above 0.",
    ),
    "buy_in_out_of_range": Code(
        409,
        "You cannot buy that many chips",
        "With no chips you must buy at least the least buy-in, or what you left with in the last"
        " hour. No top-up may take your stack, as the hand began, past the most.",
        "Ask for an amount from `least` to `most`, which the room gives as `you_may_buy`.",
    ),
    "not_in_lobby": Code(
        409,
        "The room is not in its lobby",
        "Ready, Start and removing a member are only for a room between matches. This one is in a"
        " match, or closed.",
        "Read the room's `status`. Wait for `lobby`, or make a new room if it is `closed`.",
    ),
    "not_in_review": Code(
        409,
        "The table is not between hands",
        "Next hand is only for the pause after a hand of a running match.",
        "Wait until the room's `status` is `review`. If you send `hand_id`, a late request does"
        " nothing instead of failing.",
    ),
    "not_in_match": Code(
        409,
        "No match is running",
        "You can step away only while a match is running.",
        "To give up your seat in a lobby, use the room's `/leave`.",
    ),
    "no_reactions": Code(
        409,
        "Public rooms have no reactions",
        "Reactions are only for private rooms that are still open.",
        "Offer them only while `visibility` is `private` and `status` is not `closed`.",
    ),
    "match_started": Code(
        409,
        "The match has begun",
        "Your ticket was matched and the buy-in charged before you could cancel.",
        "Play in the room that `room_id` names, or leave it and a computer plays for you.",
    ),
    "match_in_progress": Code(
        409,
        "The hand's match is still running",
        "A settled hand cannot be voided while its match is still being played with those chips.",
        "Void it once the match has ended. Closing its room ends it at once.",
    ),
    "hand_damaged": Code(
        409,
        "The stored hand is damaged",
        "The settled hand no longer reads as it was saved, so the casino cannot tell what a void"
        " should repay.",
        "Restore the stored hand from a backup, then void it.",
    ),
    "already_voided": Code(
        409,
        "The hand is already void",
        "An operator or a malfunction has voided this hand already.",
        "Do not retry. `GET /v1/audit/hands/{id}` shows that void and what it repaid.",
    ),
    "already_disputed": Code(
        409,
        "You have already questioned this hand",
        "A player can dispute each of their hands once.",
        "Read the dispute that `dispute_id` names, for its status and any ruling.",
    ),
    "too_many_disputes": Code(
        409,
        "You have too many disputes open",
        "A player can have five disputes that are waiting for a ruling.",
        "Wait for a ruling on one of them. The hand can still be disputed then.",
    ),
    "dispute_closed": Code(
        409,
        "The dispute is closed",
        "A dispute gets one ruling, and this one has had it. Or its player has been erased, which"
        " withdraws it and leaves no place for notes.",
        "Do not retry. Read the dispute to see who ruled, and how.",
    ),
    "month_not_ended": Code(
        409,
        "The month has not ended",
        "Only a month that is over, in the time zone given, can be signed off.",
        "Sign it off once it has ended. Its statement so far can be read at any time.",
    ),
    "figures_changed": Code(
        409,
        "The month's figures have changed",
        "They are not the `figures` that you gave, as when a record has reached the log since.",
        "Read the statement again, and sign it off if you agree to it.",
    ),
    "already_signed_off": Code(
        409,
        "You have already signed that month off",
        "Each member of staff signs a month off once.",
        "Do not retry. The list of sign-offs shows who agreed to which figures.",
    ),
    "too_large": Code(
        413,
        "The request is too large",
        "The body is over 64 KiB.",
        "Send only the fields that the route takes.",
    ),
    "invalid": Code(
        422,
        "The request is invalid",
        "A field, a query parameter or a header is missing, unknown, of the wrong type or out of"
        " range.",
        "Correct each one that `errors` lists, and send the request again.",
    ),
    "idempotency_key_reused": Code(
        422,
        "That key belongs to another request",
        "In the last 24 hours, you used this `Idempotency-Key` with another path or body.",
        "Make a new key for each new request. Repeat one only to retry the same request.",
    ),
    "rate_limited": Code(
        429,
        "Too many requests",
        "You have passed a limit on requests, waiting requests, sign-ups, sign-ins, recoveries,"
        " passwords, reactions, or new clubs or seasons. `detail` says which.",
        "Wait `Retry-After` seconds, then send the request again.",
    ),
    "internal_error": Code(
        500,
        "The server failed",
        "The fault is the server's, not your request's.",
        "Try again with the same `Idempotency-Key`. If it goes on, give the operator the answer's"
        " `X-Request-Id` header.",
    ),
    "unavailable": Code(
        503,
        "The service is unavailable for now",
        "The database is busy or out of reach, this server is too busy or stopping, or a table that"
        " was left alone for long is still catching up.",
        "Wait `Retry-After` seconds, then send the request again with the same `Idempotency-Key`,"
        " so that it cannot happen twice.",
    ),
    "advice_unavailable": Code(
        503,
        "No advice is available",
        "The game could not work out its advice. Your hand is unharmed.",
        "Play on without it, or ask again.",
    ),
}


class Problem(Exception):
    """A refusal. Raising one rolls the transaction back, so it changes nothing."""

    def __init__(self, code: str, detail: str, *, retry_after: int = 1, **extras: Any) -> None:
        super().__init__(detail)
        self.code = code
        self.status, self.title = CODES[code].status, CODES[code].title
        self.detail = detail
        self.retry_after = retry_after
        """Seconds; sent with 429 and 503."""
        self.extras = extras

    def body(self) -> Json:
        return {
            "type": f"/docs#{self.code}",
            "title": self.title,
            "status": self.status,
            "code": self.code,
            "detail": self.detail,
            **self.extras,
        }


def not_found(thing: str) -> Problem:
    """The same answer whether it does not exist or is someone else's."""
    return Problem("not_found", f"There is no such {thing}. Check the address.")


def invalid(errors: dict[str, list[str]]) -> Problem:
    faults = " ".join(f"{field}: {' '.join(messages)}" for field, messages in errors.items())
    return Problem("invalid", f"Correct the request. {faults[:500]}", errors=errors)


def internal_error() -> Problem:
    detail = "Something went wrong on our side. Try again, or quote X-Request-Id to the operator."
    return Problem("internal_error", detail)


def slow_down(what: str, wait: int) -> Problem:
    seconds = max(1, -(-wait // SECOND))
    return Problem(
        "rate_limited",
        f"Too many {what}. Try again in {duration_in_words(wait)}.",
        retry_after=seconds,
    )


class SetupError(Exception):
    """The casino cannot start as it is set up. The message says what to change."""
