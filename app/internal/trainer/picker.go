package trainer

import (
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"trebol/app/internal/search"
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
	list     *widgets.RowList
	nothing  *widgets.Text
	onChosen func()
}

type pickerRow struct {
	widgets.ListRow

	subject subject
	// category is the group that the row stands in or heads, if any.
	category subject
}

func (p *picker) build(chosen func()) fyne.CanvasObject {
	p.onChosen = chosen
	p.list = widgets.NewRowList(func(index int) {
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
	p.nothing = widgets.NewText(p.tab.words().Text("trainer.no_match"), widgets.Style{Tone: widgets.Muted, Align: fyne.TextAlignCenter})
	p.tab.settleSubject()
	p.reveal()
	return widgets.AtLeast(pickerWidth, 0, widgets.Panel(frame(p.search, nil, nil, nil, container.NewStack(p.list, p.nothing))))
}

// focus selects the last search, so that typing replaces it.
func (p *picker) focus() { p.tab.shell.TypeOver(p.search) }

// reveal opens the group of the chosen situation or tag.
func (p *picker) reveal() {
	switch chosen := p.tab.choices.Subject; {
	case chosen.Scope == study.OneTag && chosen != anyTag:
		p.open[anyTag] = true
	case chosen.Scope == study.OneSituation:
		for _, situation := range p.tab.situationsOf(chosen) {
			p.open[categoryOf(situation)] = true
		}
	}
}

func categoryOf(situation *ranges.Situation) subject {
	return subject{Scope: study.OneCategory, Name: strings.ToLower(situation.Category)}
}

// filter chooses the first situation whose label starts as typed, or else the first match, so that a few
// letters and Enter start it.
func (p *picker) filter(query string) {
	p.query = query
	p.reveal()
	p.refresh()
	first := slices.IndexFunc(p.rows, func(r pickerRow) bool { return r.subject.Scope == study.OneSituation })
	isNamed := search.Parse(query).Starts
	named := slices.IndexFunc(p.rows, func(r pickerRow) bool { return r.subject.Scope == study.OneSituation && isNamed(r.Title) })
	if first >= 0 && query != "" {
		p.choose(max(first, named))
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
	p.addTags(slices.DeleteFunc(tagsOf(all), func(tag string) bool { return !p.matches(tag) }))
	for _, entry := range p.tab.library.Entries() {
		if isLeftOut(entry) && p.matches(entry.Label) {
			p.rows = append(p.rows, pickerRow{
				subject: subject{Scope: leftOut, Name: entry.Path},
				ListRow: widgets.ListRow{Title: entry.Label, Figure: words.Text("trainer.left_out"), Tone: widgets.Danger},
			})
		}
	}
	shown := make([]widgets.ListRow, len(p.rows))
	for i := range p.rows {
		shown[i] = p.rows[i].ListRow
	}
	widgets.SetVisible(p.nothing, len(shown) == 0)
	p.list.Set(shown, p.selected())
}

func (p *picker) matches(texts ...string) bool { return search.Parse(p.query).Matches(texts...) }

func (p *picker) addGroup(group subject, title string) {
	count := strconv.Itoa(len(p.tab.situationsOf(group)))
	p.rows = append(p.rows, pickerRow{subject: group, ListRow: widgets.ListRow{Title: title, Bold: true, Figure: count, Tone: widgets.Muted}})
}

// addHeading adds a group that opens, and reports whether it is open. A search opens them all.
func (p *picker) addHeading(group, key subject, title string) bool {
	isOpen := p.open[key] || p.query != ""
	p.addGroup(group, title)
	heading := &p.rows[len(p.rows)-1]
	heading.category, heading.Icon = key, branchIcon(isOpen)
	return isOpen
}

func (p *picker) addTags(tags []string) {
	if len(tags) == 0 || !p.addHeading(anyTag, anyTag, p.tab.titleOf(anyTag)) {
		return
	}
	for _, tag := range tags {
		p.addGroup(subject{Scope: study.OneTag, Name: tag}, tag)
		added := &p.rows[len(p.rows)-1]
		added.category, added.Bold, added.Indented = anyTag, false, true
	}
}

// addCategories relies on the library listing its situations by category.
func (p *picker) addCategories(situations []*ranges.Situation) {
	var category subject
	var isOpen bool
	for _, situation := range situations {
		if category != categoryOf(situation) {
			category = categoryOf(situation)
			isOpen = p.addHeading(subject{Scope: study.OneCategory, Name: situation.Category}, category, situation.Category)
		}
		if isOpen {
			p.rows = append(p.rows, pickerRow{subject: subjectOf(situation), category: category, ListRow: p.situationRow(situation)})
		}
	}
}

func (p *picker) situationRow(situation *ranges.Situation) widgets.ListRow {
	made := widgets.ListRow{Title: p.tab.labelOf(situation.ID, situation.Title), Indented: true}
	if accuracy, trained := p.tab.history.accuracy(situation.ID); trained {
		made.Figure, made.Tone = p.tab.words().Percent(accuracy, 0), toneOf(accuracy)
	}
	if slices.Contains(p.tab.history.plan.Reviews, situation) {
		made.Figure, made.Tone = p.tab.words().Text("trainer.due"), widgets.Warning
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

func branchIcon(open bool) fyne.Resource {
	if open {
		return theme.MenuDropDownIcon()
	}
	return theme.MenuExpandIcon()
}
