import os
from itertools import count, islice

import pytest

from affect_rules.errors import AffectRulesError
from affect_rules.files.workers import map_in_workers


def test_an_endless_stream_is_mapped_in_order_and_read_only_a_little_ahead():
    numbers = count()
    results = map_in_workers(str, numbers, 2)
    assert list(islice(results, 50)) == [str(number) for number in range(50)]
    results.close()
    assert next(numbers) < 60


def test_a_worker_that_dies_gives_an_error():
    with pytest.raises(AffectRulesError, match="a worker process died"):
        list(map_in_workers(os._exit, [1] * 20, 2))


def test_an_error_in_a_worker_arrives_as_itself():
    with pytest.raises(ValueError, match="many"):
        list(map_in_workers(int, ["1", "many"], 2))
