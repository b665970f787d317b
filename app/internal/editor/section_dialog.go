package editor

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"trebol/app/internal/shell"
	"trebol/assets/text"
	"trebol/engine/ranges"
	"trebol/widgets"
)

// newSection stands for the index of a section that is yet to be added.
const newSection = -1

func (t *Tab) actionChoices(actions ...ranges.Action) []widgets.Choice[ranges.Action] {
	choices := make([]widgets.Choice[ranges.Action], len(actions))
	for i, action := range actions {
		choices[i] = widgets.Choice[ranges.Action]{Value: action, Label: t.say("editor.unsaid")}
		if action != "" {
			choices[i].Label = t.shell.Text.Say(action)
		}
	}
	return choices
}

func (t *Tab) addSection() { t.showSection(newSection) }

func (t *Tab) editSection() { t.showSection(t.brush.section) }

// showSection edits a section's action and size, or adds a section.
func (t *Tab) showSection(index int) {
	sections := t.work.current.situation.Sections
	play, title, verb := ranges.Play{Action: ranges.Raise}, t.say("editor.add_section"), t.say("editor.add")
	if index != newSection {
		play, title, verb = sections[index].Play, t.say("editor.edit_section"), t.say("editor.apply")
	}
	size := widgets.NewEntry(t.say("editor.size_hint"))
	if play.Size > 0 {
		size.SetText(strconv.FormatFloat(float64(play.Size), 'f', -1, 64))
	}
	sizeField := widgets.NewField(t.say("editor.size"), size)
	standsFor := widgets.NewField(t.say("editor.stands_for"), widgets.NewSegmented(
		t.actionChoices("", ranges.Call, ranges.Raise, ranges.AllIn), play.StandsFor, func(action ranges.Action) { play.StandsFor = action }))
	var dialog *shell.OpenDialog
	standsFor.Hidden = play.Action != ranges.Marginal
	action := widgets.NewSegmented(t.actionChoices(ranges.Raise, ranges.Call, ranges.AllIn, ranges.Marginal), play.Action, func(action ranges.Action) {
		play.Action = action
		widgets.SetVisible(standsFor, action == ranges.Marginal)
		dialog.SetError(nil)
	})
	var extra []fyne.CanvasObject
	if index != newSection && len(sections) > 1 {
		extra = append(extra, widgets.NewIconButton(t.say("editor.remove"), theme.DeleteIcon(), func() {
			dialog.Close()
			t.brush.mix = nil
			t.change(singleStep, func(situation *ranges.Situation) {
				situation.Sections = slices.Delete(situation.Sections, index, index+1)
			})
		}))
	}
	dialog = t.shell.Show(shell.Dialog{
		Title: title, Confirm: verb, Extra: extra, Focus: size, Size: fyne.NewSize(420, 0),
		Content: widgets.Column(widgets.NewField(t.say("library.action"), action), standsFor, sizeField),
		OnConfirm: func() error {
			amount, valid := parseNumber(size.Text, "bb")
			if !valid {
				sizeField.SetError(t.say("editor.bad_size"))
				return shell.ErrStayOpen
			}
			play.Size = ranges.BigBlinds(amount)
			if play.Action != ranges.Marginal {
				play.StandsFor = ""
			}
			if isTaken(sections, index, play) {
				sizeField.SetError(t.shell.Text.With("editor.section_exists", text.Args{"Name": t.shell.Text.Say(play)}))
				return shell.ErrStayOpen
			}
			t.setSection(index, play)
			return nil
		},
	})
	size.OnSubmitted = func(string) { dialog.Submit() }
	size.SelectAll()
}

// isTaken reports whether giving a section a play would make it the twin of one that has hands.
func isTaken(sections []ranges.Section, index int, play ranges.Play) bool {
	unchanged := index != newSection && sections[index].Play == play
	return !unchanged && slices.ContainsFunc(sections, func(other ranges.Section) bool { return other.Play == play && !other.Hands.IsEmpty() })
}

// setSection gives a section its play, and takes it as the brush.
func (t *Tab) setSection(index int, play ranges.Play) {
	t.change(singleStep, func(situation *ranges.Situation) {
		if index == newSection {
			// An unused brush of that play, or a plain one of its action, gives up its place.
			index = slices.IndexFunc(situation.Sections, func(section ranges.Section) bool {
				return section.Hands.IsEmpty() && (section.Play == play || section.Play == ranges.Play{Action: play.Action})
			})
		}
		if index < 0 || index >= len(situation.Sections) {
			index, situation.Sections = len(situation.Sections), append(situation.Sections, ranges.Section{})
		}
		situation.Sections[index].Play = play
	})
	t.brush.tool, t.brush.section = sectionTool, max(index, 0)
	t.view.refreshDocument()
}
