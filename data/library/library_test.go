package library_test

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"testing/fstest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"trebol/assets"
	"trebol/assets/text"
	"trebol/data/library"
	"trebol/engine/cards"
	"trebol/engine/rangefile"
	"trebol/engine/ranges"
)

func rangeText(id, title, hands string) string {
	return fmt.Sprintf("---\ntitle: %q\ncategory: \"RFI\"\nsituationId: %q\nbenchmark_time: 45\n---\n\n## Open raise\n\n**`%s`**\n", title, id, hands)
}

func write(tb testing.TB, folder, name, content string) string {
	tb.Helper()
	path := filepath.Join(folder, name)
	require.NoError(tb, os.MkdirAll(filepath.Dir(path), 0o755))
	require.NoError(tb, os.WriteFile(path, []byte(content), 0o600))
	return path
}

func read(t *testing.T, path string) string {
	t.Helper()
	content, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(content)
}

func loaded(t *testing.T, files map[string]string) *library.Library {
	t.Helper()
	lib := library.New(t.TempDir())
	for name, content := range files {
		write(t, lib.Folder(), name, content)
	}
	require.NoError(t, lib.Load(t.Context()))
	return lib
}

func find(t *testing.T, lib *library.Library, id ranges.SituationID) library.Entry {
	t.Helper()
	entry, found := lib.Find(id)
	require.True(t, found, id)
	return entry
}

func frequency(situation *ranges.Situation, hand string, action ranges.Action) float64 {
	class, err := cards.ParseClass(hand)
	if err != nil {
		panic(err)
	}
	return situation.Frequency(class, action).Fraction()
}

func labels(lib *library.Library) []string {
	var list []string
	for _, entry := range lib.Entries() {
		if entry.IsBroken() {
			entry.Label += "!"
		}
		list = append(list, entry.Label)
	}
	return list
}

func TestBrokenFilesAreFlaggedWithoutHidingTheRest(t *testing.T) {
	lib := loaded(t, map[string]string{
		"ten.md": rangeText("ten", "Push 10bb", "AA:1"), "deep/nine.MD": rangeText("nine", "Push 9bb", "AA:1"),
		"a copy of ten.md": rangeText("TEN", "Ácopy", "AA:1"), "bad.md": rangeText("bad", "Bad", "XX:1"), "empty.md": "",
		"huge.md": "", "README.md": "# My ranges", ".git/x.md": "", "notes.txt": "",
	})
	require.NoError(t, os.Truncate(filepath.Join(lib.Folder(), "huge.md"), 17<<20))
	require.NoError(t, lib.Load(t.Context()))

	require.Equal(t, []string{"empty.md!", "huge.md!", "Ácopy!", "Bad!", "Push 9bb", "Push 10bb"}, labels(lib))
	require.ErrorContains(t, lib.Entries()[1].Err, "over 16 MB")
	repeated := lib.Entries()[2].Problems[0]
	require.Equal(t, "repeated_id 4 ten.md", fmt.Sprint(repeated.Kind, " ", repeated.Line, " ", repeated.Detail))
	require.Equal(t, "Push 10bb", find(t, lib, "Ten").Label)
	require.Len(t, lib.Situations(), 2)

	require.NoError(t, os.Remove(find(t, lib, "ten").Path))
	require.NoError(t, lib.Load(t.Context()))
	require.False(t, find(t, lib, "ten").IsBroken(), "the copy is now the only one")
}

func TestEveryOrdinaryEncodingReadsAlike(t *testing.T) {
	plain := rangeText("a", "Apertura pequeña “SB”", "AA:1,AKs:0.5") + "\n## Notas\n\nAquí € más.\n"
	want := rangefile.Parse(plain).Situation
	for _, encoder := range []encoding.Encoding{
		unicode.UTF8, unicode.UTF8BOM, charmap.Windows1252,
		unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.UseBOM), unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM),
	} {
		for _, lineEnd := range []string{"\n", "\r\n", "\r"} {
			encoded, err := encoder.NewEncoder().String(strings.ReplaceAll(plain, "\n", lineEnd))
			require.NoError(t, err)
			entry := library.Read(write(t, t.TempDir(), "a.md", encoded))
			require.Empty(t, entry.Remarks())
			require.Equal(t, want, entry.Situation)
		}
	}
}

func TestSaveRewritesOnlyWhatNeedsIt(t *testing.T) {
	untidy := "\ufeff\n" + rangeText("a", "A", "KK:1.0,AA:1")
	lib := loaded(t, map[string]string{"a.md": untidy, "b.md": rangeText("b", "B", "aa: 80%")})
	for id, want := range map[ranges.SituationID]string{"a": untidy, "b": rangeText("b", "B", "AA:0.8")} {
		entry := find(t, lib, id)
		_, err := lib.Save(library.Edit{Path: entry.Path, Base: entry.File, File: entry.File})
		require.NoError(t, err)
		require.Equal(t, want, read(t, entry.Path))
		require.Empty(t, find(t, lib, id).Problems)
	}
}

