import pytest

from mizeh_core.sources.decoding import decode

ENGLISH = "The owner keeps the “garden” tidy and mends the fence. "


@pytest.mark.parametrize("sentences", [1, 100, 10_000])
@pytest.mark.parametrize(
    ("region", "encoding", "name"),
    [("IL", "cp1255", "גל רון ₪50"), ("IL", "utf-8", "Jürgen"), ("DE", "cp1252", "Jürgen")],
)
def test_one_name_in_an_english_file_keeps_its_letters(sentences, region, encoding, name):
    text = f"{ENGLISH * sentences}\nSigned: {name}\n"
    assert decode(text.encode(encoding), region) == text
