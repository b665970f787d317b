package calculator

import (
	"cmp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"trebol/app/internal/shell"
	"trebol/assets/text"
	"trebol/data/study"
	"trebol/widgets"
)

func (t *Tab) showSave() {
	words := t.shell.Text
	t.shell.Ask(shell.Prompt{
		Title: words.Text("calculator.save_title"), Caption: words.Text("calculator.scenario_name"),
		Initial: t.name, Confirm: words.Text("common.save"), OnConfirm: t.saveAs,
	})
}

// saveAs offers to undo the saving when it replaces another scenario.
func (t *Tab) saveAs(name string) error {
	name = strings.TrimSpace(name)
	before, err := t.store.Scenarios()
	if err != nil {
		return err
	}
	if err := t.store.SaveScenario(study.Scenario{Name: name, SavedAt: t.shell.Now(), Setup: t.setup}); err != nil {
		return err
	}
	t.name = name
	t.update()
	if index := slices.IndexFunc(before, func(s study.Scenario) bool { return s.Name == name }); index >= 0 {
		t.offerToRestore("calculator.replaced", before[index])
	} else {
		t.shell.Toast(t.shell.Text.With("calculator.saved", text.Args{"Name": name}))
	}
	return nil
}

func (t *Tab) offerToRestore(message text.Key, scenario study.Scenario) {
	words := t.shell.Text
	t.shell.ToastWithAction(words.With(message, text.Args{"Name": scenario.Name}), words.Text("common.undo"), func() {
		if err := t.store.SaveScenario(scenario); err != nil {
			t.shell.Fail(err)
		}
	})
}

func (t *Tab) openScenario(scenario study.Scenario) {
	t.name, t.marked = scenario.Name, nil
	t.edit(func(setup *study.Setup) { *setup = scenario.Setup })
}

func (t *Tab) deleteScenario(scenario study.Scenario) {
	if err := t.store.DeleteScenario(scenario.Name); err != nil {
		t.shell.Fail(err)
		return
	}
	t.offerToRestore("calculator.deleted", scenario)
}

func (t *Tab) showScenarios() {
	words := t.shell.Text
	scenarios, err := t.store.Scenarios()
	if err != nil {
		t.shell.Fail(err)
		return
	}
	if len(scenarios) == 0 {
		t.shell.Tell(words.Text("calculator.open_title"), words.Text("calculator.no_scenarios"))
		return
	}
	list := newSearchList(t, scenarios, func(s study.Scenario) (string, string) {
		return s.Name, words.Date(s.SavedAt.Local()) + " · " + summary(s.Setup)
	})
	var dialog *shell.OpenDialog
	// The dialog closes because it would cover the toast that undoes the deletion.
	remove := widgets.NewQuietButton(words.Text("calculator.delete"), theme.DeleteIcon(), func() {
		if scenario, chosen := list.chosen(); chosen {
			dialog.Close()
			t.deleteScenario(scenario)
		}
	})
	dialog = list.show(t, shell.Dialog{
		Title: words.Text("calculator.open_title"), Extra: []fyne.CanvasObject{remove}, Confirm: words.Text("common.open"),
	}, t.openScenario)
}

func summary(setup study.Setup) string {
	var hands []string
	for _, holder := range setup.Players {
		hands = append(hands, cmp.Or(holder.Origin, abridged(orRandom(holder.Range))))
	}
	return strings.TrimPrefix(setup.Board+" · "+strings.Join(hands, " vs "), " · ")
}
