package web

import (
	"errors"
	"fmt"
	"net/url"
	"strconv"
	"strings"

	"trebol/assets/text"
	"trebol/data/club"
	"trebol/tournament"
	"trebol/tournament/director"
	"trebol/tournament/layout"
	"trebol/tournament/score"
)

type matchView struct {
	Card    card
	Scoring score.Kind
	Form    *scoreForm
	// Recorded thanks whoever has just entered the result.
	Recorded     bool
	OffersSignIn bool
	PlayAddress  string
}

// scoreForm has a box for each side's games in each set, which a phone fills from its number pad.
type scoreForm struct {
	Revision string
	Sets     []int // their numbers, from 1
	Rows     [2]scoreRow
	Endings  []ending
	Corrects bool
}

type scoreRow struct {
	Name  string
	Boxes []scoreBox
}

type scoreBox struct {
	Field, Value string
	// Order makes the keyboard's Next go set by set.
	Set, Order int
}

// ending is a way for a match to end. Its value is score notation.
type ending struct {
	Value, Label string
	Chosen       bool
}

func gamesField(set, side int) string { return fmt.Sprintf("set%d_side%d", set, side) }

func setsOf(scoring score.Scoring) int {
	switch {
	case scoring.Kind == score.WinnerOnly:
		return 0
	case scoring.Kind.HasSets():
		return scoring.BestOf
	}
	return 1
}

func scoringOf(event club.Snapshot, match *tournament.Match) score.Scoring {
	return event.Event.Category(match.Category).Rules.For(match.Fixture).Scoring
}

func (s *Server) matchPage(v *visit) (page, error) {
	event, match, err := s.readableMatch(v)
	if err != nil {
		return page{}, err
	}
	return matchSheet(v, event, match, fieldsOf(match, scoringOf(event, match))), nil
}

func matchSheet(v *visit, event club.Snapshot, match *tournament.Match, fields url.Values) page {
	d, c := newDealer(v, event), event.Event.Category(match.Category)
	view := matchView{Card: d.card(match), Scoring: scoringOf(event, match).Kind, PlayAddress: eventPath(event.ID) + "/play"}
	view.Recorded = v.URL.Query().Has("recorded") && v.signedIn() && match.Status == tournament.Done
	if open := !c.Closed && (match.Status == tournament.Ready || match.Status == tournament.Done); open {
		view.OffersSignIn = !v.signedIn()
		if !view.Recorded && v.require(director.EnterResults, event) == nil {
			view.Form = newScoreForm(v.words, view.Card, scoringOf(event, match), fields)
			view.Form.Corrects = match.Status == tournament.Done
		}
	}
	sheet := eventPage(v, event, view.Card.Address, "match", view)
	sheet.Back, sheet.Shape = d.categoryAddress(c), strconv.FormatBool(view.Form != nil)
	return sheet
}

func newScoreForm(words text.Translator, match card, scoring score.Scoring, fields url.Values) *scoreForm {
	form := &scoreForm{Revision: fields.Get("revision"), Rows: [2]scoreRow{{Name: match.Sides[0].Name}, {Name: match.Sides[1].Name}}}
	for set := 1; set <= setsOf(scoring); set++ {
		form.Sets = append(form.Sets, set)
		for i := range form.Rows {
			field := gamesField(set, i+1)
			form.Rows[i].Boxes = append(form.Rows[i].Boxes, scoreBox{field, fields.Get(field), set, 2*set + i})
		}
	}
	offer := func(key text.Key, first, second string) {
		for i, value := range []string{first, second} {
			form.Endings = append(form.Endings, ending{Value: value, Label: words.With(key, text.Args{"Name": match.Sides[i].Name})})
		}
	}
	if scoring.Kind == score.WinnerOnly {
		form.Endings = []ending{{Label: words.Text("web.choose")}}
		offer("web.wins", "1-0", "0-1")
	} else {
		form.Endings = []ending{{Label: words.Text("web.played_out")}}
	}
	offer("web.retired", "ret1", "ret2")
	offer("web.absent", "wo1", "wo2")
	form.Endings = append(form.Endings, ending{Value: "wo12", Label: words.Text("web.both_absent")})
	for i, offered := range form.Endings {
		form.Endings[i].Chosen = offered.Value == fields.Get("ending")
	}
	return form
}

