"""The browser's front end. Python does the work, and the scripts in `page/` only reach the browser for it."""
