package drill

import (
	"math"
	"time"
)

const (
	fullScore   = 1000
	slowestPace = 0.75
	fastestPace = 1.5
	// Haste earns nothing at this accuracy, and all of its bonus at accuracy 1.
	bonusAccuracy = 0.8
)

// Score is the result of a timed exercise, with its parts.
type Score struct {
	// Accuracy runs from 0 to 1.
	Accuracy float64
	// Pace is the benchmark time over the time taken, held between 0.75 and 1.5.
	Pace float64
	// Multiplier is the part of the pace that the accuracy has earned.
	Multiplier float64
	Points     int
}

// NewScore scores an accuracy reached in the time taken, which counts as at least a second.
func NewScore(accuracy float64, taken, benchmark time.Duration) Score {
	pace := min(max(benchmark.Seconds()/max(taken.Seconds(), 1), slowestPace), fastestPace)
	multiplier := pace
	if pace > 1 {
		multiplier = 1 + (pace-1)*max(0, (accuracy-bonusAccuracy)/(1-bonusAccuracy))
	}
	multiplier = withoutNoise(multiplier)
	points := int(math.Round(withoutNoise(fullScore * accuracy * multiplier)))
	return Score{Accuracy: accuracy, Pace: pace, Multiplier: multiplier, Points: points}
}

// withoutNoise drops the last digits of binary arithmetic, so that 1.5 is 1.5 and a half rounds up.
func withoutNoise(x float64) float64 { return math.Round(x*1e9) / 1e9 }
