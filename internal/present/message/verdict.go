package message

import "github.com/setcv/setcv/solver"

// Verdict says whether three cards are a set.
func Verdict(outcome solver.Outcome) Message {
	return New("verdict", "verdict", Identifier(outcome.String()))
}

// NoSet says whether a table has no set, without saying how many it has.
func NoSet(outcome solver.Outcome) Message {
	return New("no-set-verdict", "verdict", Identifier(outcome.String()))
}

// Finding says how three cards compare in one feature. The faces are the cards' likeliest.
func Finding(f solver.Finding, faces [3]solver.Card, edition solver.Edition) Message {
	feature, values := f.Feature.String(), [3]any{}
	for i, face := range faces {
		values[i] = Card(face, edition).Args[feature]
	}
	switch asRead := edition.Explain(faces[0], faces[1], faces[2])[f.Feature]; {
	case f != asRead: // a card is in doubt, so the values are not known
		return New("feature-in-doubt", "feature", feature, "verdict", Identifier(f.Outcome.String()))
	case f.Outcome == solver.Fails && values[1] == values[2]:
		return New("feature-fails", "feature", feature, "value", values[1])
	case f.Outcome == solver.Fails:
		return New("feature-fails", "feature", feature, "value", values[0])
	case values[0] == values[1]:
		return New("feature-same", "feature", feature, "value", values[0])
	default:
		return New("feature-different", "feature", feature)
	}
}

// Reason gives one reason why three cards are no set, or may be none. For a set it says nothing.
func Reason(findings []solver.Finding, faces [3]solver.Card, edition solver.Edition) Message {
	for _, outcome := range []solver.Outcome{solver.Fails, solver.CannotTell} {
		for _, f := range findings {
			if f.Outcome == outcome {
				return Finding(f, faces, edition)
			}
		}
	}
	return Message{}
}

// LastCard names the card that stays face down, and says whether it makes a set.
func LastCard(face solver.Card, edition solver.Edition, makesSet bool) Message {
	if makesSet {
		return New("last-card-makes-set", "card", Card(face, edition))
	}
	return New("last-card-makes-none", "card", Card(face, edition))
}
