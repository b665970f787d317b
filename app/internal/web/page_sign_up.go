package web

import (
	"errors"
	"slices"
	"strings"

	"trebol/data/club"
	"trebol/tournament"
	"trebol/tournament/director"
)

type signUpView struct {
	Action               string
	Choices              []categoryChoice
	Name, Partner, Phone string
	category             tournament.CategoryID
	// Wrong names the field that the complaint is about, if it is about one.
	Wrong string
	Sent  bool
}

type categoryChoice struct {
	ID   tournament.CategoryID
	Name string
	// Alone is for a category that people enter one by one.
	Alone, Chosen bool
}

func (s *Server) signUpPage(v *visit) (page, error) {
	event, err := s.openForEntries(v)
	if err != nil {
		return page{}, err
	}
	return signUpForm(v, event, signUpView{Sent: v.URL.Query().Has("sent")}), nil
}

func (s *Server) openForEntries(v *visit) (club.Snapshot, error) {
	event, err := s.load(v.PathValue("event"))
	if err == nil && !event.EntriesOpen {
		err = club.Error{Problem: club.EntriesClosed}
	}
	return event, err
}

func signUpForm(v *visit, event club.Snapshot, view signUpView) page {
	view.Action = eventPath(event.ID) + "/sign-up"
	for _, c := range event.Event.Categories {
		if !c.Closed && !c.Finished() {
			view.Choices = append(view.Choices, categoryChoice{c.ID, c.Name, c.Rules.Format.Individual(), c.ID == view.category})
		}
	}
	form := eventPage(v, event, "/sign-up", "sign_up", view)
	if len(view.Choices) > 0 {
		form.Shape = "sign-up"
	}
	return form
}

func (s *Server) signUp(v *visit) error {
	event, err := s.openForEntries(v)
	if err == nil {
		err = v.readForm()
	}
	if err != nil {
		return err
	}
	view := signUpView{
		Name: v.PostForm.Get("name"), Partner: v.PostForm.Get("partner"), Phone: v.PostForm.Get("phone"),
		category: number[tournament.CategoryID](v.PostForm.Get("category")),
	}
	names := []string{view.Name}
	if c := event.Event.Category(view.category); c != nil && !c.Rules.Format.Individual() && strings.TrimSpace(view.Partner) != "" {
		names = append(names, view.Partner)
	}
	if err = s.signUps.take(v.Request, s.options.Now()); err == nil {
		err = s.club.AddSignUp(event.ID, tournament.Visitor, club.SignUp{Category: view.category, Entry: tournament.NewEntry(names...), Phone: view.Phone})
	}
	if err != nil {
		view.Wrong = view.fieldAtFault(err)
		return s.sendBack(v, signUpForm(v, event, view), err)
	}
	return v.redirect(eventPath(event.ID) + "/sign-up?sent")
}

func (view signUpView) fieldAtFault(err error) string {
	if problem, _ := errors.AsType[club.Error](err); problem.Problem == club.BadPhone {
		return "phone"
	}
	refusal, _ := errors.AsType[director.Refusal](err)
	switch {
	case !slices.Contains([]director.Reason{director.EmptyName, director.LongName, director.AlreadyEntered}, refusal.Reason):
		return ""
	case strings.HasPrefix(tournament.NameKey(view.Name), tournament.NameKey(refusal.Name)):
		return "name"
	}
	return "partner"
}
