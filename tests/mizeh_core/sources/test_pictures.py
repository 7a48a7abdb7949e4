from io import BytesIO

import numpy as np
import pypdfium2
import pytest
from PIL import ExifTags, Image

from mizeh_core.errors import UnreadableError
from mizeh_core.sources.pdf.reader import read_pdf
from mizeh_core.sources.pictures.reader import read_photo
from tests.media_files import NOTICE, SUNSET, needs_tesseract, sample, saved, sign
from tests.mizeh_core.sources.files import pdf
from tests.support import bring, rows

WORDS = "Gate code 4471\nPlease close the gate"


def on_its_side():
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    return saved(sign(WORDS).rotate(90, expand=True), "JPEG", exif=exif)


PICTURES = {
    "tilted": lambda: saved(sign(WORDS).rotate(6, fillcolor="white"), "JPEG"),
    "on its side": on_its_side,
    "a dark screen": lambda: saved(sign(WORDS, "#101418", "white"), "JPEG"),
    "transparent": lambda: saved(sign(WORDS, (0, 0, 0, 0), mode="RGBA"), "PNG"),
}


@needs_tesseract
@pytest.mark.parametrize("how", PICTURES)
def test_a_picture_is_read_however_it_was_taken(how):
    assert read_photo(PICTURES[how]()) == WORDS


@needs_tesseract
def test_hebrew_comes_in_reading_order_without_the_papers_edge():
    assert "עלות התיקון 4,800 שקלים" in read_photo(sample(NOTICE)).split("\n")


@needs_tesseract
def test_a_photo_with_no_text_has_none():
    gravel = Image.fromarray(np.random.default_rng(1).integers(0, 255, (150, 200), np.uint8)).resize((800, 600))
    assert [read_photo(data) for data in (sample(SUNSET), saved(gravel, "JPEG"))] == ["", ""]


@pytest.mark.parametrize("size", [0, 40, 5000])
def test_a_picture_that_was_cut_short_is_refused(size):
    with pytest.raises(UnreadableError, match="damaged"):
        read_photo(sample(NOTICE)[:size])


@needs_tesseract
def test_a_scanned_page_is_read_in_its_place():
    both, file = pypdfium2.PdfDocument(pdf("Cover letter")), BytesIO()
    both.import_pages(pypdfium2.PdfDocument(sample("scan.pdf")))
    both.save(file)
    content = read_pdf(file.getvalue())
    assert content.text.startswith("Cover letter\n\nCorner Hardware")
    assert ("Wall paint 32.80" in content.text, content.derivation, content.notes) == (True, "scan", ())


@needs_tesseract
def test_a_photo_is_imported_only_when_named(workspace, tmp_path):
    (folder := tmp_path / "camera").mkdir()
    (folder / "gate.png").write_bytes(saved(sign(WORDS), "PNG"))
    assert not bring(workspace, folder).counts["documents"]
    bring(workspace, folder / "gate.png")
    assert [(row["text"], row["derivation"]) for row in rows(workspace, "document")] == [(WORDS, "photo")]


def test_without_tesseract_a_scan_says_how_to_get_it(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(UnreadableError, match="apt install tesseract-ocr"):
        read_pdf(sample("scan.pdf"))
