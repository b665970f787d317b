package director_test

import (
	"fmt"
	"testing"

	"trebol/tournament"
	"trebol/tournament/director"
)

func BenchmarkDoubleElimination1024(b *testing.B) {
	for b.Loop() {
		d := drawn(b, double, 1024)
		for !d.category().Finished() {
			for _, match := range d.with(tournament.Ready) {
				d.do(director.RecordResult{Match: match.Number, Score: "6-3 6-4"})
			}
		}
	}
}

// BenchmarkSwissRound pairs the last round, which has the most earlier meetings to avoid.
func BenchmarkSwissRound(b *testing.B) {
	for _, entrants := range []int{200, 1000} {
		b.Run(fmt.Sprint(entrants), func(b *testing.B) {
			d := drawn(b, swiss, entrants)
			for d.playReady(d.anySide); d.category().PairedRounds() < d.category().Setup.Rounds-1; d.playReady(d.anySide) {
				d.advance()
			}
			before := d.History
			for b.Loop() {
				d.History = before
				d.advance()
			}
		})
	}
}

func BenchmarkDraw(b *testing.B) {
	for _, test := range []struct {
		format   tournament.Format
		entrants int
	}{{tournament.Triple, 1024}, {tournament.League, 128}, {tournament.Groups, 1024}, {tournament.Americano, 14}, {tournament.Americano, 63}} {
		b.Run(fmt.Sprint(test.format, test.entrants), func(b *testing.B) {
			for b.Loop() {
				drawn(b, tournament.Rules{Format: test.format}, test.entrants)
			}
		})
	}
}

func BenchmarkRecommend(b *testing.B) {
	for _, entrants := range []int{24, 1024} {
		b.Run(fmt.Sprint(entrants), func(b *testing.B) {
			for b.Loop() {
				director.Recommend(director.Occasion{Entrants: entrants, Courts: 4})
			}
		})
	}
}
