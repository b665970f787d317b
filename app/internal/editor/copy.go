package editor

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"trebol/app/internal/shell"
	"trebol/data/settings"
	"trebol/engine/notation"
	"trebol/widgets"
)

const lastDialect settings.Memory[notation.Dialect] = "range_dialect"

// showCopy writes a section, or all that is played, in another tool's text.
func (t *Tab) showCopy() {
	parts, dialects := t.parts(), notation.Writable()
	part, dialect := 0, max(slices.Index(dialects, lastDialect.Recall(t.shell.Settings)), 0)
	shown, warning := widgets.NewParagraph("", widgets.Style{}), widgets.NewParagraph("", widgets.Style{})
	var formatted string
	refresh := func() {
		const mostShown = 700
		weights, caution := parts[part].grid.Range(), ""
		var rounded bool
		if formatted, rounded = notation.Format(&weights, dialects[dialect]); rounded {
			caution = t.say("editor.rounded")
		}
		excerpt := formatted
		if len(excerpt) > mostShown {
			excerpt = excerpt[:mostShown] + "…"
		}
		shown.Set(excerpt, widgets.Plain)
		warning.Set(caution, widgets.Warning)
	}
	choice := func(names []string, index *int) fyne.CanvasObject {
		return chipChoice(names, *index, func(chosen int) {
			*index = chosen
			refresh()
		})
	}
	var partNames, dialectNames []string
	for _, each := range parts {
		partNames = append(partNames, each.name)
	}
	for _, each := range dialects {
		dialectNames = append(dialectNames, t.shell.Text.Say(each))
	}
	refresh()
	t.shell.Show(shell.Dialog{
		Title: t.say("editor.copy_title"), Size: fyne.NewSize(640, 420), Confirm: t.say("editor.copy"),
		Content: widgets.Border(padBelow(widgets.Column(
			widgets.NewField(t.say("editor.which_range"), choice(partNames, &part)), widgets.NewField(t.say("editor.for_tool"), choice(dialectNames, &dialect)), warning,
		)), nil, nil, nil, inset(container.NewVScroll(shown))),
		OnConfirm: func() error {
			lastDialect.Remember(t.shell.Settings, dialects[dialect])
			t.shell.Copy(formatted)
			return nil
		},
	})
}
