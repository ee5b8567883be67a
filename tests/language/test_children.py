import pytest

from boggle_tui.language import catalogue
from tests.language.tiers import tier


@pytest.mark.parametrize("code", catalogue.codes())
def test_the_childrens_words_are_common_and_fit_for_a_class(code):
    children = tier(code, "children")
    assert children
    assert children - tier(code, "common") == set()
    assert children & tier(code, "adult") == set()
    assert children & tier(code, "unlisted") == set()
