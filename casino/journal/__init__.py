"""The log: its typed records, the chain that seals them, and the signed tree over that."""
