"""`visual_order`, for the backends whose engines draw text only from left to right."""

import unicodedata

import pytest

from thumbstick.backends.common import visual_order


@pytest.mark.parametrize(
    ("text", "drawn"),
    [
        ("Left Shift (1)", "Left Shift (1)"),
        ("Steu\u00aderung\nund\1so", "Steuerung und so"),
        ("\ue000", "\ue000"),  # A font of icons has such characters.
        ("אב גד", "דג בא"),
        ("אב Left Shift גד 12.5%", "12.5% דג Left Shift בא"),
        ("אב (גד)", "(דג) בא"),
    ],
)
def test_only_what_is_written_from_the_right_is_turned_round(text, drawn):
    assert visual_order(text) == drawn


@pytest.mark.parametrize(
    ("word", "forms"),
    [
        ("محمد", "initial medial medial final"),
        ("دار", "isolated isolated isolated"),
        ("سلام", "initial final isolated"),  # Lam and alef are one letter.
        ("مح\u200cمد", "initial final initial final"),
        ("م\u064fد", "initial final"),  # A vowel sign parts nothing.
        ("م\u200d", "initial"),
        ("پک", "initial final"),
    ],
)
def test_each_arabic_letter_has_the_form_for_its_place(word, forms):
    drawn = visual_order(word)[::-1]
    found = (unicodedata.decomposition(char).partition(" ")[0].strip("<>") for char in drawn)
    assert list(filter(None, found)) == forms.split()
    assert unicodedata.normalize("NFKC", drawn) == word.replace("\u200c", "").replace("\u200d", "")
