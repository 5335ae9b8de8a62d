@echo off
rem The work is done in Python, by umpire/launcher in the wheel. This only gets that Python.
rem No path is used inside brackets, which a folder such as "Umpire (1)" would close.
setlocal DisableDelayedExpansion
title Umpire
set "PROGRAMS=%LOCALAPPDATA%\umpire-program"
set "ENVIRONMENT=%PROGRAMS%\@BUILD@"
if not exist "%~dp0files\@WHEEL@" goto not_extracted
if exist "%ENVIRONMENT%\installed" goto run

echo Setting Umpire up. This needs the internet and a few minutes, the first time only.
pushd "%~dp0files"
where /q uv
if not errorlevel 1 goto install
set "UV_PYTHON_PREFERENCE=only-managed"
set "UV_PYTHON_INSTALL_DIR=%PROGRAMS%\python"
set "UV_CACHE_DIR=%PROGRAMS%\cache"
set "PATH=%PROGRAMS%;%PATH%"
if exist "%PROGRAMS%\uv.exe" goto install
rem Fetched aside and then moved, in case a second double click is fetching it too.
set "UV_UNMANAGED_INSTALL=%PROGRAMS%\download-%RANDOM%"
powershell -NoProfile -ExecutionPolicy Bypass -Command "irm https://astral.sh/uv/@UV@/install.ps1 | iex"
if not exist "%PROGRAMS%\uv.exe" move "%UV_UNMANAGED_INSTALL%\uv.exe" "%PROGRAMS%\uv.exe" >nul 2>&1
if not exist "%PROGRAMS%\uv.exe" goto not_installed
rmdir /s /q "%UV_UNMANAGED_INSTALL%" 2>nul

:install
set "PYTHONPATH=@WHEEL@"
uv run --no-project --python @PYTHON@ python -m umpire.launcher.install "%ENVIRONMENT%"
if not exist "%ENVIRONMENT%\installed" goto not_installed
set "PYTHONPATH="

:run
cd /d "%USERPROFILE%"
"%ENVIRONMENT%\Scripts\python.exe" -P -m umpire.launcher @COMMAND@ %*
if %ERRORLEVEL% neq 0 goto failed
if not "@COMMAND@"=="start" pause
exit /b 0

:not_extracted
echo Umpire cannot run from inside its zip, or away from the folder called files.
echo Right-click the zip and choose Extract All. Then double-click this file in the new folder.
goto stop

:not_installed
echo.
echo Umpire could not be set up. Check that this computer is on the internet, then double-click again.
goto stop

:failed
echo.
echo Umpire stopped for the reason above. Your data is kept.

:stop
pause
exit /b 1
