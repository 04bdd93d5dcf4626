from casino.accounts import notices
from casino.api.call import Call, Encoded
from casino.api.endpoints import Endpoint, Routes
from casino.api.schemas.queries import PageQuery
from casino.lobby import activity
from casino.storage.paging import Page, PageOf

endpoints: list[Endpoint] = []
route = Routes(endpoints, "Players")


@route("GET /me/notices", "listNotices", query=PageQuery)
def list_notices(call: Call) -> PageOf[notices.Notice]:
    """What happened to you without your asking, and you have not yet seen, oldest first.

    A notice waits for 30 days, and only the latest 100 wait. One that grows, as `played_for_you`
    does, is replaced by another with a new `id`.
    """
    activity.catch_up(call.casino, call.caller)
    with call.casino.read() as tx:
        return notices.list_notices(tx, call.caller.id, Page.asked(call.query))


@route("POST /me/notices/{notice_id}/seen", "markNoticeSeen", status=204)
def mark_seen(call: Call) -> Encoded[None]:
    """Mark a notice as seen, on all your devices.

    Doing it again is harmless. One that has been replaced or deleted is `not_found`.
    """
    return call.once(lambda tx: notices.mark_seen(tx, call.caller.id, call.path["notice_id"]))
