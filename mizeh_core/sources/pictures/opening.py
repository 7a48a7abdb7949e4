"""The pages of a picture file, each in 256 shades of grey."""

from collections.abc import Iterator
from io import BytesIO

import numpy as np
from PIL import ExifTags, Image, ImageOps, ImageSequence

from mizeh_core import limits
from mizeh_core.errors import UnreadableError
from mizeh_core.reports import Report

_FORMATS = ("JPEG", "PNG", "WEBP", "TIFF", "BMP")
_WHITE = 255
# Values of TIFF's tags.
_WHITE_IS_ZERO, _IS_THUMBNAIL = 0, 1


def pages_of(data: bytes) -> Iterator[Image.Image]:
    """Only a TIFF has pages. The further frames of other formats are previews or a film."""
    try:
        file = Image.open(BytesIO(data), formats=_FORMATS)
        if file.format != "TIFF":
            yield _grey(file)
            return
        if getattr(file, "n_frames", 1) > limits.SCANNED_PAGES:
            raise UnreadableError(Report("files.too_many_scans", limit=limits.SCANNED_PAGES))
        for number, frame in enumerate(ImageSequence.Iterator(file)):
            if not (number and frame.getexif().get(ExifTags.Base.NewSubfileType, 0) & _IS_THUMBNAIL):
                yield _grey(frame)
    except Image.DecompressionBombError as error:
        raise UnreadableError(Report("files.pixels")) from error
    except (OSError, ValueError, SyntaxError, TypeError) as error:
        raise UnreadableError(Report("files.bad_picture")) from error


def _grey(frame: Image.Image) -> Image.Image:
    picture = ImageOps.exif_transpose(frame)
    if picture.mode.startswith(("I", "F")):
        is_negative = frame.getexif().get(ExifTags.Base.PhotometricInterpretation) == _WHITE_IS_ZERO
        return ImageOps.invert(_narrowed(picture)) if is_negative else _narrowed(picture)
    if picture.mode == "LAB":
        return picture.getchannel("L")
    if picture.has_transparency_data:
        picture = Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture.convert("RGBA"))
    return picture.convert("L")


def _narrowed(picture: Image.Image) -> Image.Image:
    """The lightest shade becomes white, since scanners fill 10 to 32 bits. Pillow would cut off all above 255."""
    shades = np.nan_to_num(np.asarray(picture, np.float32))
    shades = shades - min(shades.min(), 0)
    return Image.fromarray((shades * (_WHITE / (shades.max() or 1))).astype(np.uint8))
