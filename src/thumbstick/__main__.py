import sys

from thumbstick.cli import main

sys.exit(main())
