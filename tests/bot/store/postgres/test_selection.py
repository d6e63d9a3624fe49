"""Which tests `python -m tests.postgres` runs."""

import os
import subprocess
import sys

from tests.postgres import pytest_command


def test_a_rerun_keeps_to_its_own_tests_and_failures(tmp_path):
    (tmp_path / "pytest.ini").write_text("[pytest]\ntestpaths = tests")
    for folder in ("bot/store", "cli"):
        (tests := tmp_path / "tests" / folder).mkdir(parents=True)
        (tests / f"test_{tests.name}.py").write_text("def test_a(): 1 / 0\ndef test_b(): pass")

    def summary(command):
        bare = os.environ | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
        ran = subprocess.run(command, cwd=tmp_path, env=bare, capture_output=True, text=True)
        return ran.stdout.splitlines()[-1].partition(" in ")[0]

    rerun = ["--last-failed", "--quiet"]
    assert summary([sys.executable, "-m", "pytest", "--quiet"]) == "2 failed, 2 passed"
    assert summary(pytest_command(rerun)) == "1 failed, 1 passed"
    assert summary(pytest_command(rerun)) == "1 failed"
    assert summary(pytest_command(["tests/cli", "-qk", "test_b"])) == "1 passed, 1 deselected"
