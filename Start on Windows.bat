@echo off
rem Double-click this file to open Dice Sports.
title Dice Sports
if not exist "%~dp0start.py" goto still_zipped

rem The kit needs x64 Python 3.11 or newer. Those that it is known to run on come first.
set "FOUND="
for %%P in ("py -3.15" "py -3.14" "py -3.13" "py -3.12" "py -3.11" "python" "py") do call :try %%P
if defined FOUND goto run
echo Dice Sports needs Python 3.11 or newer, and none was found.
echo Go to https://www.python.org/downloads/windows/ and install "Windows installer (64-bit)",
echo even on an ARM computer. Then double-click this file again.
echo If you cannot install programs, open dice-lab.html in the worksheets folder instead.
goto wait

:still_zipped
echo This file needs the rest of its folder. Right-click the zip file, choose "Extract All",
echo and then double-click this file in the new folder.
goto wait

:run
%FOUND% "%~dp0start.py" %*
if "%errorlevel%"=="0" exit /b 0

:wait
pause
exit /b 1

:try
if defined FOUND exit /b
call %~1 -c "import sys; sys.exit(sys.version_info < (3, 11) or 'AMD64' not in sys.version)" >nul 2>nul
if "%errorlevel%"=="0" set "FOUND=%~1"
exit /b
