package names

import "testing"

func TestSpellingsOfOneNameShareAKey(t *testing.T) {
	people := map[string]string{}
	for _, spellings := range [][]string{
		{"Mama", "mama", "MAMA", "Ｍａｍａ"},
		{"Zo\u00eb", "Zoe\u0308", "ZOE\u0308"},
		{"Zoe"},
		{"Strauß", "STRAUSS"},
		{"Οδυσσέας", "ΟΔΥΣΣΈΑΣ"},
		{"\ud55c", "\u1112\u1161\u11ab"},
	} {
		key := Key(spellings[0])
		if other, taken := people[key]; taken {
			t.Errorf("%s and %s are one person", spellings[0], other)
		}
		people[key] = spellings[0]
		for _, spelling := range spellings {
			if Key(spelling) != key {
				t.Errorf("%+q and %+q are two people", spellings[0], spelling)
			}
		}
	}
}
