"""Races shlo against XLA:CPU on chosen models and ops.

python benches/race/race.py target/release/shlo [PATTERN…]
"""

import sys

from laps import command_line, race
from models import MODELS
from workloads import WORKLOADS


def main() -> int:
    options = command_line(__doc__).parse_args()
    agreed = [race(options, "models", MODELS.items()), race(options, "ops", WORKLOADS.items())]
    return 0 if all(agreed) else 1


if __name__ == "__main__":
    sys.exit(main())
