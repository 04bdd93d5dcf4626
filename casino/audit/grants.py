"""Operators' grants of coins, as the log has them (W4)."""

from typing import Annotated

from msgspec import Struct
from sqlalchemy import literal_column, select

from casino.accounts.lookup import people_of
from casino.accounts.staff import Operator, staff_names
from casino.audit.filters import Criteria
from casino.audit.search import has_player, is_within, read_records
from casino.core.values import Player, Positive, Timestamp
from casino.journal.lookup import sealed_record
from casino.journal.models import IndexRow
from casino.journal.records import OperatorGrant
from casino.storage.context import Tx
from casino.storage.paging import Page, PageOf

# Written out, or SQLite could not tell that the partial index holds them all.
_GRANTS = select(IndexRow.sequence).where(
    IndexRow.type == literal_column(f"'{OperatorGrant.TYPE}'")
)


class AuditGrant(Struct):
    sequence: Annotated[Positive, "Of its record in the log."]
    at: Timestamp
    player: Player
    amount: Positive
    reason: Annotated[str, "With names taken out. Render it as text, never as markup."]
    operator: Operator


def list_grants(tx: Tx, criteria: Criteria, page: Page) -> PageOf[AuditGrant]:
    """The sealed ones, newest first."""
    query = _GRANTS
    if criteria.player:
        query = query.where(has_player(criteria.player))
    if criteria.period:
        query = query.where(is_within(criteria.period))
    found = tx.all(page.newest_first(query, IndexRow.sequence))
    rows = read_records(tx, [row.sequence for row in found])
    grants = {row.sequence: sealed_record(row, OperatorGrant) for row in rows}
    people = people_of(tx, (each.player_id for each in grants.values()))
    staff = staff_names(tx, {each.operator_id for each in grants.values()})

    def show(sequence: int) -> AuditGrant:
        grant = grants[sequence]
        operator = Operator(grant.operator_id, staff.get(grant.operator_id, ""))
        player = people[grant.player_id]
        return AuditGrant(sequence, grant.at, player, grant.amount, grant.reason, operator)

    return page.of(found, lambda row: show(row.sequence), "sequence")
