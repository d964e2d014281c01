"""The `showround` command."""

from showround.cli.process import collect_rarely, making_lasting_objects


def main() -> None:
    collect_rarely()
    with making_lasting_objects():
        from showround.cli.commands import run

    run()
