"""Work in threads: its order, its errors, and how far ahead it reads."""

import sys
from itertools import count, islice

import pytest

from termsift.engine import parallel
from termsift.engine.parallel import in_threads, in_threads_lazily
from termsift.progress import SILENT


def test_results_keep_the_order_of_the_tasks():
    assert list(in_threads_lazily(lambda size: len("x" * size), [3_000_000, 2, 1, 0])) == [3_000_000, 2, 1, 0]


def test_an_endless_stream_is_read_only_a_little_ahead():
    tasks = count()
    assert list(islice(in_threads_lazily(abs, tasks), 5)) == [0, 1, 2, 3, 4]
    assert next(tasks) == 7


def test_an_error_comes_in_the_place_of_its_result():
    results = in_threads_lazily(lambda number: 6 // number, [3, 2, 0, 1])
    assert list(islice(results, 2)) == [2, 3]
    with pytest.raises(ZeroDivisionError):
        next(results)


def test_blas_has_one_thread_until_the_last_of_overlapping_pools_ends():
    def threads(_=None):
        return {each["num_threads"] for each in parallel._blas().info()}

    with parallel._blas().limit(limits=2):
        before = threads()
        assert before or sys.platform == "darwin"  # Apple's BLAS is not among those that are found
        first, second = in_threads(threads, [1, 2], SILENT), in_threads_lazily(threads, [1, 2])
        seen = [next(first), next(second), *first, threads(), *second]
        assert set().union(*seen) <= {1}
        assert threads() == before
