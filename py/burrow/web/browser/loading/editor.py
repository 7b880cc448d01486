"""The code editor, which is fetched when it is first needed."""

from collections.abc import Callable

from pyodide.ffi import JsException
from pyscript import js_import

from burrow.web.browser.dom import guarded
from burrow.web.browser.elements import CodeEditor, Element
from burrow.web.browser.loading.packs import url_of


async def load_editor(
    parent: Element, label: str, on_change: Callable[[], None], on_run: Callable[[], None]
) -> CodeEditor | None:
    """Create the editor inside `parent`. Return None if its script could not be fetched."""
    try:
        (module,) = await js_import(url_of("editor"))
    except JsException:
        return None
    editor: CodeEditor = module.createEditor(parent, label, guarded(on_change), guarded(on_run))
    return editor
