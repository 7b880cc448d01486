"""Copies a view as markup that looks the same, but does nothing."""

from typing import Any

_UNSEEN = "dialog, [hidden]"


def snapshot(root: Any) -> str:
    """Return the markup. A menu's choice and a canvas's pixels are not in it, so they are added."""
    copy = root.cloneNode(True)
    for menu, twin in zip(
        root.querySelectorAll(".hud select"), copy.querySelectorAll(".hud select"), strict=True
    ):
        if menu.selectedIndex >= 0:
            twin.options.item(menu.selectedIndex).setAttribute("selected", "")
    for canvas, twin in zip(
        root.querySelectorAll("canvas"), copy.querySelectorAll("canvas"), strict=True
    ):
        twin.style.setProperty("background", f"url({canvas.toDataURL()}) 0 0 / 100% 100%")
    for part in copy.querySelectorAll(_UNSEEN):
        part.remove()
    for part in copy.querySelectorAll(".hud, .tools, .desk, .card, .curtain"):
        part.setAttribute("inert", "")
    copy.classList.add("placeholder")
    return str(copy.outerHTML)
