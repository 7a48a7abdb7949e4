"""Ctrl-C. It unwinds the command, so that copies are deleted and the terminal is restored, and prints nothing."""

import _thread
import os
import signal
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType

_INTERRUPTED = 128 + signal.SIGINT
_RETRY_SECONDS = 0.02


def _is_importing(frame: FrameType | None) -> bool:
    while frame and frame.f_code.co_name != "_find_and_load":
        frame = frame.f_back
    return frame is not None


def _interrupt_again() -> None:
    def send(thread: int) -> None:
        time.sleep(_RETRY_SECONDS)
        if sys.platform == "win32":
            _thread.interrupt_main()
        else:
            # Only a real signal wakes a thread that is waiting for input.
            signal.pthread_kill(thread, signal.SIGINT)

    # `threading` takes locks, which the interrupted code may be holding.
    _thread.start_new_thread(send, (_thread.get_ident(),))


def _interrupt(_: int, frame: FrameType | None) -> None:
    """A module that is loading would swallow the exception, turn it into another or crash, so it may finish first."""
    if not _is_importing(frame):
        raise KeyboardInterrupt
    _interrupt_again()


def _report_unraisable(failure: "sys.UnraisableHookArgs") -> None:
    """Python prints and drops an exception that is raised in a finaliser."""
    if failure.exc_type is KeyboardInterrupt:
        _interrupt_again()
    else:
        sys.__unraisablehook__(failure)


def _follows_interrupt(error: BaseException | None) -> bool:
    while error and not isinstance(error, KeyboardInterrupt):
        error = error.__context__
    return error is not None


def exit_at_once_on_interrupt() -> None:
    """For when there is nothing to unwind."""
    if signal.getsignal(signal.SIGINT) is _interrupt:
        signal.signal(signal.SIGINT, lambda *_: os._exit(_INTERRUPTED))


@contextmanager
def quiet_interrupts() -> Iterator[None]:
    # A shell starts a background job with the signal ignored.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, _interrupt)
    sys.unraisablehook = _report_unraisable
    try:
        try:
            yield
        finally:
            exit_at_once_on_interrupt()
    except BaseException as error:
        if not _follows_interrupt(error):
            raise
        # A generator that was left halfway is finalised after its database has closed.
        sys.unraisablehook = lambda _: None
        sys.exit(_INTERRUPTED)
