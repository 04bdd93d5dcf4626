"""Auditors and operators. They have tokens but no wallets, and cannot play."""
