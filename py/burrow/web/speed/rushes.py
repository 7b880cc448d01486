"""The rushes that the player has played."""

from datetime import date

from burrow.mines.speed.rush import Answer, ratings
from burrow.web.saved.kinds import RUSHES
from burrow.web.saved.store import Store


def answers_by_day(store: Store) -> list[tuple[date, Answer]]:
    """Return every answer with its day, the oldest first."""
    rushes = filter(None, (store.read(RUSHES, name) for name in store.names(RUSHES)))
    return [
        (date.fromtimestamp(rush.played), Answer(*answer))
        for rush in sorted(rushes)
        for answer in rush.answers
    ]


def ratings_in(store: Store) -> dict[str, int]:
    return ratings(answer for _, answer in answers_by_day(store))
