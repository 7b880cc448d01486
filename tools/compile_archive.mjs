// Usage: node compile_archive.mjs SOURCE.zip TARGET.zip
// Replaces each .py in a zip by its .pyc. Pyodide does it, since bytecode must fit its Python.

import { readFileSync, writeFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [source, target] = process.argv.slice(2);
const pyodide = await loadPyodide();
pyodide.FS.writeFile("/source.zip", readFileSync(source));
pyodide.runPython(readFileSync(new URL("compile_archive.py", import.meta.url), "utf8"));
pyodide.globals.get("compile_archive")("/source.zip", "/target.zip");
writeFileSync(target, pyodide.FS.readFile("/target.zip"));
