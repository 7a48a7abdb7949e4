import pytest

from mizeh_core.question import phrasings
from mizeh_core.question.phrasings import expand


def test_a_template_stands_for_each_of_its_choices():
    assert sorted(expand("(Who's|who [is]) {person}?")) == ["who is {person}", "who {person}", "who's {person}"]


def test_a_shared_part_is_a_choice():
    assert expand("who are <you>") == ["who are you", "who are u"]


def test_a_huge_template_gives_the_same_sample_every_time():
    template = "(a|b|c|d) " * 20
    assert 20 < len(expand(template)) < 200
    assert expand(template) == expand(template)


@pytest.mark.parametrize("template", ["(a|b", "a]", "[a)", "{persn}", "<nothing>", "{person"])
def test_a_broken_template_is_named(template):
    with pytest.raises(ValueError, match="in the phrasing") as raised:
        expand(template)
    assert template in str(raised.value)


def test_the_digest_follows_the_phrasings(monkeypatch):
    before, templates = phrasings.digest(), phrasings.templates
    monkeypatch.setattr(phrasings, "templates", lambda kind: templates(kind)[1:])
    assert phrasings.digest() != before
