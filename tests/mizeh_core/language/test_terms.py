import pytest

from mizeh_core.language.terms import trusted_bases


@pytest.mark.parametrize(
    ("written", "base"),
    [("בוועדה", "ועדה"), ("לוויזה", "ויזה"), ("הוויכוח", "ויכוח"), ("הווידאו", "וידאו"), ("בוודאות", "ודאות")],
)
def test_a_vav_doubled_after_a_prefix_is_likeliest_a_single_one(written, base):
    assert trusted_bases(written)[:2] == [written, base]
