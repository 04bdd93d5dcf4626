"""What auditors do: search, export, verify, reconcile and report."""
