import os
import sys

import pytest

os.environ["LC_ALL"] = "C"
COMMAND = [sys.executable, "-m", "spirale"]


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    folder = tmp_path / "달팽이 과제"
    folder.mkdir()
    monkeypatch.chdir(folder)
