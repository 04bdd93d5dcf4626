"""What was released stays as it was. To change a table, add a migration."""

from tests.releases.freeze import MIGRATIONS
from tests.releases.frozen import VERSIONS, checksum, files_of, pinned


def test_the_first_release_is_kept():
    assert "1.0.0" in VERSIONS
    assert MIGRATIONS / "v0001_first_tables.py" in pinned()


def test_no_released_file_or_migration_has_changed():
    assert [path for path, digest in pinned().items() if checksum(path) != digest] == []


def test_no_file_has_been_added_to_a_release():
    assert {path for version in VERSIONS for path in files_of(version)} <= pinned().keys()
