"""Synthetic voice notes and pictures, and what the tests of them need."""

import os
import zipfile
from io import BytesIO

import pytest
from PIL import Image, ImageDraw, ImageFont

from mizeh_core.sources.pictures.tesseract import TesseractMissingError, require_tesseract
from tests.support import ROOT

MEDIA = ROOT / "tests" / "media"
WHISPER = os.environ.get("TEST_WHISPER", "")
SHORT_NOTE, LONG_NOTE = "PTT-20260513-WA0001.opus", "PTT-20260528-WA0004.opus"
NOTICE, SUNSET = "IMG-20260520-WA0002.jpg", "IMG-20260521-WA0003.jpg"


def _has_tesseract():
    try:
        require_tesseract()
    except TesseractMissingError:
        return False
    return True


needs_tesseract = pytest.mark.skipif(not _has_tesseract(), reason="photos and scans: install Tesseract with Hebrew")
needs_whisper = pytest.mark.skipif(not WHISPER, reason="voice notes: set TEST_WHISPER=openai/whisper-base")


def sample(name):
    with zipfile.ZipFile(MEDIA / "archive" / "WhatsApp Chat with Gwen Harlow.zip") as export:
        return export.read(name)


def sign(text, paper="white", ink="black", mode="RGB"):
    picture = Image.new(mode, (1000, 700), paper)
    ImageDraw.Draw(picture).text((80, 200), text, ink, ImageFont.load_default(48), spacing=24)
    return picture


def saved(picture, kind, **options):
    file = BytesIO()
    picture.save(file, kind, **options)
    return file.getvalue()
