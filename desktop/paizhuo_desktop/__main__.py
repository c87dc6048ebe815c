import sys

from paizhuo_desktop.main import main

if __name__ == "__main__":
    sys.exit(main())
