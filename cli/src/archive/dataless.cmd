@echo off
rem Runs the dataless command. JAVA_HOME picks the Java, and JAVA_OPTS adds options for it.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java.exe"
rem The command writes UTF-8, so the console shows that for the run. Without "<nul", chcp would
rem swallow piped input. In some languages it prints a full stop after the number.
for /f "tokens=2 delims=:." %%p in ('chcp ^<nul') do set "PAGE=%%p"
chcp 65001 <nul >nul
"%JAVA%" --add-modules jdk.incubator.vector %JAVA_OPTS% -jar "%~dp0..\dataless.jar" %*
set "CODE=%ERRORLEVEL%"
chcp %PAGE% <nul >nul
exit /b %CODE%
