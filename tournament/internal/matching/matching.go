// Package matching finds a largest set of disjoint pairs in a graph, by Edmonds' blossom algorithm,
// and lets the caller fix pairs one at a time without giving up any of that size.
package matching

import "slices"

const none = -1

// Matching is a maximum matching of the vertices that are still open.
type Matching struct {
	allowed func(a, b int) bool
	mate    []int
	open    []bool
}

// New matches as many as it can of the vertices 0 to n-1, in the pairs allowed.
func New(n int, allowed func(a, b int) bool) *Matching {
	m := &Matching{allowed: allowed, mate: slices.Repeat([]int{none}, n), open: slices.Repeat([]bool{true}, n)}
	for vertex := range n {
		if m.mate[vertex] == none {
			m.augment(vertex)
		}
	}
	return m
}

// Mate gives the vertex that another is matched with, if it is.
func (m *Matching) Mate(vertex int) (int, bool) { return m.mate[vertex], m.mate[vertex] != none }

// Perfect reports that every vertex is matched.
func (m *Matching) Perfect() bool { return !slices.Contains(m.mate, none) }

// Fix pairs two open vertices for good, if they are allowed to pair and some maximum matching pairs them.
func (m *Matching) Fix(a, b int) bool {
	if !m.allowed(a, b) {
		return false
	}
	oldA, oldB := m.mate[a], m.mate[b]
	for _, old := range []int{oldA, oldB} {
		if old != none {
			m.mate[old] = none
		}
	}
	m.join(a, b)
	m.open[a], m.open[b] = false, false
	// Two pairs were broken to make one. The matching was maximum, so any path that wins one back ends at a jilted mate.
	if oldA == b || oldA == none || oldB == none || m.augment(oldA) || m.augment(oldB) {
		return true
	}
	m.open[a], m.open[b] = true, true
	m.join(a, oldA)
	m.join(b, oldB)
	return false
}

func (m *Matching) join(a, b int) { m.mate[a], m.mate[b] = b, a }

func (m *Matching) adjacent(a, b int) bool { return a != b && m.open[b] && m.allowed(a, b) }

// freeNeighbour finds an unmatched neighbour other than the root. Looking for one before growing
// the tree saves shrinking blossoms, which in a dense graph are everywhere.
func (m *Matching) freeNeighbour(vertex, root int) int {
	for other, mate := range m.mate {
		if mate == none && other != root && m.adjacent(vertex, other) {
			return other
		}
	}
	return none
}

// search is a tree of alternating paths grown from an unmatched root.
type search struct {
	*Matching
	parent, base []int
	outer        []bool
	queue        []int
}

// augment matches the root by flipping an alternating path, if one leads to another unmatched vertex.
func (m *Matching) augment(root int) bool {
	if free := m.freeNeighbour(root, root); free != none {
		m.join(root, free)
		return true
	}
	n := len(m.mate)
	s := search{Matching: m, parent: slices.Repeat([]int{none}, n), base: make([]int, n), outer: make([]bool, n)}
	for vertex := range n {
		s.base[vertex] = vertex
	}
	s.enqueue(root)
	for checked, grown := 0, 0; grown < len(s.queue); grown++ {
		s.grow(s.queue[grown])
		for ; checked < len(s.queue); checked++ {
			if free := m.freeNeighbour(s.queue[checked], root); free != none {
				s.parent[free] = s.queue[checked]
				s.flip(free)
				return true
			}
		}
	}
	return false
}

func (s *search) enqueue(vertex int) {
	if !s.outer[vertex] {
		s.outer[vertex] = true
		s.queue = append(s.queue, vertex)
	}
}

func (s *search) grow(vertex int) {
	for other := range s.mate {
		switch {
		case s.base[vertex] == s.base[other] || s.mate[vertex] == other || !s.adjacent(vertex, other):
		case s.outer[other]:
			s.shrink(vertex, other)
		case s.parent[other] == none && s.mate[other] != none:
			s.parent[other] = vertex
			s.enqueue(s.mate[other])
		}
	}
}

// shrink treats the odd cycle closed by the edge a-b as one vertex, since it can be left by any of its own.
func (s *search) shrink(a, b int) {
	stem := s.commonAncestor(a, b)
	inBlossom := make([]bool, len(s.mate))
	for _, edge := range [][2]int{{a, b}, {b, a}} {
		for vertex, child := edge[0], edge[1]; s.base[vertex] != stem; vertex = s.parent[child] {
			inBlossom[s.base[vertex]], inBlossom[s.base[s.mate[vertex]]] = true, true
			s.parent[vertex], child = child, s.mate[vertex]
		}
	}
	for vertex, base := range s.base {
		if inBlossom[base] {
			s.base[vertex] = stem
			s.enqueue(vertex)
		}
	}
}

func (s *search) commonAncestor(a, b int) int {
	above := make([]bool, len(s.mate))
	for a = s.base[a]; s.mate[a] != none; a = s.base[s.parent[s.mate[a]]] {
		above[a] = true
	}
	above[a] = true
	for b = s.base[b]; !above[b]; {
		b = s.base[s.parent[s.mate[b]]]
	}
	return b
}

func (s *search) flip(end int) {
	for end != none {
		previous := s.parent[end]
		next := s.mate[previous]
		s.join(end, previous)
		end = next
	}
}
