"""Races shlo against XLA:CPU on chosen models and ops.

python benches/race/race.py target/release/shlo [PATTERN…]
"""

import sys

from laps import command_line, race
from loops import LOOPS
from models import MODELS
from workloads import WORKLOADS


def main() -> int:
    options = command_line(__doc__).parse_args()
    groups = {"models": MODELS, "ops": WORKLOADS, "loops and solvers": LOOPS}
    agreed = [race(options, group, workloads.items()) for group, workloads in groups.items()]
    return 0 if all(agreed) else 1


if __name__ == "__main__":
    sys.exit(main())
