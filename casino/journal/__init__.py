"""The sealed log. It takes plain data: each subject builds its own records."""
