"""The `showround` command."""

from showround.cli.process import making_lasting_objects, tune_memory


def main() -> None:
    tune_memory()
    with making_lasting_objects():
        from showround.cli.commands import run

    run()
