import json
import subprocess
import sys

from tests.support import ROOT


def test_damaged_files_are_read_or_refused_by_name(tmp_path):
    command = [sys.executable, "-m", "tests.mizeh_core.sources.fuzz", tmp_path, "400"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert set(json.loads(done.stdout)) == {"read", "refused"}
