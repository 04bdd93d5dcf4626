"""The two databases: transactions, migrations, paging, and waiting for a commit."""
