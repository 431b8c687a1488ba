//go:build cgo

package window

import (
	"slices"
	"unicode"

	"golang.org/x/text/encoding/charmap"
)

// namedKeys holds the codes of the keys that type no character, as X11 key symbols and as macOS gives them.
var namedKeys = map[int]Key{
	'\r': Enter, '\n': Enter, 0xff0d: Enter, 0xff8d: Enter,
	'\b': Backspace, 0x7f: Backspace, 0xff08: Backspace,
	0x1b: Escape, 0xff1b: Escape,
	0xff51: Left, 0xf702: Left, 0xff53: Right, 0xf703: Right,
	0xffab: '+', 0xffad: '-',
}

// latinKeys lists the letter keys row by row, and otherLayouts what they type in the standard layouts of other scripts.
const latinKeys = "qwertyuiopasdfghjklzxcvbnm"

var otherLayouts = []string{
	"йцукенгшщзфывапролдячсмить", // Russian
	"йцукенгшщзфівапролдячсмить", // Ukrainian
	"  ερτυθιοπασδφγηξκλζχψωβνμ", // Greek
	"  קראטוןםפשדגכעיחלךזסבהנמצ", // Hebrew
	"ضصثقفغعهخحشسيبلاتنمئءؤر ىة", // Arabic
}

// keyOf translates an X11 key symbol, or on macOS a character. The low byte alone would make the left arrow a Q.
func keyOf(code int, macOS bool) Key {
	const keypadZero, gtkModifiers = 0xffb0, 16
	if code < 0 {
		return None
	}
	code &= 1<<gtkModifiers - 1
	if key, ok := namedKeys[code]; ok {
		return key
	}
	if code >= keypadZero && code <= keypadZero+9 {
		return Key('0' + code - keypadZero)
	}
	typed := rune(code)
	if !macOS {
		typed = characterOf(code)
	}
	typed = unicode.ToLower(typed)
	if typed >= ' ' && typed <= '~' {
		return Key(typed)
	}
	for _, layout := range otherLayouts {
		if at := slices.Index([]rune(layout), typed); at >= 0 {
			return Key(latinKeys[at])
		}
	}
	return None
}

// keySymbolPages gives, by the high byte of an X11 key symbol, the character set that its low byte is in.
var keySymbolPages = map[int]*charmap.Charmap{0x05: charmap.ISO8859_6, 0x06: charmap.KOI8U, 0x07: charmap.ISO8859_7, 0x0c: charmap.ISO8859_8}

func characterOf(keySymbol int) rune {
	const greekSigma = 0x07f2 // X11 swaps it with the final one, which follows
	if keySymbol == greekSigma || keySymbol == greekSigma+1 {
		return []rune("σς")[keySymbol-greekSigma]
	}
	if page, ok := keySymbolPages[keySymbol>>8]; ok {
		return page.DecodeByte(byte(keySymbol))
	}
	return rune(keySymbol)
}
