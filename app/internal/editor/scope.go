package editor

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"trebol/data/library"
	"trebol/widgets"
)

// scope is a set of situations that a command can act on.
type scope struct {
	label string
	// name is what a hand-out of the set is called.
	name    string
	entries []library.Entry
}

// scopes lists the sets on offer, the likeliest first.
func (t *Tab) scopes() []scope {
	whole := t.say("editor.my_ranges")
	ticked := scope{t.say("editor.scope_ticked"), whole, t.shelf.tickedEntries()}
	if categories := categoriesOf(ticked.entries); len(categories) == 1 {
		ticked.name = categories[0]
	}
	scopes := []scope{ticked}
	if strings.TrimSpace(t.shelf.query) != "" {
		scopes = append(scopes, scope{t.say("editor.scope_found"), t.shelf.query, t.shelf.matching(t.shelf.query)})
	}
	if t.work.current != nil {
		if shown, inLibrary := t.Library.At(t.work.current.path); inLibrary {
			category := shown.Situation.Category
			scopes = append(scopes,
				scope{t.say("editor.scope_category"), category, t.shelf.where(func(entry library.Entry) bool { return entry.Situation.Category == category })},
				scope{t.say("editor.scope_this"), shown.Label, []library.Entry{shown}},
			)
		}
	}
	scopes = append(scopes, scope{t.say("editor.scope_all"), whole, t.shelf.entries})
	return slices.DeleteFunc(scopes, func(each scope) bool { return len(each.entries) == 0 })
}

// scopePicker chooses a scope and says what is in it.
type scopePicker struct {
	content fyne.CanvasObject
	chosen  scope
}

// newScopePicker returns nothing, and says so, if there is nothing to choose.
func (t *Tab) newScopePicker(scopes []scope, changed func(scope)) *scopePicker {
	if len(scopes) == 0 {
		t.shell.Notice(t.say("editor.nothing_saved"))
		return nil
	}
	picker, summary := &scopePicker{}, widgets.NewText("", widgets.Style{Size: 12, Truncate: true})
	choose := func(index int) {
		picker.chosen = scopes[index]
		picker.chosen.entries = slices.DeleteFunc(slices.Clone(picker.chosen.entries), library.Entry.IsBroken)
		words, tone := t.shell.Text.Count("editor.situations", len(picker.chosen.entries)), widgets.Muted
		if broken := countBroken(scopes[index].entries); broken > 0 {
			words, tone = words+" · "+t.shell.Text.Count("editor.broken_left_out", broken), widgets.Warning
		}
		summary.Set(words, tone)
		changed(picker.chosen)
	}
	choices := make([]widgets.Choice[int], len(scopes))
	for i, each := range scopes {
		choices[i] = widgets.Choice[int]{Value: i, Label: each.label}
	}
	picker.content = container.NewVBox(widgets.NewSegmented(choices, 0, choose), summary)
	choose(0)
	return picker
}
