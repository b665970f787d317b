package editor

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"trebol/assets/text"
	"trebol/engine/rangefile"
	"trebol/engine/ranges"
	"trebol/widgets"
)

// detail is one field of the form.
type detail struct {
	entry *widgets.Entry
	field *widgets.Field
	read  func(*ranges.Situation) string
	// check returns what is wrong with the field, or nothing.
	check func(*document, rangefile.Problems) (string, widgets.Tone)
}

// detailsForm edits the frontmatter.
type detailsForm struct {
	tab       *Tab
	content   *fyne.Container
	details   []*detail
	title     *detail
	titleRows int
}

func newDetailsForm(t *Tab) *detailsForm {
	f := &detailsForm{tab: t}
	f.title = f.add("editor.field_title", "", func(s *ranges.Situation) string { return s.Title }, f.setTitle)
	category := f.add("editor.field_category", "RFI",
		func(s *ranges.Situation) string { return s.Category }, func(s *ranges.Situation, typed string) { s.Category = typed })
	position := f.add("editor.field_position", "BTN",
		func(s *ranges.Situation) string { return s.Position }, func(s *ranges.Situation, typed string) { s.Position = typed })
	id := f.add("editor.field_id", "",
		func(s *ranges.Situation) string { return string(s.ID) }, func(s *ranges.Situation, typed string) { s.ID = ranges.SituationID(typed) })
	benchmark := f.add("editor.field_benchmark", "45", readBenchmark, func(s *ranges.Situation, typed string) { s.BenchmarkTime = parseSeconds(typed) })
	tags := f.add("editor.field_tags", "6-max, cash",
		func(s *ranges.Situation) string { return strings.Join(s.Tags, ", ") }, func(s *ranges.Situation, typed string) { s.Tags = parseTags(typed) })
	line := f.add("editor.field_line", "CO raise 2.2, BTN call",
		func(s *ranges.Situation) string { return s.Line }, func(s *ranges.Situation, typed string) { s.Line = typed })

	f.wrapTitle()
	t.offerCategories(category.entry)
	f.title.check, category.check = f.required(f.title, "editor.required"), f.required(category, "editor.required")
	benchmark.check, id.check, line.check = f.required(benchmark, "editor.bad_seconds"), f.checkID, f.checkLine
	pair := func(wide, narrow *detail) fyne.CanvasObject {
		return container.New(sideBySide{share: 0.36, least: 104, most: 160, atEnd: true}, wide.field, narrow.field)
	}
	f.content = widgets.Lines(6, f.title.field, pair(category, position), pair(id, benchmark), tags.field, line.field)
	return f
}

func (f *detailsForm) add(caption text.Key, example string, read func(*ranges.Situation) string, write func(*ranges.Situation, string)) *detail {
	t := f.tab
	if example != "" {
		example = t.shell.Text.With("editor.example", text.Args{"Text": example})
	}
	added := &detail{entry: widgets.NewEntry(example), read: read}
	added.field = widgets.NewField(t.say(caption), added.entry)
	added.entry.OnSubmitted = func(string) { t.focusGrid() }
	t.view.bind(added.entry, func(typed string) {
		t.change(run(caption), func(situation *ranges.Situation) { write(situation, typed) })
	})
	f.details = append(f.details, added)
	return added
}

// wrapTitle lets a long title be read whole, as such titles differ only near their ends. It stays one line of text.
func (f *detailsForm) wrapTitle() {
	entry := f.title.entry
	entry.MultiLine, entry.Wrapping = true, fyne.TextWrapWord
	entry.OnKey = widgets.OnEnter(f.tab.focusGrid)
}

func (f *detailsForm) fitTitle() {
	const narrowest, mostRows = 300, 4
	const filled = 0.88 // of a row, once margins and whole words have had their share
	entry := f.title.entry
	needed := fyne.MeasureText(entry.Text, widgets.BodySize, fyne.TextStyle{}).Width / (filled * max(entry.Size().Width, narrowest))
	if rows := min(int(needed)+1, mostRows); rows != f.titleRows {
		f.titleRows = rows
		entry.SetMinRowsVisible(rows)
	}
}

// setTitle lets the id follow the title until the situation is saved or given an id by hand.
func (f *detailsForm) setTitle(situation *ranges.Situation, title string) {
	work := f.tab.work
	number, fromTitle := strings.CutPrefix(string(situation.ID), string(rangefile.IDFor(situation.Title)))
	if work.current.path == "" && fromTitle && strings.Trim(number, "_0123456789") == "" {
		situation.ID = work.freeID(title, work.current)
	}
	situation.Title = strings.ReplaceAll(title, "\n", " ")
}

func readBenchmark(situation *ranges.Situation) string {
	if situation.BenchmarkTime == 0 {
		return ""
	}
	return strconv.FormatFloat(float64(situation.BenchmarkTime.Milliseconds())/1000, 'f', -1, 64)
}

// parseSeconds returns 0 for anything but a positive number.
func parseSeconds(typed string) time.Duration {
	seconds, valid := parseNumber(typed, "s")
	if !valid {
		return 0
	}
	return time.Duration(seconds * float64(time.Second)).Round(time.Millisecond)
}

func parseTags(typed string) []string {
	var tags []string
	for tag := range strings.SplitSeq(typed, ",") {
		if tag = strings.TrimSpace(tag); tag != "" && !slices.Contains(tags, tag) {
			tags = append(tags, tag)
		}
	}
	return tags
}

func (f *detailsForm) required(of *detail, message text.Key) func(*document, rangefile.Problems) (string, widgets.Tone) {
	return func(current *document, _ rangefile.Problems) (string, widgets.Tone) {
		if strings.TrimSpace(of.read(current.situation)) == "" {
			return f.tab.say(message), widgets.Danger
		}
		return "", widgets.Plain
	}
}

func (f *detailsForm) checkID(current *document, problems rangefile.Problems) (string, widgets.Tone) {
	id := current.file.Situation.ID
	switch {
	case id == "":
		return f.tab.say("editor.required"), widgets.Danger
	case slices.ContainsFunc(problems, func(problem rangefile.Problem) bool { return problem.Kind == rangefile.RepeatedID }):
		return f.tab.say("editor.id_taken"), widgets.Danger
	case current.saved != nil && current.saved.Situation.ID != "" && !strings.EqualFold(string(id), string(current.saved.Situation.ID)):
		return f.tab.say("editor.id_changed"), widgets.Warning
	default:
		return "", widgets.Plain
	}
}

func (f *detailsForm) checkLine(current *document, _ rangefile.Problems) (string, widgets.Tone) {
	if _, err := ranges.ParseLine(current.situation.Line); err != nil {
		return f.tab.shell.Text.Error(err), widgets.Warning
	}
	return "", widgets.Plain
}

func (f *detailsForm) refresh(current *document, problems rangefile.Problems) {
	for _, each := range f.details {
		f.tab.view.fill(each.entry, each.read(current.situation))
		widgets.SetEnabled(each.entry, current.isPaintable())
		if each.check != nil {
			each.field.SetMessage(each.check(current, problems))
		}
	}
	f.fitTitle()
	layOutAgain(f.content)
}

// isBesideAField reports whether the form shows a problem itself.
func isBesideAField(problem rangefile.Problem) bool {
	return slices.Contains([]rangefile.Kind{rangefile.MissingKey, rangefile.RepeatedID, rangefile.UnreadableLine}, problem.Kind)
}
