package console

import (
	"strings"

	"github.com/skip2/go-qrcode"
)

// whiteOnBlack uses the fixed colors of the 256, which no theme changes.
const whiteOnBlack = "38;5;231;48;5;16"

// QR adds a QR code. Without color it is drawn for light text on a dark ground.
func (t *Text) QR(content string) error {
	code, err := qrcode.New(content, qrcode.Low)
	if err != nil {
		return err
	}
	for line := range strings.Lines(code.ToSmallString(false)) {
		t.Linef("%s", t.styled(whiteOnBlack, strings.TrimSuffix(line, "\n")))
	}
	return nil
}
