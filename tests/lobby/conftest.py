from tests.rooms.conftest import database_url  # noqa: F401  SQLite, unless a test asks for both
