package calculator

import (
	"slices"
	"strings"

	"trebol/assets/text"
	"trebol/data/study"
	"trebol/widgets"
)

// readScenarios reports whether they could be read, and shows why if not.
func (t *Tab) readScenarios() bool {
	var err error
	if t.scenarios, err = t.store.Scenarios(); err != nil {
		t.shell.Fail(err)
	}
	return err == nil
}

func (t *Tab) savedAs(name string) (scenario study.Scenario, found bool) {
	if index := slices.IndexFunc(t.scenarios, func(s study.Scenario) bool { return s.Name == name }); index >= 0 {
		return t.scenarios[index], true
	}
	return scenario, false
}

// title marks a scenario that is no longer as it was saved. The mark comes first, as a long name is cut short.
func (t *Tab) title() (string, widgets.Tone) {
	switch saved, found := t.savedAs(*t.name); {
	case !found:
		return t.shell.Text.Text("calculator.untitled"), widgets.Muted
	case sameSetup(mended(saved.Setup), t.setup):
		return saved.Name, widgets.Plain
	default:
		return "• " + saved.Name, widgets.Plain
	}
}

// saveAs offers to undo the saving when it replaces another scenario.
func (t *Tab) saveAs(name string) (err error) {
	name = strings.TrimSpace(name)
	if t.scenarios, err = t.store.Scenarios(); err != nil {
		return err
	}
	replaced, replaces := t.savedAs(name)
	if err := t.store.SaveScenario(study.Scenario{Name: name, SavedAt: t.shell.Now(), Setup: t.setup}); err != nil {
		return err
	}
	*t.name = name
	t.followScenarios()
	if replaces {
		t.offerToRestore("calculator.replaced", replaced)
	} else {
		t.shell.Toast(t.shell.Text.With("calculator.saved", text.Args{"Name": name}))
	}
	return nil
}

func (t *Tab) followScenarios() {
	t.readScenarios()
	t.update()
}

func (t *Tab) offerToRestore(message text.Key, scenario study.Scenario) {
	words := t.shell.Text
	t.shell.ToastWithAction(words.With(message, text.Args{"Name": scenario.Name}), words.Text("common.undo"), func() {
		if err := t.store.SaveScenario(scenario); err != nil {
			t.shell.Fail(err)
		}
		t.followScenarios()
	})
}

func (t *Tab) openScenario(scenario study.Scenario) {
	t.marked = nil
	t.switchTo(scenario.Name, scenario.Setup)
	t.update()
}

func (t *Tab) deleteScenario(scenario study.Scenario) {
	if err := t.store.DeleteScenario(scenario.Name); err != nil {
		t.shell.Fail(err)
		return
	}
	t.followScenarios()
	t.offerToRestore("calculator.deleted", scenario)
}