func TestSaveRefusesWhatWouldLoseOrBreakSomething(t *testing.T) {
	lib := loaded(t, map[string]string{"a.md": rangeText("a", "A", "AA:1"), "b.md": rangeText("b", "B", "AA:1")})
	entry := find(t, lib, "a")
	save := func(text string) error {
		_, err := lib.Save(library.Edit{Path: entry.Path, Base: entry.File, File: rangefile.Parse(text)})
		return err
	}
	var invalid library.InvalidError
	require.ErrorAs(t, save(rangeText("a", "A", "AA:2")), &invalid)
	require.Equal(t, rangefile.Kind("bad_frequency"), invalid.Problem.Kind)
	require.ErrorAs(t, save(rangeText("B", "A", "AA:1")), &invalid)
	require.Equal(t, rangefile.RepeatedID, invalid.Problem.Kind)

	theirs := rangeText("a", "A", "KK:1")
	write(t, lib.Folder(), "a.md", theirs)
	require.Equal(t, library.ChangedOutsideError{Path: entry.Path}, save(rangeText("a", "A", "QQ:1")))
	require.Equal(t, theirs, read(t, entry.Path))
}

func TestNewFilesGetSafeNamesOfTheirOwn(t *testing.T) {
	lib := loaded(t, map[string]string{"taken.md": rangeText("other", "Other", "AA:1")})
	for id, want := range map[string]string{
		"taken": "taken_2.md", "../../up": "up.md", `C:\x`: "C_x.md", "CON": "range_CON.md", "readme": "range_readme.md", "...": "range_.md",
		strings.Repeat("ñ", 200): strings.Repeat("ñ", 80) + ".md",
	} {
		saved, err := lib.Save(library.Edit{File: rangefile.Parse(rangeText(id, "T", "AA:1"))})
		require.NoError(t, err)
		require.Equal(t, filepath.Join(lib.Folder(), want), saved[0].Path)
	}
	require.NoError(t, lib.Load(t.Context()))
	require.Len(t, lib.Situations(), 8)
}

func TestTrashAndRestore(t *testing.T) {
	lib := loaded(t, map[string]string{"deep/a.md": rangeText("a", "A", "AA:1")})
	path := find(t, lib, "a").Path
	_, err := lib.Trash(path)
	require.NoError(t, err)
	require.NoError(t, lib.Load(t.Context()))
	require.Empty(t, lib.Entries())

	write(t, lib.Folder(), "deep/a.md", rangeText("newer", "Newer", "KK:1"))
	require.NoError(t, lib.Load(t.Context()))
	trashed, err := lib.InTrash()
	require.NoError(t, err)
	_, err = lib.Restore(trashed...)
	require.NoError(t, err)
	require.Equal(t, []string{"A", "Newer"}, labels(lib))
	require.Equal(t, filepath.Join(filepath.Dir(path), "a_2.md"), find(t, lib, "a").Path)

	elsewhere := write(t, t.TempDir(), "x.md", "")
	_, err = lib.Trash(elsewhere)
	require.Error(t, err)
	require.FileExists(t, elsewhere)
}

func TestSeedOnlyFillsAFolderThatIsNotThere(t *testing.T) {
	starter := fstest.MapFS{"open/a.md": {Data: []byte(rangeText("a", "A", "AA:1"))}}
	lib := library.New(filepath.Join(t.TempDir(), "ranges"))
	require.NoError(t, lib.Seed(text.English, starter))
	require.NoError(t, lib.Load(t.Context()))
	require.NoError(t, os.Remove(find(t, lib, "a").Path))
	require.NoError(t, lib.Seed(text.English, starter))
	require.NoError(t, lib.Load(t.Context()))
	require.Empty(t, lib.Entries())
}

func TestSubscribersHearOfChangesOnly(t *testing.T) {
	lib, heard := loaded(t, map[string]string{"a.md": rangeText("a", "A", "AA:1")}), 0
	unsubscribe := lib.Subscribe(func() { heard++ })
	require.NoError(t, lib.Load(t.Context()))
	require.Error(t, lib.SetFolder(t.Context(), filepath.Join(t.TempDir(), "absent")))
	require.Zero(t, heard)
	require.Equal(t, []string{"A"}, labels(lib))

	require.NoError(t, lib.SetFolder(t.Context(), t.TempDir()))
	require.Equal(t, 1, heard)
	require.Empty(t, lib.Entries())
	unsubscribe()
	require.NoError(t, lib.SetFolder(t.Context(), t.TempDir()))
	require.Equal(t, 1, heard)
}

