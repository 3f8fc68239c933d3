"""The GitHub workflow's offline commands, which actionlint cannot check."""

import os
import subprocess
import sysconfig

import pytest
import yaml

from tests.conftest import LINUX_ONLY, ROOT


@LINUX_ONLY
@pytest.mark.thorough
def test_the_offline_commands_succeed(tmp_path):
    workflow = yaml.safe_load((ROOT / ".github/workflows/systems.yml").read_text())
    (script,) = (step["run"] for step in workflow["jobs"]["wheel"]["steps"] if "working-directory" in step)
    path = os.pathsep.join((sysconfig.get_path("scripts"), os.environ["PATH"]))
    done = subprocess.run(
        ["bash", "-eo", "pipefail", "-c", script],
        cwd=tmp_path,
        env=os.environ | {"PATH": path, "GITHUB_WORKSPACE": str(ROOT)},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        timeout=600,
    )
    assert done.returncode == 0, done.stderr
