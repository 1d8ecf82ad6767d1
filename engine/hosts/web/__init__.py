"""Playing in a browser, under Pyodide. The page (resources/web) is handed in, so nothing here imports it."""
