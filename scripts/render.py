"""The `metric-lectures` program, run from a checkout."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from metric_lectures.__main__ import main

if __name__ == "__main__":
    main()
