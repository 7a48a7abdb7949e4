"""A recording into what Whisper takes: windows of at most 30 seconds, as log-mel features."""

from collections.abc import Iterator
from functools import cache
from io import BytesIO

import numpy as np
import soundfile
import soxr
from numpy.typing import NDArray

from mizeh_core import limits
from mizeh_core.errors import UnreadableError
from mizeh_core.reports import Report

Samples = NDArray[np.float32]
RATE = 16_000
_WINDOW, _FRAME, _HOP = 30 * RATE, 400, 160
# A window ends at the quietest fifth of a second in its last third, so that no word is cut in two.
_EARLIEST_CUT, _PAUSE = 20 * RATE, RATE // 5
# About -54 dB. Whisper invents words for silence, so it is given none.
_QUIETEST_SPEECH = 0.002


def decode_audio(data: bytes) -> Samples:
    """One channel at 16 kHz. A recording that breaks off gives what came before."""
    blocks: list[Samples] = []
    try:
        with soundfile.SoundFile(BytesIO(data)) as file:
            resampler = soxr.ResampleStream(file.samplerate, RATE, 1)
            while len(second := file.read(file.samplerate, dtype="float32", always_2d=True)):
                blocks.append(resampler.resample_chunk(second.mean(axis=1)))
                if len(blocks) > 60 * limits.RECORDING_MINUTES:
                    raise UnreadableError(Report("media.too_long", limit=limits.RECORDING_MINUTES))
            blocks.append(resampler.resample_chunk(np.zeros(0, np.float32), last=True))
    except soundfile.SoundFileError as error:
        if not blocks:
            raise UnreadableError(Report("media.bad_sound")) from error
    return np.concatenate(blocks)


def _loudness(samples: Samples) -> Samples:
    """Of each whole fifth of a second."""
    steps = samples[: len(samples) // _PAUSE * _PAUSE].reshape(-1, _PAUSE)
    return np.asarray(np.sqrt(np.mean(steps**2, axis=1)))


def _pause_between(samples: Samples, start: int, end: int) -> int:
    return start + int(_loudness(samples[start:end]).argmin()) * _PAUSE + _PAUSE // 2


def halves(window: Samples) -> list[Samples]:
    """Cut at the quietest moment of its middle third."""
    return np.split(window, [_pause_between(window, len(window) // 3, 2 * len(window) // 3)])


def audible_windows(samples: Samples) -> Iterator[Samples]:
    while len(loud := np.flatnonzero(_loudness(samples) > _QUIETEST_SPEECH)):
        samples = samples[max(loud[0] - 1, 0) * _PAUSE : (loud[-1] + 2) * _PAUSE]
        end = len(samples)
        if end > _WINDOW:
            end = _pause_between(samples, _EARLIEST_CUT, _WINDOW)
        yield samples[:end]
        samples = samples[end:]


@cache
def _mel_filters(bands: int) -> Samples:
    """Slaney's scale, which is even up to 1 kHz (15 mels) and logarithmic above."""
    log_step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(RATE / 2 / 1000) / log_step, bands + 2)
    edges = np.where(mels < 15, mels * 1000 / 15, 1000 * np.exp(log_step * (mels - 15)))
    hertz = np.fft.rfftfreq(_FRAME, 1 / RATE)
    triangles = (np.interp(hertz, edges[band : band + 3], [0, 1, 0]) for band in range(bands))
    return np.asarray(np.stack(list(triangles)) * (2 / (edges[2:] - edges[:-2]))[:, None], np.float32)


def log_mel(window: Samples, bands: int) -> Samples:
    """A batch of one, scaled as in Whisper's training."""
    padded = np.pad(np.pad(window, (0, _WINDOW - len(window))), _FRAME // 2, mode="reflect")
    frames = np.lib.stride_tricks.sliding_window_view(padded, _FRAME)[::_HOP][:-1]
    power = np.abs(np.fft.rfft(frames * np.hanning(_FRAME + 1)[:-1])) ** 2
    logs = np.log10(np.maximum(_mel_filters(bands) @ power.T, 1e-10))
    return np.ascontiguousarray((np.maximum(logs, logs.max() - 8)[None] + 4) / 4, np.float32)
