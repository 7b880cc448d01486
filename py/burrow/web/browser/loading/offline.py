"""The offline copy of the site, which static/offline.js keeps."""

from pyodide.ffi import JsException
from pyscript import window


async def state() -> str:
    """`unable`, `coming`, `ready`, or with the large extras too `complete`."""
    return str(await window.site.offlineState())


async def keep_everything() -> bool:
    try:
        await window.site.keepEverything()
    except JsException:
        return False
    return True
