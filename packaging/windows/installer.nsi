# Installs for one user, so it needs no administrator. target.sh defines VERSION, OUTPUT, ICON, FILES (a folder)
# and REMOVALS (a script that deletes each of those files).

Target amd64-unicode
!include MUI2.nsh
!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Pong"

Name "Pong"
OutFile "${OUTPUT}"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
InstallDir "$LOCALAPPDATA\Programs\Pong"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation
BrandingText "Pong ${VERSION}"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\pong.exe"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "Pong will be removed. Your settings, records, courts and replays stay in $APPDATA\pong."
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

Section
  SetOutPath "$INSTDIR"
  File /r "${FILES}/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Pong.lnk" "$INSTDIR\pong.exe"

  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "Pong"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\pong.exe"
  WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${UNINSTALL_KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

# Only what was installed is deleted: the player may have saved files in the same folder.
Section Uninstall
  ClearErrors
  Delete "$INSTDIR\pong.exe"
  Delete "$INSTDIR\pong.com"
  ${If} ${Errors}
    MessageBox MB_ICONSTOP "Pong is still running. Close it, and uninstall again." /SD IDOK
    Abort
  ${EndIf}
  !include "${REMOVALS}"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Pong.lnk"
  DeleteRegKey HKCU "${UNINSTALL_KEY}"
SectionEnd
