"""Spell English given names in Hebrew, with the fitted model, into mizeh_core/names/data/english_in_hebrew.txt.

Israel's births do not list Caroline, and her Hebrew spelling is frequent enough to pass for an everyday word.

usage: uv run python scripts/spell_english_names.py     (after fit_names.py)
"""

from pathlib import Path

from nicknames import NickNamer
from wordfreq import zipf_frequency

from mizeh_core.language.frequency import has_prefix, inflects, is_verb, zipf
from mizeh_core.names import to_hebrew

OUTPUT = Path(__file__).parent.parent / "mizeh_core/names/data/english_in_hebrew.txt"
LEAST_FREQUENCY = 3.0


def is_only_a_name(hebrew: str, english: str) -> bool:
    """A spelling that is commoner in Hebrew than the name is in English has some other meaning."""
    is_word = inflects(hebrew) or is_verb(hebrew) or (has_prefix(hebrew) and len(hebrew) < 5)
    return len(hebrew) > 2 and not is_word and zipf(hebrew) <= zipf_frequency(english, "en")


def main() -> None:
    known = NickNamer()
    names = [n for n in {*known.nickname_lookup, *known.canonical_lookup} if zipf_frequency(n, "en") >= LEAST_FREQUENCY]
    spellings = {hebrew for name in names for hebrew in to_hebrew(name, 2) if is_only_a_name(hebrew, name)}
    OUTPUT.write_text("\n".join(sorted(spellings)) + "\n", encoding="utf-8")
    print(f"{len(spellings)} spellings of {len(names)} names")


if __name__ == "__main__":
    main()
