import sys

from jungle_motion.cli import main

sys.exit(main())
