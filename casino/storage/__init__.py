"""The two databases: transactions, migrations, backups and paging."""