// fieldsOf fills in the form with the result that a match has.
func fieldsOf(match *tournament.Match, scoring score.Scoring) url.Values {
	fields := url.Values{"revision": {strconv.Itoa(int(match.Revision))}}
	if match.Status != tournament.Done {
		return fields
	}
	if notation := strings.Fields(match.Result.Notation()); match.Result.Ending != score.Played || setsOf(scoring) == 0 {
		fields.Set("ending", notation[len(notation)-1])
	}
	for i, set := range match.Result.Sets {
		for side, games := range set.Games {
			if match.Result.Ending != score.Walkover {
				fields.Set(gamesField(i+1, side+1), strconv.Itoa(games))
			}
		}
	}
	return fields
}

// notationOf reads the form. A set that has not been changed keeps its tie-break, for which the form has no box.
func notationOf(fields url.Values, match *tournament.Match, scoring score.Scoring) (string, error) {
	ending := fields.Get("ending")
	if strings.HasPrefix(ending, "wo") {
		return ending, nil
	}
	var sets []string
	for i := range setsOf(scoring) {
		first, second := strings.TrimSpace(fields.Get(gamesField(i+1, 1))), strings.TrimSpace(fields.Get(gamesField(i+1, 2)))
		switch typed := first + "-" + second; {
		case typed == "-":
		case first == "" || second == "":
			return "", errHalfASet
		case match.Result != nil && i < len(match.Result.Sets) && (score.Set{Games: match.Result.Sets[i].Games}).String() == typed:
			sets = append(sets, match.Result.Sets[i].String())
		default:
			sets = append(sets, typed)
		}
	}
	return strings.TrimSpace(strings.Join(append(sets, ending), " ")), nil
}

func (s *Server) enterScore(v *visit) error {
	event, match, err := s.matchToScore(v)
	if err == nil {
		err = v.readForm()
	}
	if err != nil {
		return err
	}
	notation, err := notationOf(v.PostForm, match, scoringOf(event, match))
	if err == nil {
		_, err = s.record(v, event, match, director.RecordResult{
			Score: notation, Revision: number[tournament.Seq](v.PostForm.Get("revision")), Confirm: v.PostForm.Has("confirm"),
		})
	}
	if err == nil {
		return v.redirect(v.URL.EscapedPath() + "?recorded")
	}
	// Whoever came second gets the form back beside the match as it is now, so that sending it again is a knowing correction.
	if latest, current, loading := s.readableMatch(v); loading == nil && cameSecond(err) {
		event, match = latest, current
		v.PostForm.Set("revision", strconv.Itoa(int(match.Revision)))
	}
	return s.sendBack(v, matchSheet(v, event, match, v.PostForm), err)
}

func cameSecond(err error) bool {
	refusal, _ := errors.AsType[director.Refusal](err)
	return refusal.Reason == director.Stale || errors.As(err, &alreadyScoredError{})
}

func (s *Server) matchToScore(v *visit) (club.Snapshot, *tournament.Match, error) {
	if err := v.require(director.EnterResults, club.Snapshot{}); err != nil {
		return club.Snapshot{}, nil, err
	}
	return s.readableMatch(v)
}

// record never lets the director skip its check of the revision: a result that names none is for a match that has no result yet.
func (s *Server) record(v *visit, event club.Snapshot, match *tournament.Match, command director.RecordResult) (club.Snapshot, error) {
	command.Match = match.Number
	if command.Revision == 0 && match.Status != tournament.Done {
		command.Revision = match.Revision
	}
	if command.Revision != match.Revision && match.Status == tournament.Done {
		return event, alreadyScoredError{layout.ScoreOf(*match.Result, 1)}
	}
	return s.club.Execute(event.ID, v.account.ID, command)
}
