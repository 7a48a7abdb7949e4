"""The `tesseract` program."""

import os
import subprocess
from io import BytesIO
from typing import NamedTuple

from PIL import Image

from mizeh_core.errors import UnreadableError
from mizeh_core.language.text import strip_marks
from mizeh_core.reports import Report

# With Hebrew alone, it misreads prices.
_LANGUAGES = ("heb", "eng")
_TIMEOUT_SECONDS = 120
ANY_LAYOUT, ONE_BLOCK = "3", "6"


class TesseractMissingError(UnreadableError):
    """The file is not at fault."""


class ScannedWord(NamedTuple):
    text: str
    confidence: float
    line: tuple[str, ...]
    is_level: bool
    """It is wider than it is tall. Tesseract also reads some text that runs down the page."""


def _run(*arguments: str, given: bytes = b"") -> subprocess.CompletedProcess[bytes]:
    environment = os.environ | {"OMP_THREAD_LIMIT": "1"}
    command = ["tesseract", *arguments]
    return subprocess.run(command, input=given, capture_output=True, env=environment, timeout=_TIMEOUT_SECONDS)


def require_tesseract() -> None:
    try:
        languages = _run("--list-langs").stdout.decode(errors="replace").split()
    except (OSError, subprocess.TimeoutExpired):
        languages = []
    if not set(_LANGUAGES) <= set(languages):
        raise TesseractMissingError(Report("files.no_tesseract", how=Report("files.get_tesseract")))


def words_in(picture: Image.Image, layout: str) -> list[ScannedWord]:
    file = BytesIO()
    picture.save(file, "PPM")
    options = "-l", "+".join(_LANGUAGES), "--psm", layout, "-c", "tessedit_create_tsv=1"
    try:
        done = _run("stdin", "stdout", *options, given=file.getvalue())
    except subprocess.TimeoutExpired as error:
        raise UnreadableError(Report("files.tesseract_slow", seconds=_TIMEOUT_SECONDS)) from error
    if done.returncode:
        raise UnreadableError(Report("files.tesseract_failed", status=done.returncode))
    rows = (line.split("\t") for line in done.stdout.decode(errors="replace").split("\n")[1:] if line)
    words = (
        ScannedWord(strip_marks(text).strip(), float(confidence), (block, paragraph, line), int(width) >= int(height))
        for _, _, block, paragraph, line, *_, width, height, confidence, text in rows
    )
    return [word for word in words if word.text]
