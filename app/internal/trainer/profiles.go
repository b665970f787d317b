package trainer

import (
	"slices"

	"fyne.io/fyne/v2"

	"trebol/app/internal/shell"
	"trebol/assets/text"
	"trebol/data/study"
)

// loadProfile takes up the player who trained last. The first player is made without asking.
func (t *Tab) loadProfile() {
	profiles, err := t.store.Profiles()
	switch {
	case err != nil:
	case len(profiles) == 0:
		t.profile, err = t.store.AddProfile(t.words().Text("trainer.first_player"))
	default:
		t.profile = profiles[max(slices.IndexFunc(profiles, func(p study.Profile) bool { return p.ID == t.choices.Profile }), 0)]
	}
	t.choices.Profile = t.profile.ID
	t.warn(err)
}

// isUnnamed reports whether a player still has the name given without asking, in whichever language that was.
func isUnnamed(profile study.Profile) bool {
	return slices.ContainsFunc([]text.Language{text.English, text.Spanish}, func(language text.Language) bool {
		return profile.Name == text.New(language).Text("trainer.first_player")
	})
}

func (t *Tab) nameOf(profile study.Profile) string {
	if isUnnamed(profile) {
		return t.words().Text("trainer.first_player")
	}
	return profile.Name
}

// switchProfile drops whatever is under way, as it belongs to the player before.
func (t *Tab) switchProfile(id study.ProfileID) {
	t.choices.Profile, t.history = id, history{}
	t.pause()
	clear(t.activities)
	t.loadProfile()
	t.leave()
}

func (t *Tab) showProfileMenu() {
	profiles, err := t.store.Profiles()
	t.warn(err)
	var items []*fyne.MenuItem
	words := t.words()
	for _, profile := range profiles {
		item := fyne.NewMenuItem(t.nameOf(profile), func() {
			if profile.ID != t.profile.ID {
				t.switchProfile(profile.ID)
			}
		})
		item.Checked = profile.ID == t.profile.ID
		items = append(items, item)
	}
	t.shell.PopUpMenu(t.bar.player, append(items,
		fyne.NewMenuItemSeparator(),
		fyne.NewMenuItem(words.Text("trainer.new_player"), t.askNewProfile),
		fyne.NewMenuItem(words.Text("trainer.rename_player"), func() { t.askName("trainer.rename_title", "trainer.name", func() {}) }),
		fyne.NewMenuItem(words.Text("trainer.delete_player"), t.askDeleteProfile),
	))
}

func (t *Tab) askNewProfile() {
	words := t.words()
	t.shell.Ask(shell.Prompt{
		Title: words.Text("trainer.new_title"), Caption: words.Text("trainer.name"), Confirm: words.Text("trainer.add"),
		OnConfirm: func(name string) error {
			profile, err := t.store.AddProfile(name)
			if err == nil {
				t.switchProfile(profile.ID)
			}
			return err
		},
	})
}

func (t *Tab) askName(title, caption text.Key, then func()) {
	words := t.words()
	t.shell.Ask(shell.Prompt{
		Title: words.Text(title), Caption: words.Text(caption), Initial: t.nameOf(t.profile), Confirm: words.Text("common.save"),
		OnConfirm: func(name string) error {
			renamed, err := t.store.RenameProfile(t.profile, name)
			if err == nil {
				t.profile = renamed
				t.bar.refresh()
				then()
			}
			return err
		},
	})
}

func (t *Tab) askDeleteProfile() {
	words := t.words()
	question := words.With("trainer.delete_question", text.Args{"Name": t.nameOf(t.profile)})
	t.shell.Confirm(words.Text("trainer.delete_title"), question, words.Text("trainer.delete"), func() error {
		err := t.store.DeleteProfile(t.profile.ID)
		if err == nil {
			t.switchProfile(0)
		}
		return err
	})
}

// saveReport first asks an unnamed player for a name, or the coach would get twenty reports from "Player".
func (t *Tab) saveReport() {
	words := t.words()
	save := func() {
		name := words.With("trainer.report_file", text.Args{"Name": t.profile.Name, "Date": t.shell.Now().Format("2006-01-02")})
		t.shell.ChooseTarget(words.Text("trainer.report"), name+study.ReportExtension, func(path string) {
			if err := t.store.WriteReport(path, t.profile, t.shell.Now()); err != nil {
				t.shell.Fail(err)
				return
			}
			t.shell.Toast(words.Text("trainer.report_saved"))
		})
	}
	if isUnnamed(t.profile) {
		t.askName("trainer.report", "trainer.name_for_report", save)
	} else {
		save()
	}
}
