package web

import (
	"bytes"
	"cmp"
	"encoding/json"
	"io"
	"net/http"
	"slices"

	"trebol/app/internal/eventjson"
	"trebol/data/club"
	"trebol/tournament"
	"trebol/tournament/director"
)

type errorReply struct {
	Error        string   `json:"error"`
	NeedsConfirm bool     `json:"needs_confirm,omitempty"`
	Clears       []string `json:"clears,omitempty"`
}

func (v *visit) sendJSON(status int, reply any) error {
	content, err := json.Marshal(reply)
	if err == nil {
		newDocument("application/json", append(content, '\n')).serve(v, status)
	}
	return err
}

// readJSON takes an empty body for an empty object.
func (v *visit) readJSON(request any) error {
	content, err := io.ReadAll(v.Body)
	if content = bytes.TrimSpace(bytes.TrimPrefix(content, []byte("\ufeff"))); err == nil && len(content) > 0 {
		err = json.Unmarshal(content, request)
	}
	if err != nil {
		return unreadable(err)
	}
	return nil
}

func (s *Server) apiSignIn(v *visit) error {
	var request struct {
		Name string `json:"name"`
		PIN  string `json:"pin"`
	}
	if err := v.readJSON(&request); err != nil {
		return err
	}
	token, account, err := s.admit(v, request.Name, request.PIN)
	if err != nil {
		return err
	}
	return v.sendJSON(http.StatusOK, struct {
		Token string        `json:"token"`
		Name  string        `json:"name"`
		Role  director.Role `json:"role"`
	}{token, account.Name, account.Role})
}

// categoriesOf gives the category with an id, or with none every category.
func categoriesOf(event club.Snapshot, id string) ([]*tournament.Category, error) {
	if id == "" {
		return event.Event.Categories, nil
	}
	if c := event.Event.Category(number[tournament.CategoryID](id)); c != nil {
		return []*tournament.Category{c}, nil
	}
	return nil, director.Refusal{Reason: director.NoSuchCategory}
}

func describe(event club.Snapshot, categories ...*tournament.Category) eventjson.Event {
	described := eventjson.Event{ID: event.ID, Name: event.Event.Name, Categories: []eventjson.Category{}}
	for _, c := range categories {
		described.Categories = append(described.Categories, eventjson.CategoryOf(event.Event, c))
	}
	return described
}

func (s *Server) describeAsked(v *visit) (eventjson.Event, error) {
	event, err := s.readable(v, v.PathValue("event"))
	if err != nil {
		return eventjson.Event{}, err
	}
	categories, err := categoriesOf(event, v.query("categoryId"))
	return describe(event, categories...), err
}

func (s *Server) apiBracket(v *visit) error {
	reply, err := s.describeAsked(v)
	if err != nil {
		return err
	}
	return v.sendJSON(http.StatusOK, reply)
}

// apiGroups keeps only the matches that the tables count.
func (s *Server) apiGroups(v *visit) error {
	reply, err := s.describeAsked(v)
	if err != nil {
		return err
	}
	for i, c := range reply.Categories {
		reply.Categories[i].Matches = slices.DeleteFunc(c.Matches, func(m eventjson.Match) bool { return m.Stage.Bracket() })
	}
	return v.sendJSON(http.StatusOK, reply)
}

func (s *Server) apiDraw(v *visit) error {
	return s.manageCategory(v, func(c *tournament.Category, confirm bool) (director.Command, error) {
		return director.Draw{Category: c.ID, Confirm: confirm}, nil
	})
}

func (s *Server) apiClassify(v *visit) error {
	return s.manageCategory(v, func(c *tournament.Category, _ bool) (director.Command, error) {
		if !c.Drawn { // Advance would draw it
			return nil, director.Refusal{Reason: director.NotDrawn}
		}
		return director.Advance{Category: c.ID}, nil
	})
}

// manageCategory gives a command to the category that the body or the query names, and replies with what it leaves.
func (s *Server) manageCategory(v *visit, build func(c *tournament.Category, confirm bool) (director.Command, error)) error {
	var request struct {
		Category json.Number `json:"categoryId"`
		Confirm  bool        `json:"confirm"`
	}
	event, err := s.load(v.PathValue("event"))
	if err != nil {
		return err
	}
	if err := cmp.Or(v.require(director.Manage, event), v.readJSON(&request)); err != nil {
		return err
	}
	categories, err := categoriesOf(event, cmp.Or(request.Category.String(), v.query("categoryId")))
	if err != nil {
		return err
	}
	if len(categories) != 1 {
		return errWhichCategory
	}
	command, err := build(categories[0], request.Confirm)
	if err == nil {
		event, err = s.club.Execute(event.ID, v.account.ID, command)
	}
	if err != nil {
		return err
	}
	return v.sendJSON(http.StatusOK, describe(event, event.Event.Category(categories[0].ID)))
}

func (s *Server) apiResult(v *visit) error {
	var request struct {
		Score    string         `json:"score"`
		Revision tournament.Seq `json:"revision"`
		Confirm  bool           `json:"confirm"`
	}
	event, match, err := s.matchToScore(v)
	if err == nil {
		err = v.readJSON(&request)
	}
	if err == nil {
		event, err = s.record(v, event, match, director.RecordResult{Score: request.Score, Revision: request.Revision, Confirm: request.Confirm})
	}
	if err != nil {
		return err
	}
	return v.sendJSON(http.StatusOK, eventjson.MatchOf(event.Event, event.Event.Match(match.Number)))
}
