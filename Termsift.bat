@echo off
rem Double-click to open Termsift on Windows, or drop a file on it. The first time, it sets itself up.
setlocal
set "python="
for %%p in ("py -3" python) do if not defined python (
    %%~p -c "import sys; sys.exit(sys.version_info < (3, 11))" >nul 2>&1 && set "python=%%~p"
)
if not defined python (
    echo Termsift needs Python 3.11 or newer. Install it from the page that opens next, then double-click this file again.
    pause
    start "" https://www.python.org/downloads/
    exit /b 1
)
%python% "%~dp0run.py" setup
if errorlevel 1 (
    pause
    exit /b 1
)
start "" "%~dp0.venv\Scripts\termsift-window.exe" %*
