"""Functions that build HTML. Labels come from the message catalogue, and all text is escaped."""

from collections.abc import Iterable
from html import escape

from burrow.messages import text
from burrow.names import LONGEST_NAME


def words(key: str, /, **values: object) -> str:
    """Return a message from the catalogue, escaped for HTML."""
    return escape(text(key, **values))


def icon(name: str) -> str:
    """Return one of the line icons in static/sprites.svg."""
    return f'<svg class="icon" aria-hidden="true"><use href="#i-{name}"/></svg>'


def art(name: str) -> str:
    """Return one of the coloured pictures in static/art.svg."""
    return f'<svg class="art" aria-hidden="true"><use href="#a-{name}"/></svg>'


def stars(count: int) -> str:
    """Return three stars, of which `count` are filled."""
    shapes = "".join(art("star" if n < count else "no-star") for n in range(3))
    label = words("journey.stars", count=count)
    return f'<span class="stars" role="img" aria-label="{label}">{shapes}</span>'


def card() -> str:
    """Return the empty card in which the result of a win is shown."""
    return f'<div class="card" hidden><p></p>{button("onward", "", "primary")}</div>'


def button(action: str, symbol: str = "", style: str = "") -> str:
    """Return a button that sends `Press(action)`. The style `bare` shows only its icon."""
    label = words(f"action.{action}")
    tip = f' title="{label}"' if "bare" in style else ""
    return (
        f'<button type="button" class="{style}" data-action="{action}"{tip}>'
        f"{icon(symbol) if symbol else ''}<span>{label}</span></button>"
    )


def submit(action: str, style: str = "primary") -> str:
    """Return a button that sends `Submit(action, values)` with the values of its form."""
    return f'<button class="{style}" value="{action}">{words(f"action.{action}")}</button>'


def options(prefix: str, values: Iterable[str]) -> str:
    return "".join(f'<option value="{v}">{words(f"{prefix}.{v}")}</option>' for v in values)


def field(name: str, control: str) -> str:
    label = words(f"name.{name}")
    return f'<div class="field"><label for="f-{name}">{label}</label>{control}</div>'


def select(name: str, prefix: str, values: Iterable[str]) -> str:
    return field(name, f'<select id="f-{name}" name="{name}">{options(prefix, values)}</select>')


def entry(name: str, mode: str = "numeric", if_blank: str = "") -> str:
    """Return a labelled field to type into. `mode` chooses the keyboard on a phone."""
    # An input of type=number would hide what was typed if it is no number, so we could not say why.
    attributes = f'id="f-{name}" name="{name}" inputmode="{mode}" autocomplete="off"'
    placeholder = f' placeholder="{words(if_blank)}"' if if_blank else ""
    return field(name, f"<input {attributes}{placeholder}>")


def name_entry(name: str, value: str = "") -> str:
    """Return a labelled field for the name of a player or a level."""
    attributes = f'id="f-{name}" name="{name}" maxlength="{LONGEST_NAME}" autocomplete="off"'
    return field(name, f'<input {attributes} value="{escape(value)}">')


def switch(name: str, label: str = "") -> str:
    box = f'<input type="checkbox" name="{name}" value="1">'
    return f'<label class="switch">{box}{words(label or f"switch.{name}")}</label>'


def readout(name: str, symbol: str, value: str = "") -> str:
    """Return an icon with a value beside it, such as the clock."""
    label = words(f"readout.{name}")
    return (
        f'<p class="readout" title="{label}">{icon(symbol)}'
        f'<span class="unseen">{label}</span><span id="{name}">{value}</span></p>'
    )


def row(*parts: str, style: str = "row") -> str:
    return f'<div class="{style}">{"".join(parts)}</div>'


def section(title: str, *parts: str) -> str:
    return f"<section><h3>{words(title)}</h3>{''.join(parts)}</section>"


def form(name: str, *parts: str, buttons: str = "") -> str:
    return f'<form id="{name}">{"".join(parts)}{row(buttons) if buttons else ""}</form>'


def preferences(*parts: str) -> str:
    """Return a form whose fields are preferences, which apply as soon as they change."""
    return f"<form data-preferences>{''.join(parts)}</form>"


def details(title: str, *parts: str) -> str:
    return f"<details><summary>{words(title)}</summary>{''.join(parts)}</details>"


def note(key: str, /, **values: object) -> str:
    return f'<p class="note">{words(key, **values)}</p>'


def cost(key: str) -> str:
    """Return a note that is shown only while a record is at stake."""
    return f'<p class="note cost">{words(key)}</p>'


def picker(purpose: str, takes_many: bool = False) -> str:
    """Return a file field. `purpose` comes back with the file, in the `Receive` event."""
    attributes = f'id="f-{purpose}" type="file" data-purpose="{purpose}"{" multiple" * takes_many}'
    return field(purpose, f"<input {attributes}>")


def hidden_picker(purpose: str) -> str:
    """Return an invisible file field, which a button opens by clicking it."""
    return f'<input type="file" data-purpose="{purpose}" hidden>'


def opener(about: str, takes_many: bool = False) -> str:
    """Return a form with a file field and a text area to paste into."""
    area = '<textarea id="f-text" rows="3" spellcheck="false" data-paste-box></textarea>'
    box = field("text", area)
    return form(
        "opener", note(about), picker("file", takes_many), box, buttons=submit("open_text", "")
    )


def dialog(name: str, *parts: str) -> str:
    heading = f'<h2 id="{name}-title">{words(f"dialog.{name}")}</h2>'
    return (
        f'<dialog id="{name}" aria-labelledby="{name}-title"><div class="sheet">'
        f"{row(heading, button('close', 'close', 'bare'), style='sheet-head')}"
        f'{"".join(parts)}<p class="reply" role="alert"></p></div></dialog>'
    )


def facts(rows: Iterable[tuple[str, object]], style: str = "facts") -> str:
    """Return a table of names and values."""
    cells = "".join(f"<dt>{escape(name)}</dt><dd>{escape(str(value))}</dd>" for name, value in rows)
    return f'<dl class="{style}">{cells}</dl>'


def question() -> str:
    """Return the dialog that asks before a command costs the player something."""
    answers = button("decline") + submit("agree")
    return (
        '<dialog id="question" role="alertdialog" aria-labelledby="question-text">'
        '<form class="sheet"><p id="question-text"></p>'
        f"{switch('never_ask')}{entry('mine_count')}{row(answers)}"
        '<p class="reply" role="alert"></p></form></dialog>'
    )
