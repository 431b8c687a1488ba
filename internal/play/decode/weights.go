package decode

// Weights are the logarithms of how likely each move is, against a card that is simply dealt.
// With the observations' own evidence they add up to the score of a game.
type Weights struct {
	// A card comes onto the table.
	Overfull      float64 // it is dealt to a table that has all its cards
	Pile          float64 // one that has left shows apart from the layout
	Shown         float64 // it is of a set that is laid beside the layout, for all to check
	OldPile       float64 // the same, of one that left before the window
	Glimpse       float64 // it soon gave way to another, and was a misreading or a card in a hand
	Phantom       float64 // it is none in play, though it reads like one
	FillsGap      float64 // what it adds to a card's being in play, that it lies where one was
	MoveToGap     float64 // it was moved to where another card had been
	Unmoved       float64 // it lies just where it seemed to be gone from
	MoveBack      float64 // it was lifted and laid down again, or changed places with one in hand
	MoveAway      float64 // it was moved to a new place
	PutBack       float64 // it returns from a wrong call
	SetPutBack    float64 // it returns from a set
	BackElsewhere float64 // what it adds, that it returns to none of its take's places
	BackUnseen    float64 // what it adds, that the place where it returns was never seen free after it had left
	Twin          float64 // it reads like one that has left for good
	Foreign       float64 // it is not of this game's deck

	// Three cards leave.
	Set         float64
	NearMiss    float64 // they are no set, by one feature
	WrongCall   float64 // by more
	SlowSet     float64 // for each second between the first card and the last
	SlowCall    float64 // the same, if they are no set
	OtherArms   float64 // they were not all picked up by one arm
	Untouched   float64 // for each whose place is not seen bare, and which that arm was not on
	ManyAtOnce  float64 // for each card beyond six that left at the same time
	UnseenCall  float64 // they are no set, and left while nobody watched
	UnseenThird float64 // one of a set was dealt and taken while nobody watched
	HiddenThird float64 // the place of a set's third card has only just been hidden
	LongHidden  float64 // it has long been hidden

	// Cards are away, and no take has them.
	InHand  float64 // a card has just left
	Removed float64 // it has long been away
	Begun   float64 // two have left, and the third of their set is still there
	InGap   float64 // it may lie in a gap that does not show
	Handful float64 // three have been away at once for a while
	Clear   float64 // the table is cleared
}

// Fitted holds the weights that internal/dev/fit gave. It left most at their first estimates, which its games bore out.
var Fitted = Weights{
	Overfull: -1.3, Pile: -1.5, Shown: -3.5, OldPile: -6, Glimpse: -1, Phantom: -6, FillsGap: 6, MoveToGap: -0.83, Unmoved: -1, MoveBack: -2.45, MoveAway: -4,
	PutBack: -0.5, SetPutBack: -3, BackElsewhere: -2.5, BackUnseen: -4, Twin: -5, Foreign: -5,
	Set: -1, NearMiss: -5, WrongCall: -7, SlowSet: -0.15, SlowCall: -0.5, OtherArms: -2, Untouched: -2, ManyAtOnce: -0.8,
	UnseenCall: -8, UnseenThird: -1.5, HiddenThird: -7, LongHidden: 2,
	InHand: -2.5, Removed: -6, Begun: -2, InGap: -2, Handful: -9, Clear: -8,
}

// How fast things become unlikely, in seconds.
const (
	// handTime is how long a lifted card is usually away before it is laid down or its take is complete.
	handTime = 5.0
	// handfulTime is how long after the last of three cards a fourth may follow, or one come back, with no call made.
	handfulTime = 0.75
	// handfulSpan is how far apart cards may leave and still be one handful.
	handfulSpan = 12.0
	// glimpseTime is how long a card that is really dealt shows at least, as a rule.
	glimpseTime = 1.0
	// hiddenTime is how long a hand that only passes hides a card.
	hiddenTime = 4.0
	// leavingTime is how long after a hand has left a card it has surely taken it or let it lie.
	leavingTime = 0.8
	// layTime is how long it takes at least to lay a card on a place that was bare.
	layTime = 0.3
)
