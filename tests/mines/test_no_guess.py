from collections import Counter
from datetime import date

import ms_toollib
import pytest

from burrow import InputError
from burrow.mines import MinesSettings, deal
from tests.mines.oracles import touching
from tests.samples import sample_size


def peer_clears(width, height, mines, start):
    """Ask ms_toollib, an independent solver, whether the field can be solved without guessing."""
    board = [
        [-1 if c in mines else len(touching(width, height, c) & mines) for c in range(y, y + width)]
        for y in range(0, width * height, width)
    ]
    return ms_toollib.is_solvable(board, *divmod(start, width))


@pytest.mark.parametrize(
    ("width", "height", "mines", "deals"),
    [(30, 16, 99, 40), (10, 10, 20, 40), (16, 16, 48, 20), (30, 16, 170, 8), (9, 9, 35, 12)],
)
def test_an_independent_solver_clears_the_fields(width, height, mines, deals):
    for seed in range(sample_size(deals // 2, sweep=deals)):
        start = seed * 37 % (width * height)
        field = deal(MinesSettings(width, height, mines, seed, no_guess=True), start)
        assert len(field.mines) == mines
        assert not field.mines & {start, *touching(width, height, start)}
        assert list(field.numbers) == [
            len(touching(width, height, cell) & field.mines) for cell in range(width * height)
        ]
        assert peer_clears(width, height, field.mines, start)


def test_the_peer_can_say_no():
    fields = [deal(MinesSettings(30, 16, 99, seed), 93) for seed in range(100)]
    assert 3 <= sum(peer_clears(30, 16, field.mines, 93) for field in fields) <= 20


def test_rejection_makes_every_solvable_field_equally_likely():
    dealt = Counter(deal(MinesSettings(4, 4, 2, seed, True), 0).mines for seed in range(4000))
    free = set(range(16)) - {0, 1, 4, 5}
    solvable = {
        m
        for a in free
        for b in free
        if len(m := frozenset((a, b))) == 2 and peer_clears(4, 4, m, 0)
    }
    assert dealt.keys() == solvable
    assert max(dealt.values()) < 2 * min(dealt.values())


def test_an_impossible_field_is_refused_not_dealt():
    with pytest.raises(InputError, match="No field without guessing"):
        deal(MinesSettings(2, 2, 1, no_guess=True), 0)


def test_the_daily_field_survives_its_link():
    daily = MinesSettings.daily(date(2027, 1, 31))
    assert (daily.seed, daily.no_guess, daily.to_query()["start"]) == (20270131, True, "10,7")
    assert MinesSettings.from_query(daily.to_query()) == daily
