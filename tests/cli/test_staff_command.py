"""`casino staff`."""

from click.testing import CliRunner

from casino.cli import main


def test_adding_staff_names_the_database_without_its_password(postgres_url):
    env = {"CASINO_DATABASE_URL": f"{postgres_url}?password=hunter2"}
    result = CliRunner().invoke(main, ["staff", "add", "Ann", "--role", "auditor"], env=env)
    assert f"in {postgres_url}." in result.output
    assert "hunter2" not in result.output
