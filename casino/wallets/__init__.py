"""The wallet as players see it. The ledger itself is the `wallet` package."""
