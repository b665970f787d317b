package web

import (
	"crypto/rand"
	"crypto/subtle"
	"slices"
	"strings"
	"sync"
	"time"

	"trebol/data/club"
	"trebol/tournament"
)

const (
	sessionLife = 16 * time.Hour // a tournament's day
	// mostSessions is for each account, so that nobody can crowd out another.
	mostSessions = 50
)

// identity is an account with the stamp of the PIN that it signed in with.
type identity struct {
	account  tournament.Actor
	pinStamp string
}

type session struct {
	identity

	token string
	ends  time.Time
}

// sessions is who has signed in, oldest first.
type sessions struct {
	mutex sync.Mutex
	open  []session
}

func (s *sessions) begin(who identity, now time.Time) (token string) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	token = rand.Text()
	s.open = append(s.open, session{who, token, now.Add(sessionLife)})
	own := 0
	for i, open := range slices.Backward(s.open) {
		if open.account == who.account {
			if own++; own > mostSessions {
				s.open[i].ends = now
			}
		}
	}
	s.open = slices.DeleteFunc(s.open, func(open session) bool { return !now.Before(open.ends) })
	return token
}

func (s *sessions) find(token string, now time.Time) (identity, bool) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	for _, open := range s.open {
		if open.has(token) && now.Before(open.ends) {
			return open.identity, true
		}
	}
	return identity{}, false
}

func (s *sessions) end(token string) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.open = slices.DeleteFunc(s.open, func(open session) bool { return open.has(token) })
}

func (s session) has(token string) bool {
	return subtle.ConstantTimeCompare([]byte(s.token), []byte(token)) == 1
}

func (v *visit) token() string {
	if token, found := strings.CutPrefix(v.Header.Get("Authorization"), "Bearer "); found {
		return token
	}
	return v.cookie(sessionCookie)
}

// identify asks the club each time, so that a new role, a new PIN or a removal counts at once.
func (s *Server) identify(v *visit) error {
	signedIn, found := s.sessions.find(v.token(), s.options.Now())
	if !found {
		return nil
	}
	stamp, err := s.club.PINStamp(signedIn.account)
	if err == nil && stamp != "" && stamp == signedIn.pinStamp {
		v.account, err = s.club.Account(signedIn.account)
	}
	return err
}

// admit checks a PIN and starts a session.
func (s *Server) admit(v *visit, name, pin string) (token string, account club.Account, err error) {
	if err = s.signIns.take(v.Request, s.options.Now()); err == nil {
		account, err = s.club.SignIn(name, pin)
	}
	if err != nil {
		return "", account, err
	}
	stamp, err := s.club.PINStamp(account.ID)
	if err != nil {
		return "", account, err
	}
	return s.sessions.begin(identity{account.ID, stamp}, s.options.Now()), account, nil
}

type signInView struct {
	Name       string
	NoAccounts bool
}

func (s *Server) signInPage(v *visit) error {
	accounts, err := s.club.Accounts()
	if err != nil {
		return err
	}
	return v.send(signInForm(v, signInView{NoAccounts: len(accounts) == 0}))
}

func signInForm(v *visit, view signInView) page {
	return page{template: "sign_in", Title: v.words.Text("web.sign_in"), Back: v.next(), OffersSignIn: true, Content: view}
}

func (s *Server) signIn(v *visit) error {
	if err := v.readForm(); err != nil {
		return err
	}
	name := v.PostForm.Get("name")
	token, _, err := s.admit(v, name, v.PostForm.Get("pin"))
	if err != nil {
		return s.sendBack(v, signInForm(v, signInView{Name: name}), err)
	}
	v.setCookie(sessionCookie, token, sessionLife)
	return v.redirect(v.next())
}

func (s *Server) signOut(v *visit) error {
	s.sessions.end(v.token())
	v.setCookie(sessionCookie, "", -time.Second)
	return v.redirect("/")
}
