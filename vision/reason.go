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
	WashedOut Reason = "washed out by too much light"
	// MaybeAside is the Doubt of a card that may be out of play, unless its face is in doubt too.
	MaybeAside Reason = "perhaps out of play"
)

// Reasons why a card is out of play. Each completes "card 13 is ...".
const (
	OnPile    Reason = "on a pile"
	Apart     Reason = "apart from the layout"
	OtherSize Reason = "not the size of the cards in play"
	OffTable  Reason = "on something other than the table"
	FaceDown  Reason = "face down"
)

// Reasons to doubt the picture. Each completes "the picture is ...".
const (
	Colorless Reason = "black and white, so color cannot be read"
	TooBusy   Reason = "too busy to search in full"
	Damaged   Reason = "from a file that seems damaged"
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
	case WashedOut:
		return "lower the exposure, and use no filter"
	case MaybeAside:
		return "keep the cards in play together, and all others well away"
	case TooSmall:
		return "move the camera closer"
	case Duplicate:
		return "look at both, since a deck has each card once"
	case Colorless:
		return "take it in color"
	case Damaged:
		return "copy the file again, or take another picture"
	case TooBusy:
		return "frame only the cards"
	default:
		return "add light, move closer and hold still"
	}
}
