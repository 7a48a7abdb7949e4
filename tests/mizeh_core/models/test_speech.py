from dataclasses import replace
from io import BytesIO
from types import SimpleNamespace

import numpy as np
import pytest

from mizeh_core.errors import ServiceError, UnreadableError
from mizeh_core.models.speech import transcriber
from mizeh_core.models.speech.files import whisper_folder
from mizeh_core.models.speech.repetition import without_loops
from mizeh_core.models.speech.transcriber import HebrewModelMissingError, Transcriber, spoken_language
from mizeh_core.settings import Settings
from tests.media_files import LONG_NOTE, SHORT_NOTE, WHISPER, needs_whisper, sample

soundfile = pytest.importorskip("soundfile", reason="voice notes: install the `voice` extra")
from mizeh_core.models.speech.audio import RATE, audible_windows, decode_audio  # noqa: E402


def wav(samples, rate=RATE):
    file = BytesIO()
    soundfile.write(file, samples, rate, format="WAV")
    return file.getvalue()


def tone(seconds, rate=RATE):
    return (0.3 * np.sin(2 * np.pi * 440 * np.arange(int(seconds * rate)) / rate)).astype(np.float32)


def silence(seconds):
    return np.zeros(int(seconds * RATE), np.float32)


def listener(model=WHISPER):
    return Transcriber(replace(Settings.load(), speech=model))


def test_any_rate_and_both_channels_become_one_at_16_khz():
    samples = decode_audio(wav(np.stack([tone(2, 44_100)] * 2, axis=1), 44_100))
    assert len(samples) == 2 * RATE
    assert np.abs(np.fft.rfft(samples)).argmax() == 2 * 440


def test_a_long_recording_is_cut_at_a_pause_and_its_silence_is_skipped():
    samples = np.concatenate([silence(40), tone(24), silence(1), tone(20), silence(70)])
    assert [round(len(window) / RATE) for window in audible_windows(samples)] == [24, 20]


@pytest.mark.parametrize("data", [b"", b"OggS not really", sample(SHORT_NOTE)[:60]], ids=len)
def test_a_damaged_recording_is_refused(data):
    with pytest.raises(UnreadableError, match="damaged"):
        decode_audio(data)


@pytest.mark.parametrize(
    ("heard", "kept"),
    [
        ("Come at six. " + "Thank you. " * 30, "Come at six. Thank you. "),
        ("no no no, it is 1000000000000", "no no no, it is 1000000000000"),
        ("It is" + " 0" * 90, "It is 0"),
        ("תודה רבה " * 9, "תודה רבה "),
    ],
)
def test_a_loop_is_said_once(heard, kept):
    assert without_loops(heard) == kept


@pytest.mark.parametrize(
    "heard",
    [
        "Call 0 5 4 3 3 3 3 3 3 1.",
        "It is 6-2-2-2-2-2-2-8, or 10, 10, 10, 10, 10, 10.",
        "Dial five nine nine nine nine nine nine two.",
        "Zero, one, zero, one, zero, one, zero, one, zero, one, zero, one.",
        "הקוד הוא שבע תשע תשע תשע תשע תשע תשע אחת",
        "אפס, אפס, אפס, אפס, אפס, אפס, שמונה",
        "семь семь семь семь семь семь два",
    ],
)
def test_a_number_that_is_read_out_keeps_every_digit(heard):
    assert without_loops(heard) == heard


def test_speech_too_quick_for_one_window_is_heard_to_its_end():
    from mizeh_core.models.speech.whisper import Whisper

    def generate(window, *_, **__):
        """Each tenth of a second is a token, which its loudness names."""
        tokens = [round(float(level) * 1000) for level in window[:: RATE // 10]]
        return [SimpleNamespace(sequences_ids=[tokens[:224]], no_speech_prob=0, scores=[0])]

    whisper = object.__new__(Whisper)
    whisper.encode = lambda window: window
    whisper._model = SimpleNamespace(is_multilingual=False, generate=generate)
    whisper._tokenizer = SimpleNamespace(decode=lambda tokens: " ".join(map(str, tokens)))
    window = np.repeat(np.arange(100, 388) / 1000, RATE // 10)
    assert whisper.words(window, window, "en").split() == list(map(str, range(100, 388)))


def test_a_downloaded_model_is_kept_once(monkeypatch, tmp_path):
    def download(repository, name, *, local_dir, **_):
        local_dir.mkdir(exist_ok=True)
        (local_dir / name).write_text(name)
        return local_dir / name

    monkeypatch.setattr("mizeh_core.models.files.user_cache_path", lambda *_, **__: tmp_path)
    monkeypatch.setattr("mizeh_core.models.files.size_on_hub", lambda *_: 9)
    monkeypatch.setattr("huggingface_hub.hf_hub_download", download)
    folder = whisper_folder("someone/whisper-ct2")
    assert list(tmp_path.rglob("model.bin")) == [folder / "model.bin"]


def test_doubtful_hebrew_is_hebrew_unless_english_is_likelier():
    assert spoken_language({"yi": 0.5, "he": 0.3, "en": 0.1}) == "he"
    assert spoken_language({"en": 0.6, "he": 0.3}) == "en"
    assert spoken_language({"ru": 0.9, "he": 0.05, "en": 0.01}) == "ru"


def test_a_default_model_is_not_downloaded_without_a_yes(monkeypatch, tmp_path):
    monkeypatch.setattr("mizeh_core.models.files.user_cache_path", lambda *_, **__: tmp_path / "cache")
    asked = []
    with pytest.raises(ServiceError, match=r"970 MB.*--download"):
        listener("local").transcribe(sample(SHORT_NOTE), consent=lambda *offer: asked.append(offer))
    assert asked == [("openai/whisper-small", 970)]
    assert not (tmp_path / "cache").exists()


def test_a_folder_with_no_model_is_not_blamed_on_the_recording(monkeypatch, tmp_path):
    monkeypatch.setattr("mizeh_core.models.files.user_cache_path", lambda *_, **__: tmp_path / "cache")
    with pytest.raises(ServiceError, match=r"tokenizer\.json"):
        listener(str(tmp_path)).transcribe(sample(SHORT_NOTE))


@needs_whisper
def test_a_long_note_is_heard_from_end_to_end():
    text = listener().transcribe(sample(LONG_NOTE)).lower()
    assert [text.count(words) for words in ("long message", "guest room", "piano lesson")] == [1, 1, 1]


@needs_whisper
@pytest.mark.parametrize("sound", ["silence", "hiss", "hum"])
def test_no_words_are_invented(sound):
    sounds = {"silence": silence(5), "hiss": np.random.default_rng(1).normal(0, 0.05, 5 * RATE), "hum": tone(5)}
    assert listener().transcribe(wav(sounds[sound])) == ""


@needs_whisper
def test_by_default_only_hebrew_needs_the_hebrew_model(monkeypatch, tmp_path):
    ready = str(whisper_folder(WHISPER))
    monkeypatch.setattr("mizeh_core.models.files.user_cache_path", lambda *_, **__: tmp_path)
    monkeypatch.setattr(transcriber, "STOCK_MODEL", ready)
    default = listener("local")
    assert "scissors" in default.transcribe(sample(SHORT_NOTE))
    monkeypatch.setattr(transcriber, "spoken_language", lambda _: "he")
    with pytest.raises(HebrewModelMissingError, match="ivrit-ai"):
        default.transcribe(sample(SHORT_NOTE))
