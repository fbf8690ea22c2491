"""Starts the `formtree` command, once it is sure that the command's packages are ours."""

import sys

from formtree.errors import SetupError
from formtree.packages import check_packages


def main() -> None:
    try:
        check_packages()
    except SetupError as error:
        print(f"Error: {error}", file=sys.stderr)
        sys.exit(2)
    from console.cli import main as run_command

    run_command()


if __name__ == "__main__":
    main()
