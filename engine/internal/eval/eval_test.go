package eval

import (
	"cmp"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"trebol/engine/cards"
)

// plainScore is a five-card hand's category, then its ranks in the order in which they break ties.
type plainScore [6]int

func comparePlain(a, b plainScore) int { return slices.Compare(a[:], b[:]) }

// plainFive scores five cards straight from the rules of poker.
func plainFive(hand []cards.Card) plainScore {
	var copies [cards.NumRanks]int
	ranks, flush := make([]int, 0, 5), true
	for _, card := range hand {
		if copies[card.Rank()]++; copies[card.Rank()] == 1 {
			ranks = append(ranks, int(card.Rank()))
		}
		flush = flush && card.Suit() == hand[0].Suit()
	}
	slices.SortFunc(ranks, func(a, b int) int { return cmp.Or(copies[b]-copies[a], b-a) })
	if slices.Equal(ranks, []int{12, 3, 2, 1, 0}) {
		ranks = []int{3, 2, 1, 0, -1}
	}
	straight, most := len(ranks) == 5 && ranks[0]-ranks[4] == 4, copies[ranks[0]]
	category := HighCard
	switch {
	case straight && flush:
		category = StraightFlush
	case most == 4:
		category = Quads
	case len(ranks) == 2:
		category = FullHouse
	case flush:
		category = Flush
	case straight:
		category = Straight
	case most == 3:
		category = Trips
	case len(ranks) == 3:
		category = TwoPair
	case most == 2:
		category = Pair
	}
	score := plainScore{int(category)}
	copy(score[1:], ranks)
	return score
}

func eachChoice(from []cards.Card, size int, chosen []cards.Card, visit func([]cards.Card)) {
	if size == 0 {
		visit(chosen)
		return
	}
	for i := range from {
		eachChoice(from[i+1:], size-1, append(chosen, from[i]), visit)
	}
}

func shuffled(rng *rand.Rand, set cards.Set) []cards.Card {
	deck := set.Cards()
	rng.Shuffle(len(deck), func(i, j int) { deck[i], deck[j] = deck[j], deck[i] })
	return deck
}

// crampedDecks make the rare hands common: the whole deck, two suits, and the seven ranks around a wheel.
var crampedDecks = []cards.Set{cards.Deck, 0x3333333333333, 0xf000000ffffff}

func TestEveryFiveCardHandIsOrderedAsByThePlainRules(t *testing.T) {
	var scores [1 << 16]plainScore
	seen := map[Value]bool{}
	eachChoice(cards.Deck.Cards(), 5, make([]cards.Card, 0, 5), func(hand []cards.Card) {
		value, score := Evaluate(cards.SetOf(hand...)), plainFive(hand)
		if scores[value] == (plainScore{}) {
			scores[value], seen[value] = score, true
		}
		if scores[value] != score || int(value.Category()) != score[0] {
			t.Fatalf("%v scores %v but has the value of %v", hand, score, scores[value])
		}
	})
	values := slices.Sorted(maps.Keys(seen))
	require.Len(t, values, 7462)
	for i := 1; i < len(values); i++ {
		require.Negative(t, comparePlain(scores[values[i-1]], scores[values[i]]))
	}
}

func TestSixAndSevenCardsAreWorthTheirBestFive(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for i := range 90_000 {
		hand := shuffled(rng, crampedDecks[i%3])[:6+i%2]
		var best Value
		eachChoice(hand, 5, make([]cards.Card, 0, 5), func(five []cards.Card) { best = max(best, Evaluate(cards.SetOf(five...))) })
		if Evaluate(cards.SetOf(hand...)) != best {
			t.Fatalf("%v is not worth its best five", hand)
		}
	}
}

// Each hand is visited with its suits in descending order, and counted once for each other order.
func TestCategoriesOfAllSevenCardHands(t *testing.T) {
	var bySize [cards.NumRanks + 1][]cards.Set
	for ranks := range allRanks + 1 {
		var spades cards.Set
		for rank := range cards.Rank(cards.NumRanks) {
			spades |= cards.Set(ranks>>rank&1) << cards.New(rank, cards.Spades)
		}
		bySize[ranks.Len()] = append(bySize[ranks.Len()], spades)
	}
	var counts [StraightFlush + 1]int
	var distinct [1 << 16]bool
	var visit func(hand cards.Set, suit, left int, previous cards.Set, run, orders int)
	visit = func(hand cards.Set, suit, left int, previous cards.Set, run, orders int) {
		if suit == cards.NumSuits {
			value := Evaluate(hand)
			counts[value.Category()] += orders
			distinct[value] = true
			return
		}
		for size := (left + 3 - suit) / (4 - suit); size <= min(left, previous.Len()); size++ {
			for _, ranks := range bySize[size] {
				if ranks == previous {
					visit(hand|ranks<<suit, suit+1, left-size, ranks, run+1, orders/(run+1))
					break
				}
				visit(hand|ranks<<suit, suit+1, left-size, ranks, 1, orders)
			}
		}
	}
	visit(0, 0, 7, cards.Deck, 0, 24)
	published := [...]int{23294460, 58627800, 31433400, 6461620, 6180020, 4047644, 3473184, 224848, 41584} // 133,784,560 in all
	require.Equal(t, published, counts)
	require.Len(t, slices.DeleteFunc(distinct[:], func(seen bool) bool { return !seen }), 4824)
}

func TestShowdownsAgreeWithPlayingEveryBoard(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	for i := range 600 {
		deck := shuffled(rng, crampedDecks[i%3])
		boardSize := []int{0, 3, 4, 5}[i%4]
		board, hands := cards.SetOf(deck[:boardSize]...), make([]cards.Combo, 2+rng.IntN(MaxHands-1))
		deck = deck[boardSize:]
		for seat := range hands {
			hands[seat], deck = cards.ComboOf(deck[0], deck[1]), deck[2:]
		}
		if boardSize == 0 {
			deck = deck[:min(len(deck), 15)]
		}
		played, counted := map[Winners]int32{}, map[Winners]int32{}
		eachChoice(deck, BoardSize-boardSize, nil, func(drawn []cards.Card) {
			played[plainWinners(hands, board|cards.SetOf(drawn...))]++
		})
		for _, outcome := range NewShowdowns(RunoutsOf(board)).Count(hands, cards.SetOf(deck...)) {
			counted[outcome.Winners] += outcome.Boards
		}
		require.Equal(t, played, counted, "%v on %v from %v", hands, board.Cards(), deck)
	}
}

func plainWinners(hands []cards.Combo, board cards.Set) (winners Winners) {
	var best Value
	for seat, hand := range hands {
		if value := Evaluate(hand.Set() | board); value > best {
			best, winners = value, 1<<seat
		} else if value == best {
			winners |= 1 << seat
		}
	}
	return winners
}

func BenchmarkPreflopTable(b *testing.B) {
	for b.Loop() {
		newRunouts(0)
	}
}
