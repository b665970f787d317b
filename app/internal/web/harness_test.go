package web

import (
	"encoding/json"
	"fmt"
	"html"
	"io"
	"math/rand/v2"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"trebol/app/internal/eventjson"
	"trebol/data"
	"trebol/data/club"
	"trebol/tournament"
	"trebol/tournament/director"
)

const pin = "2468"

// venue is a club with its link on, on loopback.
type venue struct {
	*club.Club

	t       testing.TB
	folder  string
	db      *data.DB
	server  *Server
	elapsed atomic.Int64
	faults  chan error
}

func newVenue(tb testing.TB) *venue {
	tb.Helper()
	v := &venue{t: tb, folder: tb.TempDir(), faults: make(chan error, 100)}
	v.db, v.Club = v.openClub()
	var err error
	v.server, err = Start(v.Club, Options{Address: "127.0.0.1:0", Now: v.now, Report: func(err error) { v.faults <- err }})
	require.NoError(tb, err)
	tb.Cleanup(func() {
		require.NoError(tb, v.server.Close())
		if len(v.faults) > 0 {
			tb.Error(<-v.faults)
		}
	})
	return v
}

func (v *venue) openClub() (*data.DB, *club.Club) {
	db, err := data.Open(v.folder)
	require.NoError(v.t, err)
	v.t.Cleanup(func() { _ = db.Close() }) // a test may have closed it
	return db, club.New(db, club.Options{Now: v.now, Random: rand.NewPCG(1, 2)})
}

func (v *venue) now() time.Time {
	return time.Date(2027, 1, 9, 9, 0, 0, 0, time.Local).Add(time.Duration(v.elapsed.Load()))
}

func (v *venue) wait(delay time.Duration) { v.elapsed.Add(int64(delay)) }

func category(format tournament.Format, entrants int) director.AddCategory {
	c := director.AddCategory{Name: "Open", Rules: tournament.Rules{Format: format}, Draw: true}
	for i := range entrants {
		names := []string{fmt.Sprint("Ana", i+1), fmt.Sprint("Eva", i+1)}
		if format.Individual() {
			names = names[:1]
		}
		c.Entries = append(c.Entries, tournament.NewEntry(names...))
	}
	return c
}

var (
	published   = club.Access{Published: true}
	entriesOpen = club.Access{Published: true, EntriesOpen: true}
)

func (v *venue) create(access club.Access, categories ...director.AddCategory) club.EventID {
	v.t.Helper()
	event, err := v.Create(tournament.Desk, director.CreateEvent{Name: "Winter Cup", Categories: categories})
	require.NoError(v.t, err)
	require.NoError(v.t, v.SetAccess(event.ID, tournament.Desk, access))
	return event.ID
}

func (v *venue) event(id club.EventID) club.Snapshot {
	v.t.Helper()
	event, err := v.Load(id)
	require.NoError(v.t, err)
	return event
}

func (v *venue) give(id club.EventID, command director.Command) {
	v.t.Helper()
	_, err := v.Execute(id, tournament.Desk, command)
	require.NoError(v.t, err)
}

// playReady gives side 1 each match that is ready, and reports whether there was any.
func (v *venue) playReady(id club.EventID) bool {
	c := v.event(id).Event.Categories[0]
	ready := c.Select(func(m *tournament.Match) bool { return m.Status == tournament.Ready })
	for _, match := range ready {
		v.give(id, director.RecordResult{Match: match.Number, Score: c.Rules.Scoring.Example()})
	}
	return len(ready) > 0
}

func (v *venue) addAccount(name string, role director.Role) club.Account {
	v.t.Helper()
	if accounts, _ := v.Accounts(); len(accounts) == 0 && role != director.Admin {
		v.addAccount("First admin", director.Admin)
	}
	account, _, err := v.SaveAccount(tournament.Desk, club.Account{Name: name, Role: role}, pin)
	require.NoError(v.t, err)
	return account
}

// phone is a browser or a script.
type phone struct {
	t       testing.TB
	base    string
	client  *http.Client
	header  http.Header
	account club.Account
}

