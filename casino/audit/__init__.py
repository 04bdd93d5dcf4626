"""The audit trail: records, the sealed log, exports, offline verification, reconciliation."""
