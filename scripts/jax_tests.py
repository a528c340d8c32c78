"""Runs JAX's own tests on the platform `shlo`, and those that do not pass there on JAX's CPU too.

    python scripts/jax_tests.py JAX_CHECKOUT/tests [FILE…]

The checkout must be at the tag of the installed JAX. It needs pytest, absl-py, hypothesis and the package.
"""

import argparse
import os
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path
from xml.etree import ElementTree

FILES = (
    "lax lax_numpy lax_numpy_indexing lax_numpy_reducers lax_control_flow lax_autodiff lax_vmap linalg fft random nn"
)
# The tests are told that the device is a CPU, so that they skip no more than they do there.
PYTEST = "import jax._src.test_util, pytest; jax.config.update('jax_test_dut', 'cpu'); pytest.main()"


def outcomes(platform: str, folder: Path, tests: list[str]) -> dict[str, str]:
    """For each test, why it did not pass, or nothing if it did."""
    environment = os.environ | {"JAX_PLATFORMS": platform}
    with tempfile.TemporaryDirectory() as scratch:
        report = Path(scratch, "report.xml")
        command = [sys.executable, "-c", PYTEST, "-q", "--tb=no", "-p", "no:cacheprovider", f"--junitxml={report}"]
        subprocess.run(command + tests, cwd=folder, env=environment, stdout=subprocess.DEVNULL, check=False)
        cases = list(ElementTree.parse(report).iter("testcase"))
    file = tests[0].partition("::")[0]
    return {
        f"{file}::{case.attrib['classname'].rpartition('.')[2]}::{case.attrib['name']}": " ".join(
            f"{fault.tag}: {fault.get('message')}" for fault in case if fault.tag in ("failure", "error", "skipped")
        )
        for case in cases
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("tests", type=Path)
    parser.add_argument("files", nargs="*", default=[f"{name}_test.py" for name in FILES.split()])
    arguments = parser.parse_args()
    total: Counter[str] = Counter()
    for file in arguments.files:
        own = outcomes("shlo", arguments.tests, [file])
        others = [test for test, fault in own.items() if fault]
        on_cpu = outcomes("cpu", arguments.tests, others) if others else {}
        failed = [test for test in others if on_cpu.get(test) == ""]
        for test in failed:
            print(f"  {test}: {' '.join(own[test].split())[:300]}")
        counts = Counter(passed=len(own) - len(others), failed=len(failed))
        print(f"{file}: {counts['passed']} pass, and {counts['failed']} only on the CPU", flush=True)
        total += counts
    print(f"{total['passed']} of {total.total()}: {total['passed'] / total.total():.2%}")


if __name__ == "__main__":
    main()
