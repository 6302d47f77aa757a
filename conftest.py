import pytest


@pytest.fixture(scope="session", autouse=True)
def private_database(tmp_path_factory):
    """No test or example in the docs touches the user's own data folder."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SPLITSIX_DATABASE", str(tmp_path_factory.mktemp("data") / "default.db"))
        yield