func TestWatchNoticesOutsideEditsWhileOthersWrite(t *testing.T) {
	lib := loaded(t, nil)
	ctx, stop := context.WithCancel(t.Context())
	var running sync.WaitGroup
	defer running.Wait()
	defer stop()
	running.Go(func() { lib.Watch(ctx) })
	running.Go(func() { assert.NoError(t, lib.Put(ctx, rangefile.Parse(rangeText("put", "Put", "AA:1")).Situation)) })

	for _, title := range []string{"First", "Later on"} {
		write(t, lib.Folder(), "new/a.md", rangeText("a", title, "AA:1"))
		require.Eventually(t, func() bool { return strings.Join(labels(lib), ",") == title+",Put" }, time.Minute, 10*time.Millisecond)
	}
}

func TestDrafts(t *testing.T) {
	folder := t.TempDir()
	drafts, kept := library.DraftsIn(folder), library.Draft{Name: "one", Path: "a.md", Base: "old", Text: "new\r\n"}
	require.NoError(t, drafts.Keep(kept))
	require.JSONEq(t, `{"path":"a.md","base":"old","text":"new\r\n"}`, read(t, filepath.Join(folder, "drafts", "one.json")))
	write(t, folder, "drafts/torn.json", "{")

	listed, err := drafts.List()
	require.ErrorContains(t, err, "torn.json")
	require.Equal(t, []library.Draft{kept}, listed)
	require.NoError(t, drafts.Drop("one"))
	require.NoError(t, drafts.Drop("one"))
	listed, _ = drafts.List()
	require.Empty(t, listed)
}

// BenchmarkLoad3500Files loads files of four sections and sixty hands not in range, larger than most real ones.
func BenchmarkLoad3500Files(b *testing.B) {
	situation := rangefile.Parse(rangeText("a", "A", "AA:1")).Situation
	for _, action := range []ranges.Action{ranges.Call, ranges.AllIn, ranges.Marginal} {
		situation.Sections = append(situation.Sections, ranges.Section{Play: ranges.Play{Action: action}})
	}
	for class := range cards.Class(60) {
		situation.Paint(class, int(class)%4, 3700)
		situation.Paint(class, int(class+1)%4, 2100)
		situation.Exclude(class + 100)
	}
	situation.Position, situation.Line = "BTN", "CO raise 2.2, BTN call, SB raise 13.5"
	folder := b.TempDir()
	for i := range 3500 {
		situation.ID, situation.Title = ranges.SituationID(fmt.Sprint("spot_", i)), fmt.Sprint("The button after an open, a call and a squeeze, number ", i)
		write(b, folder, fmt.Sprint(i, ".md"), rangefile.New(situation).Text)
	}
	b.ReportAllocs()
	for b.Loop() {
		lib := library.New(folder)
		require.NoError(b, lib.Load(b.Context()))
		require.Len(b, lib.Situations(), 3500)
	}
}

func TestEmptyingTheTrashLeavesWhatOthersKeepThere(t *testing.T) {
	lib := loaded(t, map[string]string{"deep/a.md": rangeText("a", "A", "AA:1"), "b.md": rangeText("b", "B", "AA:1")})
	require.NoError(t, lib.EmptyTrash())
	trashed, err := lib.Trash(find(t, lib, "a").Path)
	require.NoError(t, err)
	foreign := write(t, lib.Folder(), ".trash/diary.md", "Another editor's")

	require.NoError(t, lib.EmptyTrash())
	require.NoFileExists(t, trashed[0].Path)
	require.FileExists(t, foreign)
	require.FileExists(t, find(t, lib, "b").Path)
}

func TestTheSpanishStarterDiffersInAllItsNotesAndInNoHand(t *testing.T) {
	seeded := func(language text.Language) *library.Library {
		lib := library.New(filepath.Join(t.TempDir(), "ranges"))
		require.NoError(t, lib.Seed(language, assets.Starter()))
		require.NoError(t, lib.Load(t.Context()))
		require.NoFileExists(t, filepath.Join(lib.Folder(), "es.json"))
		return lib
	}
	english, spanish := seeded(text.English), seeded(text.Spanish)
	require.NotEmpty(t, english.Situations())
	for _, original := range english.Situations() {
		translated, _ := spanish.Find(original.ID)
		require.Empty(t, translated.Problems)
		require.Equal(t, original.Sections, translated.Situation.Sections)
		for paragraph := range strings.SplitSeq(original.Notes, "\n\n") {
			require.NotContains(t, translated.Situation.Notes, paragraph)
		}
	}
}

func TestCategoriesThatSortAlikeAreNotInterleaved(t *testing.T) {
	in := func(category, id string) string {
		return strings.Replace(rangeText(id, id, "AA:1"), "RFI", category, 1)
	}
	lib := loaded(t, map[string]string{"a.md": in("Week 1", "A"), "b.md": in("Week 01", "B"), "c.md": in("Week 1", "C")})
	require.Equal(t, []string{"B", "A", "C"}, labels(lib))
}
