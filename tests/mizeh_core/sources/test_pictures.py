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


def deep(factor, kind):
    return Image.fromarray((np.asarray(sign(WORDS, 245, 25, "L"), float) * factor).astype(kind))


def stamped(stamp, picture, scale=0.55, mode=pypdfium2.raw.FPDF_TEXTRENDERMODE_FILL):
    """The picture lies in a form, as it does once a program has stamped the page."""
    document, file = pypdfium2.PdfDocument(pdf(stamp)), BytesIO()
    page, scan = document[0], pypdfium2.PdfDocument(saved(picture, "PDF", resolution=720))
    for text in page.get_objects():
        pypdfium2.raw.FPDFTextObj_SetTextRenderMode(text, mode)
    form = scan.page_as_xobject(0, document).as_pageobject()
    form.transform(pypdfium2.PdfMatrix().scale(10 * scale, 10 * scale))
    page.insert_obj(form)
    page.gen_content()
    document.save(file)
    return file.getvalue()


PICTURES = {
    "tilted": lambda: saved(sign(WORDS).rotate(6, fillcolor="white"), "JPEG"),
    "on its side": on_its_side,
    "16 bits": lambda: saved(deep(257, np.uint16), "PNG"),
    "12 bits of 16, high byte first": lambda: saved(deep(16, ">u2"), "TIFF"),
    "32 bits": lambda: saved(deep(2**22, np.int32), "TIFF"),
    "fractions": lambda: saved(deep(1 / 255, np.float32), "TIFF"),
    "printer's inks": lambda: saved(sign(WORDS).convert("CMYK"), "JPEG"),
    "one bit": lambda: saved(sign(WORDS).convert("1", dither=Image.Dither.NONE), "TIFF", compression="group4"),
    "Lab": lambda: saved(Image.merge("LAB", [sign(WORDS, mode="L")] * 3), "TIFF"),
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


@needs_tesseract
@pytest.mark.parametrize("turn", [90, 180, 270])
def test_a_paper_is_read_whichever_way_it_lies(turn):
    assert read_photo(saved(sign(WORDS).rotate(turn + 3, expand=True, fillcolor="white"), "JPEG")) == WORDS
    notice = Image.open(BytesIO(sample(NOTICE))).rotate(turn, expand=True)
    assert "עלות התיקון 4,800 שקלים" in read_photo(saved(notice, "PNG")).split("\n")


@needs_tesseract
def test_every_page_of_a_tiff_is_read_or_named(workspace, tmp_path):
    more = [sign(""), sign("Parking behind the bakery")]
    (file := tmp_path / "fax.tiff").write_bytes(saved(sign(WORDS), "TIFF", save_all=True, append_images=more))
    assert "nothing was read from page 2" in str(bring(workspace, file))
    assert [row["text"] for row in rows(workspace, "document")] == [f"{WORDS}\n\nParking behind the bakery"]


@needs_tesseract
@pytest.mark.parametrize("stamp", ["7", "Signed by Lena Roth on 3 May, reference 5512"])
def test_a_scan_is_read_beside_what_is_typed_on_it(stamp):
    content = read_pdf(stamped(stamp, sign(WORDS)))
    assert (content.text, content.derivation, content.notes) == (f"{WORDS}\n{stamp}", "scan", ())


@needs_tesseract
def test_a_scan_that_carries_its_own_reading_is_not_stored_twice():
    layer = WORDS.replace("\n", " ")
    content = read_pdf(stamped(layer, sign(WORDS), mode=pypdfium2.raw.FPDF_TEXTRENDERMODE_INVISIBLE))
    assert (content.text, content.notes) == (layer, ())


def test_a_stamped_scan_that_cannot_be_read_is_named_and_a_logo_is_not(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert "the picture on page 1" in read_pdf(stamped("7", sign(WORDS))).notes[0]
    assert read_pdf(stamped("7", sign(WORDS), scale=0.1)).notes == ()
