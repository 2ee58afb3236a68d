"""The arithmetic, against published figures, hand calculation and coverage."""

from random import Random

import pytest

from dungeoneer_core.analysis._balance.intervals import Sums, difference, mean, rate
from dungeoneer_core.analysis._balance.reports import percentile


def sums_of(counts):
    return sum((Sums.of(scores, times) for scores, times in counts.items()), Sums())


def change_of_rate(sums):
    return difference(rate(sums, 0), rate(sums, 1), sums, of_rates=True)


@pytest.mark.parametrize(
    ("won", "games", "low", "high"),
    [(81, 263, 0.2553, 0.3662), (15, 148, 0.0624, 0.1605), (0, 20, 0, 0.1611), (20, 20, 0.8389, 1)],
)
def test_a_rate_has_wilsons_interval(won, games, low, high):
    it = rate(sums_of({(1, None): won, (0, None): games - won}), 0)
    assert (it.total, it.games) == (won, games)
    assert (it.value, it.low, it.high) == pytest.approx((won / games, low, high), abs=5e-5)


def test_a_mean_reaches_196_standard_errors_each_way():
    # The variance of 8, 10 and 12 is 4, so the standard error is 2 over the root of 3.
    it = mean(sums_of({(8, None): 1, (10, None): 1, (12, None): 1}), 0)
    assert (it.value, it.low, it.high) == pytest.approx((10, 7.7368, 12.2632), abs=1e-4)


def test_too_few_games_give_no_figure_rather_than_zero():
    one = sums_of({(7, None): 1})
    assert (rate(Sums(), 0).value, mean(one, 0).value, mean(one, 0).low) == (None, 7, None)
    assert difference(mean(one, 0), mean(one, 1), one, of_rates=False).value is None


@pytest.mark.parametrize(
    ("table", "low", "high"), [((36, 12, 2, 0), 0.0569, 0.3404), ((20, 12, 2, 16), 0.0562, 0.3292)]
)
def test_paired_rates_have_newcombes_interval(table, low, high):
    it = change_of_rate(sums_of(dict(zip([(1, 1), (0, 1), (1, 0), (0, 0)], table, strict=True))))
    assert (it.value, it.low, it.high) == pytest.approx((0.2, low, high), abs=1e-4)


def test_rates_with_no_seed_in_common_are_compared_as_independent():
    it = change_of_rate(sums_of({(1, None): 48, (0, None): 32, (None, 1): 56, (None, 0): 14}))
    assert (it.value, it.low, it.high) == pytest.approx((0.2, 0.0524, 0.3339), abs=1e-4)


def test_a_few_pairs_that_agree_leave_room_for_doubt():
    it = change_of_rate(sums_of({(1, 1): 3, (0, 0): 3}))
    assert it.low < -0.1 < 0.1 < it.high


def test_paired_means_have_the_interval_of_their_differences():
    # The differences are 1, 2 and 3, whose standard error is 1 over the root of 3.
    sums = sums_of({(10, 11): 1, (50, 52): 1, (30, 33): 1})
    it = difference(mean(sums, 0), mean(sums, 1), sums, of_rates=False)
    assert (it.value, it.low, it.high) == pytest.approx((2, 0.8684, 3.1316), abs=1e-3)


def test_a_difference_is_covered_95_times_in_100_when_only_some_seeds_count_for_both():
    rng, covered = Random(1), 0
    for _ in range(500):
        sums = Sums()
        for _ in range(80):
            luck = rng.random()
            a, b = int(luck < 0.5), int((luck if rng.random() < 0.7 else rng.random()) < 0.6)
            sums += Sums.of((a if rng.random() < 0.8 else None, b if rng.random() < 0.8 else None))
        it = change_of_rate(sums)
        covered += it.low <= 0.1 <= it.high
    assert 0.92 <= covered / 500 <= 0.98


def test_a_percentile_is_the_length_within_which_that_share_had_ended():
    lengths = {4: 5, 6: 4, 30: 1}
    assert [percentile(lengths, p) for p in (0, 50, 51, 90, 100)] == [4, 4, 6, 6, 30]
