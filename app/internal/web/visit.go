package web

import (
	"cmp"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	"golang.org/x/text/language"

	"trebol/assets/text"
	"trebol/data/club"
	"trebol/tournament"
	"trebol/tournament/director"
)

const (
	sessionCookie  = "trebol_session"
	languageCookie = "trebol_language"
	nameCookie     = "trebol_name"

	preferenceLife = 365 * 24 * time.Hour
)

// visit is one request, with who makes it and in what language.
type visit struct {
	*http.Request

	reply   http.ResponseWriter
	words   text.Translator
	account club.Account
}

// handler answers a visit, or gives the error to answer it with.
type handler func(*visit) error

var visitor = club.Account{ID: tournament.Visitor, Role: director.Viewer}

func (s *Server) newVisit(w http.ResponseWriter, r *http.Request) *visit {
	v := &visit{Request: r, reply: w, account: visitor}
	v.words = text.New(cmp.Or(v.language(), s.options.Language))
	return v
}

func (s *Server) visiting(handle handler) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		v := s.newVisit(w, r)
		err := s.identify(v)
		if err == nil {
			err = handle(v)
		}
		if err != nil {
			s.refuse(v, err)
		}
	}
}

// refuse answers with an error: as JSON to a script, and as a page to a person.
func (s *Server) refuse(v *visit, err error) {
	said := s.complain(v, err)
	if strings.HasPrefix(v.URL.Path, "/api/") {
		err = v.sendJSON(said.status, errorReply{said.Message, said.NeedsConfirm, said.Clears})
	} else {
		err = v.send(page{template: "problem", status: said.status, Title: "Trébol", Complaint: said, OffersSignIn: said.status == http.StatusUnauthorized})
	}
	if err != nil {
		s.report(err)
	}
}

// language is the one chosen on the page, or else the first of the browser's that the catalogue has.
func (v *visit) language() text.Language {
	wanted, _, _ := language.ParseAcceptLanguage(v.Header.Get("Accept-Language"))
	codes := []string{v.cookie(languageCookie)}
	for _, tag := range wanted {
		base, _ := tag.Base()
		codes = append(codes, base.String())
	}
	for _, code := range codes {
		if known := text.LanguageOf(code); string(known) == code {
			return known
		}
	}
	return ""
}

func switchLanguage(v *visit) error {
	v.setCookie(languageCookie, string(text.LanguageOf(v.PathValue("language"))), preferenceLife)
	return v.redirect(v.next())
}

func (v *visit) signedIn() bool { return v.account.ID != tournament.Visitor }

// require tells someone who has not signed in to do so, and someone who has whose role would do.
func (v *visit) require(permission director.Permission, event club.Snapshot) error {
	if !v.signedIn() {
		return errSignInFirst
	}
	return v.account.Over(event).Require(permission)
}

func (v *visit) mayRead(access club.Access) bool { return access.Published || v.signedIn() }

func (v *visit) cookie(name string) string {
	cookie, err := v.Cookie(name)
	if err != nil {
		return ""
	}
	value, _ := url.QueryUnescape(cookie.Value) // a mangled cookie counts as none
	return value
}

// setCookie removes the cookie if its life is negative.
func (v *visit) setCookie(name, value string, life time.Duration) {
	http.SetCookie(v.reply, &http.Cookie{
		Name: name, Value: url.QueryEscape(value), Path: "/", MaxAge: int(life.Seconds()), HttpOnly: true, SameSite: http.SameSiteLaxMode,
	})
}

func (v *visit) query(name string) string { return v.URL.Query().Get(name) }

// number reads a whole number, or gives 0, which identifies nothing.
func number[Number ~int | ~int64](digits string) Number {
	parsed, err := strconv.ParseInt(digits, 10, 32)
	if err != nil {
		return 0
	}
	return Number(parsed)
}

func (v *visit) readForm() error {
	if err := v.ParseForm(); err != nil {
		return unreadable(err)
	}
	return nil
}

// next is the page of this site to go back to.
func (v *visit) next() string {
	next := v.query("next")
	if _, err := url.Parse(next); err != nil || !strings.HasPrefix(next, "/") || strings.HasPrefix(next, "//") || strings.Contains(next, `\`) {
		return "/"
	}
	return next
}

func (v *visit) redirect(path string) error {
	http.Redirect(v.reply, v.Request, path, http.StatusSeeOther)
	return nil
}

func (s *Server) load(id string) (club.Snapshot, error) {
	if number[club.EventID](id) <= 0 {
		return club.Snapshot{}, errNotFound
	}
	return s.club.Load(number[club.EventID](id))
}

// readable loads an event that the visitor may see.
func (s *Server) readable(v *visit, id string) (club.Snapshot, error) {
	event, err := s.load(id)
	if err == nil && !v.mayRead(event.Access) {
		return club.Snapshot{}, errUnpublished
	}
	return event, err
}

// readableMatch finds the match that the path names as <event>-<match>.
func (s *Server) readableMatch(v *visit) (club.Snapshot, *tournament.Match, error) {
	id, digits, _ := strings.Cut(v.PathValue("match"), "-")
	wanted := number[tournament.MatchNumber](digits)
	if wanted <= 0 {
		return club.Snapshot{}, nil, errNotFound
	}
	event, err := s.readable(v, id)
	if err != nil {
		return event, nil, err
	}
	match := event.Event.Match(wanted)
	if match == nil {
		return event, nil, director.Refusal{Reason: director.NoSuchMatch, Match: wanted}
	}
	return event, match, nil
}
