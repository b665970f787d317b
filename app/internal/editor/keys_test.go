package editor

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"github.com/stretchr/testify/require"
)

func TestTheTreeWorksFromTheKeyboard(t *testing.T) {
	d := newDesk(t, starterFiles)
	d.command("Go to the library's list")
	d.key(fyne.KeyLeft)
	require.Equal(t, []string{"RFI:", "Squeeze:"}, d.listed())
	d.key(fyne.KeyDown, fyne.KeyRight, fyne.KeyDown)
	require.Equal(t, "SB única 9bb", d.tab.work.current.label())
	require.True(t, d.row("SB única 9bb").look.focused)

	d.key(fyne.KeyHome, fyne.KeyF2)
	d.Enter("Opens")
	require.Contains(t, d.onDisk("co.md"), `category: "Opens"`)

	d.key(fyne.KeyHome)
	d.Window.Canvas().Focused().TypedRune(' ')
	d.says("2 ticked")
	d.key(fyne.KeyDelete)
	require.Len(t, d.tab.Library.Entries(), 1)
	d.tab.Undo()
	require.Len(t, d.tab.Library.Entries(), 3)
}

func TestPagingReachesASituationThatWasNeverSaved(t *testing.T) {
	d := newDesk(t, starterFiles)
	d.Tap("New")
	d.tab.TypedKey(fyne.KeyPageDown)
	require.Equal(t, "BTN open", d.tab.work.current.label())
	d.tab.TypedKey(fyne.KeyPageUp)
	require.Equal(t, "New situation", d.tab.work.current.label())
}

func TestShiftAndTheArrowsPaintOneStroke(t *testing.T) {
	d := newDesk(t, starterFiles)
	grid, shift := d.tab.view.easel.grid, &fyne.KeyEvent{Name: desktop.KeyShiftLeft}
	d.tab.TypedRune('2')
	d.tab.focusGrid()
	d.key(fyne.KeyDown)
	grid.KeyDown(shift)
	d.key(fyne.KeyRight, fyne.KeyRight)
	grid.KeyUp(shift)
	d.key(fyne.KeyRight)
	require.Equal(t, []string{"CALL 1", "CALL 1", "CALL 1", "FOLD 1"}, []string{d.mix("AKo"), d.mix("KK"), d.mix("KQs"), d.mix("KJs")})
	d.tab.Undo()
	require.False(t, d.tab.work.current.isDirty())
}

func TestTheTopShareAndTheMixHaveKeys(t *testing.T) {
	d := newDesk(t, starterFiles)
	d.tab.TypedRune('t')
	d.Enter("1")
	require.Equal(t, []string{"RAISE 1", "FOLD 1"}, []string{d.mix("KK"), d.mix("AKs")})
	d.tab.TypedRune('m')
	d.tab.TypedRune('m')
	d.Enter("30")
	d.key(fyne.KeySpace)
	require.Equal(t, "RAISE 0.3 CALL 0.5 FOLD 0.2", d.mix("AA"))
}

func TestASectionIsNotAddedTwice(t *testing.T) {
	d := newDesk(t, starterFiles)
	d.tab.TypedRune('a')
	d.Enter("2,5")
	d.says("There is already a section for “Raise 2.5bb”.")
}

func TestF8VisitsTheProblemsInTurn(t *testing.T) {
	d := newDesk(t, map[string]string{"a.md": rangeText("A", "RFI", "AAs:1,KK:1,ZZ:1")})
	for _, want := range []string{"AAs:1", "ZZ:1", "AAs:1"} {
		d.tab.TypedKey(fyne.KeyF8)
		require.Equal(t, want, d.tab.view.side.markdown.entry.SelectedText())
	}
}
