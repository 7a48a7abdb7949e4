"""The `mizeh` command. Nothing slow is imported here, so that Ctrl-C is handled from the start."""

from mizeh.cli.interrupts import quiet_interrupts


def main() -> None:
    with quiet_interrupts():
        from mizeh.cli.commands import run

        run()
