"""The players who share this device, and the hats that their stars earn.

Each player's entries have keys of their own (`Store.key_of`). The first player's ID is empty.
"""

from typing import NamedTuple

from burrow.dice import fresh_seed
from burrow.messages import text
from burrow.web.saved.kinds import (
    MAZE_PUZZLE_STARS,
    PLAYERS,
    PUZZLE_STARS,
    STARS,
    is_players_work,
    prefix_of,
)
from burrow.web.saved.preferences import Preferences
from burrow.web.saved.stars import stars_won
from burrow.web.saved.store import Store

MOST_PLAYERS = 8
# These are sprites in static/art.svg.
PICTURES = ("mole-up", "fox", "rocket", "glacier-2", "treat", "dunes-1", "fish", "butterfly")
HATS = {"party": 6, "straw": 30, "helmet": 75, "wizard": 150, "crown": 270}  # With their stars.
NO_HAT = "none"


class Player(NamedTuple):
    id: str
    name: str = ""  # Empty until the player gives one.
    picture: str = PICTURES[0]
    hat: str = ""  # Empty for the latest that was earned.


def players(store: Store) -> list[Player]:
    stored = store.read(PLAYERS) or {}
    found = [Player(player, *stored.get(player, ())) for player in dict.fromkeys(["", *stored])]
    return [one._replace(picture=known_picture(one.picture)) for one in found]


def known_picture(picture: str) -> str:
    return picture if picture in PICTURES else PICTURES[0]


def current(store: Store) -> Player:
    return next((one for one in players(store) if one.id == store.player), Player(store.player))


def name_of(store: Store, player: Player) -> str:
    ids = [one.id for one in players(store)]
    return player.name or text("players.numbered", number=[*ids, player.id].index(player.id) + 1)


def new_player(store: Store) -> Player:
    """The ID is random, so that a backup from another device never mixes two people's games."""
    return Player(f"{fresh_seed():08x}", picture=PICTURES[len(players(store)) % len(PICTURES)])


def save(store: Store, player: Player) -> None:
    store.write(PLAYERS, (store.read(PLAYERS) or {}) | {player.id: list(player[1:])})


def can_be_removed(store: Store) -> bool:
    """Tell whether the current player is not the first, and has made nothing that would be lost."""
    return bool(store.player) and not any(map(is_players_work, store.find(prefix_of(store.player))))


def remove(store: Store) -> None:
    others = {
        player: row for player, row in (store.read(PLAYERS) or {}).items() if player != store.player
    }
    store.write(PLAYERS, others)


def take_up_chosen(store: Store, preferences: Preferences) -> None:
    """Let the store use the entries of the player who was last chosen. Call it once, at start."""
    chosen = preferences.get("player")
    store.player = chosen if chosen in (store.read(PLAYERS) or {}) else ""


def all_stars(store: Store) -> int:
    kinds = STARS, MAZE_PUZZLE_STARS, PUZZLE_STARS
    return sum(sum(stars_won(store, kind).values()) for kind in kinds)


def hats_earned(store: Store) -> list[str]:
    stars = all_stars(store)
    return [hat for hat, needed in HATS.items() if stars >= needed]


def hat_worn(store: Store) -> str:
    """Return the mole's hat, or an empty string if it wears none."""
    chosen, earned = current(store).hat, hats_earned(store)
    if chosen == NO_HAT or not earned:
        return ""
    return chosen if chosen in earned else earned[-1]
