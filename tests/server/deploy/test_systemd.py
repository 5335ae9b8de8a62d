import subprocess
import sys
from pathlib import Path

from tests.support.programs import needed
from tests.support.twin import ROOT


def test_the_unit_is_valid_and_hardened(tmp_path):
    unit = tmp_path / "umpire.service"
    installed_here = str(Path(sys.executable).parent)
    unit.write_text((ROOT / "deploy" / unit.name).read_text().replace("/opt/umpire/bin", installed_here))
    analyse = needed("systemd-analyze")
    verified = subprocess.run([analyse, "verify", unit], capture_output=True, text=True)
    assert (verified.returncode, [line for line in verified.stderr.splitlines() if "umpire" in line]) == (0, [])
    # The threshold is in tenths: an exposure of 2.0 out of 10.
    exposure = subprocess.run([analyse, "security", "--offline=true", "--threshold=20", unit], capture_output=True)
    assert exposure.returncode == 0, exposure.stdout.decode()
