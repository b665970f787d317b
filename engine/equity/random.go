package equity

import "math/bits"

// random is the SplitMix64 generator. Unlike those of math/rand it inlines into the dealing loops,
// and it can jump to a stream of its own for each batch.
type random uint64

const randomStep = 0x9e3779b97f4a7c15

// randomStream returns a generator that is 2³⁰ numbers away from the seed's other streams.
func randomStream(seed uint64, stream int) random {
	scrambler := random(seed)
	return random(scrambler.next() + uint64(stream)<<30*randomStep)
}

func (r *random) next() uint64 {
	*r += randomStep
	z := uint64(*r)
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

func (r *random) below(limit uint64) uint64 {
	high, _ := bits.Mul64(r.next(), limit)
	return high
}

// fraction returns a number from 0 up to, but not including, 1.
func (r *random) fraction() float64 { return float64(r.next()>>11) / (1 << 53) }
