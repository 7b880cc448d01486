"""The most stars that each level of the journey, or each numbered puzzle, has earned."""

from burrow.web.saved.kinds import STARS, Kind
from burrow.web.saved.store import Store


def stars_won(store: Store, kind: Kind[dict[str, int]] = STARS) -> dict[int, int]:
    return {int(number): stars for number, stars in (store.read(kind) or {}).items()}


def award(store: Store, number: int, stars: int, kind: Kind[dict[str, int]] = STARS) -> None:
    won = store.read(kind) or {}
    if stars > won.get(str(number), 0):
        store.write(kind, won | {str(number): stars})
