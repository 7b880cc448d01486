"""The most stars that each level of the journey has earned."""

from burrow.web.saved.kinds import STARS
from burrow.web.saved.store import Store


def stars_won(store: Store) -> dict[int, int]:
    return {int(level): stars for level, stars in (store.read(STARS) or {}).items()}


def award(store: Store, level: int, stars: int) -> None:
    won = store.read(STARS) or {}
    if stars > won.get(str(level), 0):
        store.write(STARS, won | {str(level): stars})
