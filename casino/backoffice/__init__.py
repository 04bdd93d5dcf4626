"""What auditors and operators do: search, export, verify, reconcile and void."""
