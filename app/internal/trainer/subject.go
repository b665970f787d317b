package trainer

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"trebol/assets/text"
	"trebol/data/library"
	"trebol/data/study"
	"trebol/engine/drill"
	"trebol/engine/ranges"
)

// subject is what the player has chosen to train.
type subject struct {
	Scope study.Scope `json:"scope"`
	// Name is a situation's id, a category, a tag, or the path of a file that is left out.
	Name string `json:"name,omitempty"`
}

// leftOut is the scope of a file that cannot be trained. It is never stored in the history.
const leftOut study.Scope = "left_out"

// anyTag heads the tags, and covers every situation that has one.
var anyTag = subject{Scope: study.OneTag}

func subjectOf(situation *ranges.Situation) subject {
	return subject{Scope: study.OneSituation, Name: string(situation.ID)}
}

func (s subject) is(other subject) bool {
	return s.Scope == other.Scope && strings.EqualFold(s.Name, other.Name)
}

func (s subject) covers(situation *ranges.Situation) bool {
	named := func(name string) bool { return strings.EqualFold(name, s.Name) }
	switch s.Scope {
	case study.OneSituation:
		return named(string(situation.ID))
	case study.OneCategory:
		return named(situation.Category)
	case study.OneTag:
		return slices.ContainsFunc(situation.Tags, func(tag string) bool { return s == anyTag || named(tag) })
	default:
		return s.Scope == study.WholeLibrary
	}
}

// situationsOf lists what a subject covers. Of what is due, that includes the situations of missed hands.
func (t *Tab) situationsOf(chosen subject) []*ranges.Situation {
	if chosen.Scope != study.WhatIsDue {
		return slices.DeleteFunc(t.trainable(), func(s *ranges.Situation) bool { return !chosen.covers(s) })
	}
	due := slices.Concat(t.history.plan.Reviews, t.history.plan.New)
	for _, hand := range t.history.plan.Hands {
		if !slices.Contains(due, hand.Situation) {
			due = append(due, hand.Situation)
		}
	}
	return due
}

func (t *Tab) titleOf(chosen subject) string {
	switch chosen.Scope {
	case study.WhatIsDue:
		return t.words().Text("trainer.due_today")
	case study.WholeLibrary:
		return t.words().Text("trainer.whole_library")
	case study.OneTag:
		return cmp.Or(chosen.Name, t.words().Text("trainer.tags"))
	case study.Mistakes:
		return t.words().Text("trainer.mistakes")
	case study.OneSituation:
		if entry, found := t.library.Find(ranges.SituationID(chosen.Name)); found {
			return entry.Situation.Title
		}
	}
	return chosen.Name
}

func isLeftOut(entry library.Entry) bool { return entry.IsBroken() || !drill.CanDeal(entry.Situation) }

// settleSubject follows the library: a chosen situation may have broken, been mended or gone.
func (t *Tab) settleSubject() {
	if !t.library.IsLoaded() {
		return
	}
	chosen := t.choices.Subject
	entry, found := t.library.At(chosen.Name)
	if chosen.Scope == study.OneSituation {
		entry, found = t.library.Find(ranges.SituationID(chosen.Name))
	}
	switch all := t.trainable(); {
	case found && isLeftOut(entry):
		chosen = subject{Scope: leftOut, Name: entry.Path}
	case found:
		chosen = subjectOf(entry.Situation)
	case chosen.Scope == study.WhatIsDue, slices.ContainsFunc(all, chosen.covers):
	case len(all) > 0:
		chosen = subjectOf(all[0])
	default:
		chosen = subject{Scope: study.WholeLibrary}
	}
	t.choices.Subject = chosen
}

// reasonsLeftOut says why a file cannot be trained, a reason a line.
func (t *Tab) reasonsLeftOut(entry library.Entry) []string {
	if entry.Err != nil {
		return []string{t.words().Error(entry.Err)}
	}
	var reasons []string
	for _, problem := range entry.Problems {
		if problem.IsError() {
			reasons = append(reasons, t.words().With("trainer.problem", text.Args{"Line": strconv.Itoa(problem.Line), "Problem": t.words().Say(problem)}))
		}
	}
	if len(reasons) == 0 {
		return []string{t.words().Text("trainer.nothing_in_range")}
	}
	return reasons
}
