package vision

// Reason says why a card, or the whole picture, is in doubt.
type Reason string

// Reasons to doubt a card. Each completes "card 7 is ...".
const (
	CutOff    Reason = "cut off by the frame"
	Covered   Reason = "partly covered"
	Glare     Reason = "under glare"
	TooSmall  Reason = "too small to read"
	Unclear   Reason = "hard to make out"
	Duplicate Reason = "read the same as another card"
)

// Reasons to doubt the picture. Each completes "the picture is ...".
const (
	Colorless Reason = "black and white, so color cannot be read"
	TooBusy   Reason = "too busy to search in full"
)

// Advice says what a player can do about it.
func (r Reason) Advice() string {
	switch r {
	case CutOff:
		return "move the camera back"
	case Covered:
		return "uncover it"
	case Glare:
		return "tilt the camera"
	case TooSmall:
		return "move the camera closer"
	case Duplicate:
		return "look at both, since a deck has each card once"
	case Colorless:
		return "take it in color"
	case TooBusy:
		return "frame only the cards"
	default:
		return "add light, move closer and hold still"
	}
}
