"""Signing a month off: the log records who agreed to which figures, which then stand (R2)."""

from collections.abc import Sequence
from datetime import tzinfo
from typing import Annotated, NamedTuple

import msgspec
from sqlalchemy import insert, select

from casino.accounts.staff import Operator, staff_names
from casino.audit.search import read_records
from casino.audit.statements import totals
from casino.audit.statements.figures import figures_of
from casino.core.canonical import to_json
from casino.core.clock import duration_in_words, optional_timestamp, timestamp
from casino.core.ids import new_id
from casino.core.periods import Month, Period
from casino.core.problems import Problem
from casino.core.values import Positive, Timestamp
from casino.journal import proofs, tree
from casino.journal.keys import read_last
from casino.journal.lookup import damaged_record, sealed_record
from casino.journal.models import SignOffRow
from casino.journal.records import Figures, MonthSignedOff
from casino.journal.sealer import hold_log, seal_ahead
from casino.storage.context import Casino, Tx
from casino.storage.models import AnyRow
from casino.storage.paging import Page, PageOf


class Signing(NamedTuple):
    month: Month
    zone: tzinfo
    note: str | None
    agreed: Figures | None
    """The figures that the signer has seen, if they said."""


class SignOff(Figures, kw_only=True):
    """The casino's statement for a month, as a member of staff agreed to it."""

    id: str
    month: str
    tz: str
    since: Timestamp = msgspec.field(name="from")
    until: Timestamp = msgspec.field(name="to")
    at: Timestamp
    by: Operator
    note: Annotated[str | None, "It is not in the log. Render it as text, never as markup."]
    checkpoint: Annotated[str, "It covers every record that the figures are worked out from."]
    sequence: Annotated[Positive, "Of its record, which comes straight after those."]
    lost_at: Annotated[
        Timestamp | None, "When a restore lost it. It then binds nothing, and has no record."
    ]


class Made(msgspec.Struct):
    """All that is kept for a retry, since an erasure may change the note."""

    id: str


def prepare(casino: Casino, signing: Signing) -> None:
    """Does the long work first, so that `sign_off` holds the log still only for a moment."""
    period = _ended(signing, casino.clock())
    proofs.latest_checkpoint(casino)
    totals.read_sums(casino, lambda tx: _figures(tx, period))


def sign_off(tx: Tx, staff_id: str, signing: Signing) -> Made:
    period, month = _ended(signing, tx.now), signing.month
    # Nothing may come between the checkpoint and the record, or it could change the figures.
    hold_log(tx)
    for each in sign_offs_of(tx, period):
        if each.by.id == staff_id and not each.lost_at:
            detail = f"You signed {month.in_words} off at {each.at}."
            raise Problem("already_signed_off", detail)
    tree.grow_in(tx)
    totals.add_up_in(tx)
    figures, signed = _figures(tx, period), read_last(tx)
    assert signed and signed.note
    if signing.agreed not in (None, figures):
        detail = f"{month.in_words} has other figures than you gave. Read its statement again."
        raise Problem("figures_changed", detail)
    record = MonthSignedOff(
        id=new_id(tx.now),
        at=timestamp(tx.now),
        month=str(month),
        tz=str(signing.zone),
        since=timestamp(period.since),
        until=timestamp(period.until),
        figures=figures,
        checkpoint=signed.note,
        staff_id=staff_id,
    )
    row = {"id": record.id, "sequence": seal_ahead(tx, record).sequence, "at": tx.now}
    tx.run(insert(SignOffRow), **row, **period._asdict(), note=signing.note, copy=to_json(record))
    return Made(record.id)


def get_sign_off(tx: Tx, made: Made) -> SignOff:
    return _show(tx, tx.all(select(SignOffRow).filter_by(id=made.id)))[0]


def list_sign_offs(tx: Tx, page: Page) -> PageOf[SignOff]:
    """Latest first."""
    rows = tx.all(page.newest_first(select(SignOffRow), SignOffRow.number))
    shown = {each.id: each for each in _show(tx, rows)}
    return page.of(rows, lambda row: shown[row.id], "number")


def sign_offs_of(tx: Tx, period: Period) -> list[SignOff]:
    """Zones whose clocks agree share a month."""
    query = select(SignOffRow).filter_by(**period._asdict()).order_by(SignOffRow.number)
    return _show(tx, tx.all(query))


def _ended(signing: Signing, now: int) -> Period:
    period = signing.month.period(signing.zone)
    if now < period.until:
        wait = duration_in_words(period.until - now)
        detail = f"{signing.month.in_words} ends in {wait}, by the clocks of {signing.zone}."
        raise Problem("month_not_ended", detail)
    return period


def _figures(tx: Tx, period: Period) -> Figures:
    before, during, _ = totals.sums_between(tx, totals.CASINO, period)
    return figures_of(before, during)


def _show(tx: Tx, rows: Sequence[AnyRow]) -> list[SignOff]:
    records = [_record_of(tx, row) for row in rows]
    names = staff_names(tx, {each.staff_id for each in records}) if records else {}
    return [
        SignOff(
            **msgspec.structs.asdict(record.figures),
            id=record.id,
            month=record.month,
            tz=record.tz,
            since=record.since,
            until=record.until,
            at=record.at,
            by=Operator(record.staff_id, names.get(record.staff_id, "")),
            note=row.note,
            checkpoint=record.checkpoint,
            sequence=row.sequence,
            lost_at=optional_timestamp(row.lost_at),
        )
        for row, record in zip(rows, records, strict=True)
    ]


def _record_of(tx: Tx, row: AnyRow) -> MonthSignedOff:
    if row.lost_at is not None:
        return msgspec.json.decode(row.copy, type=MonthSignedOff)
    for sealed in read_records(tx, [row.sequence]):
        return sealed_record(sealed, MonthSignedOff)
    raise damaged_record(row.sequence)
