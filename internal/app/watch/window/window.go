// Package window shows frames on the desktop and takes keys, round the traps of OpenCV's highgui.
package window

// Key is a character that was typed, or one of the constants. A letter is Latin and in lower case, whatever the layout.
type Key rune

// The keys that are no printing character.
const (
	None      Key = 0
	Backspace Key = '\b'
	Enter     Key = '\n'
	Escape    Key = 0x1b
	Left      Key = '←'
	Right     Key = '→'
	// Closed says that the user closed the window.
	Closed Key = -1
)
