// Package people is the club's list of people: names, phones, and those who are on it twice.
package people

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"trebol/app/internal/desk/internal/form"
	"trebol/app/internal/desk/internal/host"
	"trebol/app/internal/shell"
	"trebol/assets/text"
	"trebol/data/club"
	"trebol/tournament"
	"trebol/tournament/director"
	"trebol/widgets"
)

// Part offers the list from the sidebar and the menu.
type Part struct {
	desk   host.Desk
	button *widgets.Button
}

// New returns the part.
func New(desk host.Desk) *Part { return &Part{desk: desk} }

// Commands implements host.Part.
func (p *Part) Commands() []shell.Command {
	return []shell.Command{{Label: "people.open", Shortcut: shell.CtrlShift(fyne.KeyP), Run: host.Permitted(p.desk, director.Organise, p.open), Separated: true}}
}

// Build implements host.Part.
func (p *Part) Build() host.Controls {
	p.button = widgets.NewQuietButton(p.desk.Shell().Text.Text("people.title"), theme.AccountIcon(), p.open)
	p.button.Alignment = widget.ButtonAlignLeading
	return host.Controls{Sidebar: []fyne.CanvasObject{p.button}}
}

// Show implements host.Part.
func (p *Part) Show() { widgets.SetVisible(p.button, p.desk.May(director.Organise)) }

// list is the open dialog.
type list struct {
	host.Desk

	words  text.Translator
	dialog *shell.OpenDialog
	search *widgets.Entry
	sheet  *widgets.PickList
	empty  fyne.CanvasObject
	people []club.Person
	// edited keeps the cursor, so that a long list stays where it was.
	edited tournament.PersonID
}

func (p *Part) open() {
	words := p.desk.Shell().Text
	l := &list{Desk: p.desk, words: words, search: widgets.NewEntry(words.Text("people.search")), sheet: widgets.NewPickList()}
	l.search.OnChanged, l.search.OnKey = func(string) { l.show() }, l.sheet.TakeKey
	l.empty = widgets.EmptyState(theme.AccountIcon(), words.Text("people.nobody"), words.Text("people.nobody_text"))
	add := widgets.NewIconButton(words.Text("people.add"), theme.ContentAddIcon(), func() { l.edit(club.Person{Name: l.search.Text}) })
	l.dialog = l.Shell().Show(shell.Dialog{
		Title: words.Text("people.title"), Size: fyne.NewSize(720, 580), Focus: l.search, OnKey: l.sheet.TakeKey, Extra: []fyne.CanvasObject{add},
		Content: widgets.Border(l.search, nil, nil, nil, container.NewStack(l.sheet, l.empty)),
	})
	l.reload()
}

func (l *list) reload() {
	var err error
	l.people, err = l.Club().People(l.Actor())
	l.dialog.SetError(err)
	l.show()
}

// finds takes a phone however it is spaced.
func (l *list) finds(person club.Person) bool {
	return tournament.Mentions(strings.Join([]string{person.Name, person.Phone, strings.ReplaceAll(person.Phone, " ", "")}, " "), l.search.Text)
}

func (l *list) show() {
	found := slices.DeleteFunc(slices.Clone(l.people), func(p club.Person) bool { return !l.finds(p) })
	var rows []widgets.SheetRow
	for _, group := range club.Duplicates(found) {
		rows = append(rows, heading(l.words.Text("people.duplicates")))
		for _, person := range group {
			rows = append(rows, row(person, l.words.Text("people.keep"), func() { l.merge(person, group) }))
		}
		rows = append(rows, widgets.SheetRow{})
	}
	rows = append(rows, heading(l.words.Count("people.count", len(found))))
	for _, person := range found {
		line := row(person, "", func() { l.edit(person) })
		line.Selected = person.ID == l.edited
		rows = append(rows, line)
	}
	if len(found) == 0 {
		rows = append(rows, widgets.SheetRow{Cells: []widgets.SheetCell{{Text: l.words.Text("people.not_found"), Grows: true, Style: widgets.Style{Tone: widgets.Muted}}}})
	}
	l.sheet.SetRows(rows)
	widgets.SetVisible(l.sheet, len(l.people) > 0)
	widgets.SetVisible(l.empty, len(l.people) == 0)
}

func heading(title string) widgets.SheetRow {
	return widgets.SheetRow{Header: true, Cells: []widgets.SheetCell{{Text: title, Grows: true}}}
}

func row(person club.Person, action string, tapped func()) widgets.SheetRow {
	return widgets.SheetRow{OnTapped: tapped, Cells: []widgets.SheetCell{
		{Text: person.Name, Grows: true},
		{Text: person.Phone, Width: 170, Style: widgets.Style{Tone: widgets.Muted}},
		{Text: action, Width: 170, Style: widgets.Style{Size: 12, Tone: widgets.Accent}},
	}}
}

func (l *list) edit(person club.Person) {
	f := form.New(l.Shell())
	name, phone := f.AddName(person.Name), f.Add("people.phone", form.ProblemIn(club.BadPhone))
	phone.SetText(person.Phone)
	title, renaming := host.Title(l.Desk, "people.add"), form.Note(l.words.Text("people.renaming"))
	if widgets.SetVisible(renaming, person.ID != ""); person.ID != "" {
		title = person.Name
	}
	f.Show(shell.Dialog{
		Title: title, Confirm: l.words.Text("common.save"), Content: widgets.Column(renaming, name.Field, phone.Field),
		OnConfirm: func() error {
			saved, err := l.Club().SavePerson(l.Actor(), club.Person{ID: person.ID, Name: name.Text, Phone: phone.Text})
			if err == nil {
				l.reveal(saved)
			}
			return err
		},
	})
}

// reveal puts the cursor on someone who has just changed, dropping a search that no longer finds them.
func (l *list) reveal(person club.Person) {
	if l.edited = person.ID; !l.finds(person) {
		l.search.SetText("")
	}
	l.reload()
}

func (l *list) merge(keep club.Person, group []club.Person) {
	var ids []tournament.PersonID
	var names []string
	for _, person := range group {
		ids, names = append(ids, person.ID), append(names, person.Name)
	}
	question := l.words.With("people.merge_question", text.Args{"Names": text.Dotted(names...), "Name": keep.Name})
	l.Shell().Confirm(l.words.Text("people.merge"), question, l.words.Text("people.merge"), func() error {
		err := l.Club().Merge(l.Actor(), keep.ID, ids...)
		if err == nil {
			l.reveal(keep)
		}
		return err
	})
}
