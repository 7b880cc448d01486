"""The offline copy of the site, which static/offline.js keeps."""

from pyodide.ffi import JsException
from pyscript import window


async def state() -> str:
    """Return `unable`, `coming`, `ready`, or `complete` once the optional files are kept too."""
    return str(await window.site.offlineState())


async def keep_everything() -> bool:
    """Download the large optional files for offline use. Return whether that worked."""
    try:
        await window.site.keepEverything()
    except JsException:
        return False
    return True
