package deck

import "github.com/setcv/setcv/internal/geom"

// HalfCard reaches from the middle of a card to a corner, in millimetres.
var HalfCard = geom.Pt(44, 28)
