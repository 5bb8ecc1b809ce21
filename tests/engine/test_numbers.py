import numpy as np
import pytest

from termsift.engine.numbers import has_decimal_commas, read_numbers


@pytest.mark.parametrize(
    ("cells", "numbers"),
    [
        (["1,234", "1,234.50", "-$5", "12%", "1,23,456"], [1234, 1234.5, -5, 12, 123456]),
        (["1,234", "4,5", "1.200", "1.234,50 €"], [1.234, 4.5, 1200, 1234.5]),
        (["1.200", "1.200.000"], [1200, 1200000]),
        (["1\u202f234,5", "1'234.5", "３５元"], [1234.5, 1234.5, 35]),
        (["1,234", "950"], [1234, 950]),
        (["0,125", "1,125"], [0.125, 1.125]),
        (["1,2,3", "1.2.3", "5 stars", "", "nan"], [np.nan] * 5),
    ],
)
def test_the_other_cells_settle_what_a_comma_means(cells, numbers):
    np.testing.assert_array_equal(read_numbers(cells, has_decimal_commas(cells)), numbers)