func (v *venue) phone() *phone {
	jar, _ := cookiejar.New(nil)
	client := &http.Client{Jar: jar, Transport: &http.Transport{}}
	v.t.Cleanup(client.CloseIdleConnections)
	return &phone{t: v.t, base: v.server.url, client: client, header: http.Header{}}
}

// script signs in as a new account through the JSON route.
func (v *venue) script(name string, role director.Role) *phone {
	v.t.Helper()
	p := v.phone()
	p.account = v.addAccount(name, role)
	var session struct{ Token string }
	p.post("/api/sign-in", fmt.Sprintf(`{"name": %q, "pin": %q}`, name, pin)).is(http.StatusOK).decode(&session)
	p.header.Set("Authorization", "Bearer "+session.Token)
	return p
}

// signedIn signs in as a new account through the form.
func (v *venue) signedIn(name string, role director.Role) *phone {
	v.t.Helper()
	p := v.phone()
	p.account = v.addAccount(name, role)
	p.submit("/sign-in", "name", name, "pin", pin).is(http.StatusOK).says("Sign out")
	return p
}

type answer struct {
	*http.Response

	t    testing.TB
	body string
}

func (p *phone) open(method, path, body string) (*http.Response, error) {
	request, err := http.NewRequestWithContext(p.t.Context(), method, p.base+path, strings.NewReader(body))
	if err != nil {
		return nil, err
	}
	request.Header, request.Host = p.header.Clone(), p.header.Get("Host")
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded") // as curl sends JSON too
	return p.client.Do(request)
}

func (p *phone) try(method, path, body string) (answer, error) {
	response, err := p.open(method, path, body)
	if err != nil {
		return answer{}, err
	}
	defer response.Body.Close()
	content, err := io.ReadAll(response.Body)
	return answer{response, p.t, string(content)}, err
}

func (p *phone) ask(method, path, body string) answer {
	p.t.Helper()
	reply, err := p.try(method, path, body)
	require.NoError(p.t, err)
	return reply
}

func (p *phone) get(path string) answer        { return p.ask(http.MethodGet, path, "") }
func (p *phone) post(path, body string) answer { return p.ask(http.MethodPost, path, body) }

// submit posts a form's fields, given as name and value by turns.
func (p *phone) submit(path string, fields ...string) answer {
	form := url.Values{}
	for i := 0; i < len(fields); i += 2 {
		form.Set(fields[i], fields[i+1])
	}
	return p.post(path, form.Encode())
}

func (a answer) is(status int) answer {
	a.t.Helper()
	require.Equal(a.t, status, a.StatusCode, "%s: %s", a.Request.URL, a.words())
	return a
}

var tag = regexp.MustCompile(`<[^>]*>`)

// words is what a person reads on the page, with single spaces.
func (a answer) words() string {
	return strings.Join(strings.Fields(html.UnescapeString(tag.ReplaceAllString(a.body, " "))), " ")
}

func (a answer) says(wanted ...string) answer {
	a.t.Helper()
	for _, want := range wanted {
		require.Contains(a.t, a.words(), want)
	}
	return a
}

func (a answer) lacks(unwanted ...string) {
	a.t.Helper()
	for _, text := range unwanted {
		require.NotContains(a.t, a.body, text)
	}
}

// field gives the value of the page's input of that name.
func (a answer) field(name string) string {
	a.t.Helper()
	found := regexp.MustCompile(`name="` + name + `"[^>]* value="([^"]*)"`).FindStringSubmatch(a.body)
	require.NotNil(a.t, found, "no field %s", name)
	return html.UnescapeString(found[1])
}

func (a answer) decode(into any) {
	a.t.Helper()
	require.Equal(a.t, "application/json", a.Header.Get("Content-Type"))
	require.NoError(a.t, json.Unmarshal([]byte(a.body), into))
}

func (a answer) event() (event eventjson.Event) {
	a.decode(&event)
	return event
}

func (a answer) match() (match eventjson.Match) {
	a.decode(&match)
	return match
}

func (a answer) refusal() (refusal errorReply) {
	a.decode(&refusal)
	return refusal
}
