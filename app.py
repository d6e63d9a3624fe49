"""The file for a hosting panel to start. It does what `threepeaks run` does."""

from bot.cli.main import main

raise SystemExit(main(["run"]))
