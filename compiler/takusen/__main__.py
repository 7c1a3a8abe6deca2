"""`python -m takusen`, for where pip's scripts are not on the path."""

from takusen.cli.main import main

if __name__ == "__main__":
    main()
