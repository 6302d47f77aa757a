// Runs Python code in real Pyodide: node pyodide.mjs RUNTIME PROJECT PACKAGES CODE
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [runtime, project, packages, code] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(runtime, "pyodide.mjs")));
const pyodide = await loadPyodide({
  env: { PYTHONPATH: "/project:/packages", PYTHONDONTWRITEBYTECODE: "1" },
});
pyodide.mountNodeFS("/project", project);
pyodide.mountNodeFS("/packages", packages);
pyodide.FS.chdir("/project");
const needed = ["charset-normalizer", "numpy", "platformdirs", "tomli-w", "tqdm"];
await pyodide.loadPackage(needed, { messageCallback() {} });

// Node doesn't always end by itself after Pyodide has run.
try {
  process.exit(pyodide.runPython(code) ?? 0);
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
