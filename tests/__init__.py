import os
import sys

# Where bytecode is switched off, as in many containers, each worker that a test starts would compile every library.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False
