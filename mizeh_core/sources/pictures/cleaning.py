"""A photo made more like a scan: evenly lit and straight."""

import numpy as np
from PIL import Image, ImageFilter, ImageOps

_LONGEST_SIDE, _MOST_PIXELS = 2400, 16_000_000
_WHITE, _INK = 255, 160
_TILTS = sorted(np.arange(-8, 8.5, 0.5), key=abs)


def _shrunk(picture: Image.Image, side: int) -> Image.Image:
    small = picture.copy()
    small.thumbnail((side, side))
    return small


def _evenly_lit(picture: Image.Image) -> Image.Image:
    """Each pixel over the paper's brightness around it. Light text on a dark screen is turned over first."""
    pixels = np.asarray(_shrunk(picture, 400))
    if np.median(pixels) < min(_WHITE / 3, pixels.mean()):
        is_screen = np.mean(pixels == np.median(pixels)) > 1 / 3
        picture = ImageOps.invert(picture) if is_screen else picture
    paper = _shrunk(picture, 200).filter(ImageFilter.MaxFilter(7)).filter(ImageFilter.GaussianBlur(3))
    ratio = np.asarray(picture, np.float32) / np.maximum(np.asarray(paper.resize(picture.size)), 1)
    return Image.fromarray(np.clip(ratio * _WHITE, 0, _WHITE).astype(np.uint8))


def _tilt(picture: Image.Image) -> float:
    """The turn at which the ink falls most sharply into rows."""
    ink = _shrunk(picture.point(lambda shade: _WHITE * (shade < _INK)), 600)
    return float(max(_TILTS, key=lambda tilt: np.square(np.diff(np.asarray(ink.rotate(tilt)).mean(axis=1))).sum()))


def cleaned(picture: Image.Image) -> Image.Image:
    # By the shorter side, so that a long receipt keeps its letters.
    scale = min(1, _LONGEST_SIDE / min(picture.size), (_MOST_PIXELS / (picture.width * picture.height)) ** 0.5)
    picture = _evenly_lit(ImageOps.scale(picture, scale))
    return picture.rotate(_tilt(picture), Image.Resampling.BICUBIC, expand=True, fillcolor=_WHITE)
