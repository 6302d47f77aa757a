"""The store in a browser, where Python runs under Pyodide."""
