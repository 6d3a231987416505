"""Where the tests find the project's files."""

from pathlib import Path

ROOT = Path(__file__).parent.parent.parent
FIXTURES = ROOT / "tests" / "fixtures"
SHARED = ROOT.parent / "shared"  # references that are not ours to carry; a clone need not have them
