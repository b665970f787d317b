package tournament

// Award is an entrant's final place as it was frozen on closing, with the ranking points that each of its people earned.
type Award struct {
	Entrant EntrantID `json:"entrant"`
	Place   int       `json:"place"`
	Points  int       `json:"points"`
}

// RankingPoints says what each place earns, best places first.
type RankingPoints []PointsBand

// PointsBand gives points to the places after those of the band before it.
type PointsBand struct {
	UpTo   int `json:"up_to,omitempty"` // the last place that earns them; 0, in the last band, for all the rest
	Points int `json:"points"`
}

// UsualRankingPoints is the table that a club starts with.
func UsualRankingPoints() RankingPoints {
	return RankingPoints{{1, 100}, {2, 70}, {3, 50}, {4, 40}, {8, 30}, {16, 20}, {0, 10}}
}

// For gives what a place earns.
func (r RankingPoints) For(place int) int {
	for _, band := range r {
		if band.UpTo == 0 || place <= band.UpTo {
			return band.Points
		}
	}
	return 0
}
