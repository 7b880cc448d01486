"""The card that tells the result of a win, and the confetti that comes with it."""

from html import escape

from burrow.web import markup as m
from burrow.web.browser.dom import find
from burrow.web.browser.elements import Element
from burrow.web.control.screen import Card

# Each scrap of confetti has an angle and a distance. The golden angle spreads them evenly.
_SCRAPS = "".join(
    f'<i style="--turn: {n * 137.5 % 150 - 75:.0f}deg; --reach: {130 + n * 53 % 190}px"></i>'
    for n in range(28)
)
CONFETTI = f'<span class="confetti">{_SCRAPS}</span>'


class CardView:
    def __init__(self, element: Element) -> None:
        self._element, self._words = element, find(element, "p")
        self._card: Card | None = None

    def draw(self, card: Card | None, is_fresh: bool) -> None:
        """Show the card, or hide it. `is_fresh` adds confetti, for a game that was won just now."""
        if card == self._card:
            return
        is_new, self._card = self._card is None, card
        self._element.hidden = card is None
        if is_new:
            self._element.toggleAttribute("data-fresh", is_fresh)
        if card:
            stars = m.stars(card.stars) if card.stars else m.art("mole-up")
            confetti = CONFETTI if is_fresh and is_new else ""
            words = f"<span><b>{escape(card.heading)}</b>{escape(card.detail)}</span>"
            self._words.innerHTML = confetti + stars + words
