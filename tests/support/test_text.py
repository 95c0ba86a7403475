from quintile.support.text import ordinal


def test_ordinals():
    expected = "1st 2nd 3rd 4th 10th 11th 12th 13th 21st 113th"
    assert " ".join(map(ordinal, (1, 2, 3, 4, 10, 11, 12, 13, 21, 113))) == expected
