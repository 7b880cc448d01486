// Usage: node compile_archive.mjs SOURCE.zip TARGET.zip [MODULE...]
// Replaces each .py in a zip by its .pyc. Pyodide does it, since bytecode must fit its Python.
// If modules are named, only they and what they import are kept.

import { readFileSync, writeFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [source, target, ...wanted] = process.argv.slice(2);
const pyodide = await loadPyodide();
for (const name of wanted) pyodide.pyimport(name);
const loaded = wanted.length ? pyodide.runPython("import sys; set(sys.modules)") : undefined;
pyodide.FS.writeFile("/source.zip", readFileSync(source));
pyodide.runPython(readFileSync(new URL("compile_archive.py", import.meta.url), "utf8"));
pyodide.globals.get("compile_archive")("/source.zip", "/target.zip", loaded);
writeFileSync(target, pyodide.FS.readFile("/target.zip"));
