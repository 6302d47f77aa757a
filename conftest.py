import os

import pytest

collect_ignore = ["splitsix_widgets/hosts/server/preload.py"]  # importing it is its whole job


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    """The lessons are saved without progress bars, so their kernels must draw none."""
    os.environ.pop("TQDM_DISABLE", None)
    if item.path.suffix == ".ipynb":
        os.environ["TQDM_DISABLE"] = "1"


@pytest.fixture(scope="session", autouse=True)
def private_database(tmp_path_factory):
    """No test or example in the docs touches the user's own data folder."""
    with pytest.MonkeyPatch.context() as patch:
        folder = tmp_path_factory.mktemp("data")
        patch.setenv("SPLITSIX_DATABASE", str(folder / "default.db"))
        patch.setattr("platformdirs.user_data_path", lambda *_, **__: folder)
        yield
