; Installs for the one user, so it needs no administrator. Takes VERSION, FILES, ICON and OUTPUT.

Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
Name Hopstone
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Hopstone"

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Hopstone"
!define REPLAY_KEY "Software\Classes\Hopstone.Replay"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation

!include MUI2.nsh
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\hopstone.exe"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName Hopstone
VIAddVersionKey /LANG=0 FileDescription "Hopstone setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "The Hopstone developers"

!macro TellExplorerOfFileTypes
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Section
  ; An older version's assets must not mix with these.
  RMDir /r "$INSTDIR\share\hopstone"
  RMDir /r "$INSTDIR\share\hopstone-board"
  SetOutPath "$INSTDIR"
  File /r "${FILES}\*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Hopstone.lnk" "$INSTDIR\hopstone.exe"

  WriteRegStr HKCU "Software\Classes\.hopreplay" "" Hopstone.Replay
  WriteRegStr HKCU "${REPLAY_KEY}" "" "Hopstone replay"
  WriteRegStr HKCU "${REPLAY_KEY}\DefaultIcon" "" "$INSTDIR\hopstone.exe,0"
  WriteRegStr HKCU "${REPLAY_KEY}\shell\open\command" "" '"$INSTDIR\hopstone.exe" --open "%1"'
  !insertmacro TellExplorerOfFileTypes

  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName Hopstone
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\hopstone.exe,0"
  WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

; The scores are in the application data folder, and stay. So does anything else that a player put here.
Section Uninstall
  Delete "$INSTDIR\hopstone.exe"
  Delete "$INSTDIR\hopstone.com"
  Delete "$INSTDIR\hopstone-board.exe"
  Delete "$INSTDIR\uninstall.exe"
  RMDir /r "$INSTDIR\share\hopstone"
  RMDir /r "$INSTDIR\share\hopstone-board"
  RMDir "$INSTDIR\share"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Hopstone.lnk"

  DeleteRegKey HKCU "Software\Classes\.hopreplay"
  DeleteRegKey HKCU "${REPLAY_KEY}"
  DeleteRegKey HKCU "${UNINSTALL_KEY}"
  !insertmacro TellExplorerOfFileTypes
SectionEnd
