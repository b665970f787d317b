package equity

import (
	"context"

	"trebol/engine/cards"
	"trebol/engine/internal/preflop"
)

const lookupCost nanoseconds = 20

// canLookUp reports whether the table of preflop matchups applies: two players and no other card out.
func (p *problem) canLookUp() bool {
	return len(p.seats) == 2 && p.deck|p.held == cards.Deck
}

// lookup adds up the table's entry for every pair of hands.
func (p *problem) lookup() exactPath {
	heroes, villains, renamings := p.seats[0].holdings, p.seats[1].holdings, p.symmetry()
	cost := lookupCost * nanoseconds(len(heroes)*len(villains)) / nanoseconds(len(renamings))
	return exactPath{cost: cost, start: func(tasks int) job {
		do := func(_ context.Context, task int, into *tally) {
			for i := task; i < len(heroes); i += tasks {
				if stands := renamings.Stands(heroes[i].set); stands > 0 {
					lookUpHand(heroes[i], float64(stands), villains, into)
				}
			}
		}
		return job{tasks: tasks, newWorker: func() worker { return do }}
	}}
}

func lookUpHand(hero holding, stands float64, villains []holding, into *tally) {
	for _, villain := range villains {
		if hero.set&villain.set == 0 {
			wins, ties := preflop.Matchup(hero.combo, villain.combo)
			found, weight := headsUp(preflop.Boards, float64(wins), float64(ties)), stands*hero.weight*villain.weight
			into.add(0, hero.combo, found, weight)
			into.add(1, villain.combo, found.opponent(), weight)
		}
	}
}
