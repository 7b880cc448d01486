"""The page on which people choose who is playing, and their name, picture and hat."""

from functools import partial
from html import escape

from burrow.messages import text
from burrow.names import tidy_name
from burrow.query import Query
from burrow.web import markup as m
from burrow.web.control.commands import All, Call, Command, Message, Say, SwitchPlayer
from burrow.web.control.host import Host
from burrow.web.control.mode import Mode
from burrow.web.saved import players
from burrow.web.saved.players import HATS, MOST_PLAYERS, NO_HAT, PICTURES, Player
from burrow.web.saved.store import Store


class MenuMode(Mode):
    def __init__(self, host: Host) -> None:
        self._store = host.store

    def offers(self) -> dict[str, Command]:
        store, me = self._store, players.current(self._store)
        offers: dict[str, Command] = {
            f"player_{one.id}": SwitchPlayer(one.id, "home", {}) for one in players.players(store)
        }
        if len(offers) < MOST_PLAYERS:
            new = players.new_player(store)
            offers["new_player"] = All(self._saving(new), SwitchPlayer(new.id, "players", {}))
        if players.can_be_removed(store):
            removing = Call(partial(players.remove, store))
            offers["remove_player"] = All(removing, SwitchPlayer("", "players", {}))
        offers |= {f"picture_{name}": self._saving(me._replace(picture=name)) for name in PICTURES}
        hats = NO_HAT, *players.hats_earned(store)
        return offers | {f"hat_{hat}": self._saving(me._replace(hat=hat)) for hat in hats}

    def submit(self, action: str, values: Query) -> Command | None:
        if action != "save_name":
            return None
        me = players.current(self._store)._replace(name=tidy_name(values["player_name"]))
        greeting = text("players.hello", name=players.name_of(self._store, me))
        return All(self._saving(me), Say(Message(greeting, "good")))

    def _saving(self, player: Player) -> Command:
        return Call(partial(players.save, self._store, player))


def markup(host: Host, _query: Query) -> str:
    store = host.store
    me, everyone = players.current(store), players.players(store)
    tiles = [_tile(store, one) for one in everyone]
    if len(everyone) < MOST_PLAYERS:
        tiles.append(m.button("new_player", "add", "tile"))
    pictures = [
        _choice(f"picture_{name}", m.art(name), text(f"picture.{name}"), name == me.picture)
        for name in PICTURES
    ]
    return m.row(
        f"<h2>{m.words('players.who')}</h2>",
        m.row(*tiles, style="pair"),
        m.form("player", m.name_entry("player_name", me.name), m.submit("save_name", "")),
        m.row(*pictures, style="choices-of-art"),
        f"<h2>{m.words('players.hats')}</h2>",
        m.row(*_hats(store), style="choices-of-art"),
        m.button("remove_player", "delete") * players.can_be_removed(store),
        style="column",
    )


def _tile(store: Store, player: Player) -> str:
    with store.as_player(player.id):
        stars = text("journey.stars", count=players.all_stars(store))
    words = f"<span><b>{escape(players.name_of(store, player))}</b><span>{stars}</span></span>"
    is_me = player.id == store.player
    return (
        f'<button type="button" class="tile {"current" * is_me}" data-action="player_{player.id}"'
        f' aria-pressed="{str(is_me).lower()}">{m.art(player.picture)}{words}</button>'
    )


def _hats(store: Store) -> list[str]:
    worn, earned = players.hat_worn(store), players.hats_earned(store)
    hats = [_choice(f"hat_{NO_HAT}", m.art("mole"), text("hat.none"), not worn)]
    for hat, stars in HATS.items():
        picture, name = m.art(f"hat-{hat}"), text(f"hat.{hat}")
        if hat in earned:
            hats.append(_choice(f"hat_{hat}", picture, name, hat == worn))
        else:
            label = m.words("players.hat_later", name=name, count=stars)
            price = f"<small>{m.art('star')}{stars}</small>"
            hats.append(f'<span role="img" aria-label="{label}">{picture}{price}</span>')
    return hats


def _choice(action: str, picture: str, name: str, is_chosen: bool) -> str:
    return (
        f'<button type="button" data-action="{action}" aria-label="{escape(name)}"'
        f' aria-pressed="{str(is_chosen).lower()}">{picture}</button>'
    )
