package track

// Advice says what keeps the table from being certain, the most useful first. A certain table needs none.
func (s State) Advice() []string {
	if s.Table.Certain() {
		return nil
	}
	return append(s.Table.Aim(), s.Table.Warnings()...)
}
