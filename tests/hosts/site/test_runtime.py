"""Pyodide's distribution is stood in for by a local server with its layout."""

import hashlib
import json

import pytest

from splitsix_widgets.engine.errors import PokerError
from splitsix_widgets.hosts.site import runtime
from splitsix_widgets.hosts.site.runtime import CORE, LOCK, NEEDED, runtime_folder
from tests.hosts.site.web import hosting


def sha256(file):
    return hashlib.sha256(file.read_bytes()).hexdigest()


@pytest.fixture
def distribution(tmp_path, monkeypatch):
    (folder := tmp_path / "v" / "full").mkdir(parents=True)
    packages = {}
    for name in (*NEEDED, "matplotlib", "kiwi-solver", "scipy"):
        (wheel := folder / f"{name}.whl").write_text(name)
        depends = ["Kiwi_Solver", "numpy"] if name == "matplotlib" else []
        packages[name] = {"file_name": wheel.name, "sha256": sha256(wheel), "depends": depends}
    for name in CORE:
        (folder / name).write_text(json.dumps({"packages": packages}) if name == LOCK else name)
    monkeypatch.setattr(runtime, "CORE", {name: sha256(folder / name) for name in CORE})
    monkeypatch.setattr(runtime, "cache_folder", lambda: tmp_path / "cache")
    monkeypatch.setenv("PATH", "")  # so there is no npm to fall back on
    with hosting(tmp_path) as server:
        monkeypatch.setenv("SPLITSIX_PYODIDE_URL", f"http://127.0.0.1:{server.server_port}/v/full/")
        server.folder = folder
        yield server


def test_what_is_needed_is_fetched_once(distribution):
    said = []
    folder = runtime_folder(said.append)
    wanted = {file.name for file in distribution.folder.iterdir()} - {"scipy.whl"}
    assert {file.name for file in folder.iterdir()} == wanted
    assert len(distribution.asked) == len(wanted)
    (folder / "numpy.whl").write_text("damaged in the cache")
    assert runtime_folder(said.append) == folder
    assert distribution.asked[len(wanted) :] == ["/v/full/numpy.whl"]
    assert said == []


@pytest.mark.parametrize("name", ["pyodide.asm.wasm", LOCK, "kiwi-solver.whl"])
def test_a_file_that_has_been_changed_is_not_used(distribution, name, tmp_path):
    (distribution.folder / name).write_text("<h1>Blocked by your school</h1>")
    said = []
    with pytest.raises(PokerError, match="needs npm"):
        runtime_folder(said.append)
    assert "doesn't match its hash" in said[0]
    assert not list((tmp_path / "cache").rglob(name))


def test_without_the_distribution_it_is_assembled_and_kept(no_distribution, tmp_path, monkeypatch):
    monkeypatch.setattr(runtime, "cache_folder", lambda: tmp_path)
    said = []
    folder = runtime_folder(said.append)
    assert "can't be reached" in said[0]
    assert "with pip and npm" in said[1]
    packages = runtime.read_lock(folder)["packages"]
    assert packages.keys() >= set(NEEDED)
    assert all(sha256(folder / p["file_name"]) == p["sha256"] for p in packages.values())
    monkeypatch.setenv("PATH", "")
    assert runtime_folder(said.append) == folder
