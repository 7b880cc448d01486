"""Fill in index.html: its words in every language, its configuration and its security policy."""

import base64
import hashlib
import html
import json
import re
import sys
import tomllib
from collections.abc import Mapping
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
STATIC = ROOT / "static"

# The Content-Security-Policy goes into the page, since GitHub Pages cannot send headers.
# docs/hosting.md explains its exceptions.
_POLICY = {
    "default-src": "'none'",
    # PyScript builds functions from text. The sandbox's frame inherits this policy.
    "script-src": "'self' blob: 'unsafe-eval' '{rescue}' '{frame}'",
    "style-src": "'self'",
    "style-src-attr": "'unsafe-inline'",  # Chromium sets style attributes while code is edited.
    # These show a picture that the user opened, and the saved image of a canvas during start-up.
    "img-src": "'self' blob: data:",
    "connect-src": "'self' blob:",
    "manifest-src": "'self'",
    "worker-src": "'self' blob: data:",
    "base-uri": "'none'",
    "form-action": "'none'",
}
# The sandbox must obey this policy as well as the page's. It allows no host, not even ours.
_SANDBOX_POLICY = "default-src 'none'; script-src 'unsafe-eval' '{frame}'; worker-src data:"


def integrity(content: bytes) -> str:
    """Give the content's hash in the form that security policies and `integrity` checks use."""
    return f"sha256-{base64.b64encode(hashlib.sha256(content).digest()).decode()}"


def sandbox_page() -> str:
    """Give the HTML of the frame that starts the worker for a learner's program."""
    script = _frame_script()
    policy = _SANDBOX_POLICY.format(frame=integrity(script.encode()))
    meta = f'<meta http-equiv="Content-Security-Policy" content="{policy}">'
    return f"{meta}<script>{script}</script>"


def _frame_script() -> str:
    return (STATIC / "sandbox-frame.js").read_text("utf-8")


def filled_page(assets: Mapping[str, object], modules: list[str]) -> str:
    """Give index.html with its template fields filled in.

    `{{name}}` becomes a value. `{{say key}}` becomes a message that start.js can translate.
    """
    sys.path.insert(0, str(ROOT / "py"))  # The build runs before anything is installed.
    from burrow.messages import LANGUAGES, catalogue, text, use_language
    from burrow.web.address import PACKS_OF_VIEW
    from burrow.web.menus import home
    from burrow.web.mines import layout

    template = (ROOT / "index.html").read_text("utf-8")
    message_keys = re.findall(r"\{\{say (.+?)\}\}", template)
    words, placeholders = {}, ""
    for code in LANGUAGES:
        use_language(code)
        words[code] = {key: text(key) for key in message_keys}
        for view, markup in (("home", home.placeholder()), ("mines", layout.placeholder())):
            placeholders += f'<template id="{view}-{code}">{markup}</template>\n'
    english = {key: html.escape(message) for key, message in catalogue("en").items()}
    rescue = (STATIC / "rescue.js").read_text("utf-8")
    policy = "; ".join(f"{name} {sources}" for name, sources in _POLICY.items())
    values = english | {
        f"say {key}": f'<span data-words="{key}">{english[key]}</span>' for key in message_keys
    }
    values |= {
        "policy": policy.format(
            rescue=integrity(rescue.encode()), frame=integrity(_frame_script().encode())
        ),
        "rescue": rescue,
        "config": html.escape(
            json.dumps(tomllib.loads((ROOT / "pyscript.toml").read_text("utf-8")))
        ),
        "assets": json.dumps(
            {**assets, "words": words, "needs": PACKS_OF_VIEW}, ensure_ascii=False
        ),
        "placeholders": placeholders,
        "preloads": "\n".join(f'<link rel="modulepreload" href="{path}">' for path in modules),
        "sprites": "".join((STATIC / f"{n}.svg").read_text("utf-8") for n in ("sprites", "art")),
    }
    return re.sub(r"\{\{(.+?)\}\}", lambda found: values[found[1]], template)
