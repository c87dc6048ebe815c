import sys
from pathlib import Path

# They are scripts, which find each other as neighbours.
sys.path.append(str(Path(__file__).parents[2] / "packaging"))
