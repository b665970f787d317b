package trainer

import (
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"trebol/data/study"
	"trebol/engine/ranges"
	"trebol/widgets"
)

const pickerWidth = 310

// picker is the list from which a subject is chosen. Paint the range and Play hands share it.
type picker struct {
	tab   *Tab
	query string
	// open holds the categories that show their situations.
	open map[subject]bool
	rows []pickerRow

	search   *widgets.Entry
	list     *rowList
	onChosen func()
}

type pickerRow struct {
	row

	subject subject
	// category is the group that the row stands in or heads, if any.
	category subject
}

func (p *picker) build(chosen func()) fyne.CanvasObject {
	p.onChosen = chosen
	p.list = newRowList(func(index int) {
		if row := p.rows[index]; row.subject.is(row.category) {
			p.open[row.category] = !p.open[row.category]
		}
		p.choose(index)
		p.tab.shell.Window.Canvas().Unfocus()
	})
	p.search = widgets.NewEntry(p.tab.words().Text("trainer.search"))
	p.search.SetText(p.query)
	p.search.OnChanged = p.filter
	p.search.OnKey = func(key fyne.KeyName) bool {
		passes := slices.Contains([]fyne.KeyName{fyne.KeyUp, fyne.KeyDown, fyne.KeyReturn, fyne.KeyEnter}, key)
		if passes {
			p.tab.TypedKey(key)
		}
		return passes
	}
	p.tab.settleSubject()
	p.reveal()
	return widgets.AtLeast(pickerWidth, 0, widgets.Panel(frame(p.search, nil, nil, nil, p.list)))
}

func (p *picker) focus() { p.tab.shell.Focus(p.search) }

// reveal opens the category of the chosen situation.
func (p *picker) reveal() {
	if chosen := p.tab.choices.Subject; chosen.Scope == study.OneSituation {
		for _, situation := range p.tab.situationsOf(chosen) {
			p.open[categoryOf(situation)] = true
		}
	}
}

func categoryOf(situation *ranges.Situation) subject {
	return subject{Scope: study.OneCategory, Name: strings.ToLower(situation.Category)}
}

// filter chooses the first match, so that typing a few letters and Enter starts it.
func (p *picker) filter(query string) {
	p.query = query
	p.reveal()
	p.refresh()
	first := slices.IndexFunc(p.rows, func(r pickerRow) bool { return r.subject.Scope == study.OneSituation })
	if first >= 0 && query != "" {
		p.choose(first)
	}
}

func (p *picker) choose(index int) {
	p.tab.choices.Subject = p.rows[index].subject
	p.tab.remember()
	p.onChosen()
}

func (p *picker) selected() int {
	return slices.IndexFunc(p.rows, func(r pickerRow) bool { return r.subject.is(p.tab.choices.Subject) })
}

func (p *picker) typedKey(key fyne.KeyName) {
	index := p.selected()
	switch {
	case key == fyne.KeyEscape:
		p.search.SetText("")
		p.tab.shell.Window.Canvas().Unfocus()
	case key == fyne.KeyUp && index > 0:
		p.choose(index - 1)
	case key == fyne.KeyDown && index+1 < len(p.rows):
		p.choose(index + 1)
	case (key == fyne.KeyLeft || key == fyne.KeyRight) && index >= 0 && p.rows[index].category != subject{}:
		category := p.rows[index].category
		p.open[category] = key == fyne.KeyRight
		p.choose(slices.IndexFunc(p.rows, func(r pickerRow) bool { return r.subject.is(category) }))
	}
}

func (p *picker) refresh() {
	words, all := p.tab.words(), p.tab.trainable()
	p.rows = nil
	if p.query == "" {
		for _, scope := range []study.Scope{study.WhatIsDue, study.WholeLibrary} {
			p.addGroup(subject{Scope: scope}, p.tab.titleOf(subject{Scope: scope}))
		}
	}
	p.addCategories(slices.DeleteFunc(slices.Clone(all), func(s *ranges.Situation) bool {
		return !p.matches(s.Title, s.Label(), s.Category, string(s.ID), s.Position, strings.Join(s.Tags, " "))
	}))
	for _, tag := range tagsOf(all) {
		if p.matches(tag) {
			p.addGroup(subject{Scope: study.OneTag, Name: tag}, "#"+tag)
		}
	}
	for _, entry := range p.tab.library.Entries() {
		if isLeftOut(entry) && p.matches(entry.Label) {
			p.rows = append(p.rows, pickerRow{
				subject: subject{Scope: leftOut, Name: entry.Path},
				row:     row{title: entry.Label, figure: words.Text("trainer.left_out"), tone: widgets.Danger},
			})
		}
	}
	shown := make([]row, len(p.rows))
	for i := range p.rows {
		shown[i] = p.rows[i].row
	}
	p.list.set(shown, p.selected())
}

func (p *picker) matches(texts ...string) bool {
	all := strings.ToLower(strings.Join(texts, " "))
	return !slices.ContainsFunc(strings.Fields(strings.ToLower(p.query)), func(word string) bool { return !strings.Contains(all, word) })
}

func (p *picker) addGroup(group subject, title string) {
	count := strconv.Itoa(len(p.tab.situationsOf(group)))
	p.rows = append(p.rows, pickerRow{subject: group, row: row{title: title, bold: true, figure: count, tone: widgets.Muted}})
}

// addCategories relies on the library listing its situations by category.
func (p *picker) addCategories(situations []*ranges.Situation) {
	var category subject
	for _, situation := range situations {
		isOpen := p.open[categoryOf(situation)] || p.query != ""
		if category != categoryOf(situation) {
			category = categoryOf(situation)
			p.addGroup(subject{Scope: study.OneCategory, Name: situation.Category}, situation.Category)
			heading := &p.rows[len(p.rows)-1]
			heading.category, heading.icon = category, branchIcon(isOpen)
		}
		if isOpen {
			p.rows = append(p.rows, pickerRow{subject: subjectOf(situation), category: category, row: p.situationRow(situation)})
		}
	}
}

func (p *picker) situationRow(situation *ranges.Situation) row {
	made := row{title: situation.Label(), indented: true}
	if accuracy, trained := p.tab.history.accuracy(situation.ID); trained {
		made.figure, made.tone = p.tab.words().Percent(accuracy, 0), toneOf(accuracy)
	}
	if slices.Contains(p.tab.history.plan.Reviews, situation) {
		made.figure, made.tone = p.tab.words().Text("trainer.due"), widgets.Warning
	}
	return made
}

func tagsOf(situations []*ranges.Situation) []string {
	var tags []string
	for _, situation := range situations {
		tags = append(tags, situation.Tags...)
	}
	slices.SortStableFunc(tags, func(a, b string) int { return strings.Compare(strings.ToLower(a), strings.ToLower(b)) })
	return slices.CompactFunc(tags, strings.EqualFold)
}
