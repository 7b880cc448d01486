"""The browser, behind typed functions. Nothing else imports pyscript or pyodide."""
