package library

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"trebol/data/internal/files"
	"trebol/engine/rangefile"
	"trebol/engine/ranges"
)

// Edit is a file to be saved.
type Edit struct {
	// Path is empty for a new situation, which is named after its id.
	Path string
	// Base is the file as it was when the edit began. Anything else found at Path is not overwritten.
	Base *rangefile.File
	File *rangefile.File
}

// Save writes the edits in the strict form and returns their entries. It stops at the first that it
// must refuse, with an InvalidError or a ChangedOutsideError, and returns the entries before it.
func (l *Library) Save(edits ...Edit) (saved []Entry, err error) {
	err = l.write(func(w *writer) error {
		for _, edit := range edits {
			entry, err := w.save(edit)
			if err != nil {
				return err
			}
			saved = append(saved, entry)
		}
		return nil
	})
	return saved, err
}

// writer changes files, and keeps track of them so that the entries are sorted and published only once.
type writer struct {
	before  *snapshot
	written map[string]Entry
	removed map[string]bool
}

func (l *Library) write(work func(*writer) error) error {
	return l.change(func() error {
		w := &writer{before: l.current(), written: map[string]Entry{}, removed: map[string]bool{}}
		err := work(w)
		if len(w.written)+len(w.removed) == 0 {
			return err
		}
		entries := slices.DeleteFunc(slices.Clone(w.before.entries), func(entry Entry) bool {
			return w.removed[entry.Path] || w.written[entry.Path].File != nil
		})
		for path, entry := range w.written {
			if w.before.holds(path) {
				entries = append(entries, entry)
			}
		}
		l.publish(newSnapshot(w.before.folder, w.before.folders, entries))
		return err
	})
}

// holds reports whether a path lies under the folder.
func (s *snapshot) holds(path string) bool {
	relative, err := filepath.Rel(s.folder, path)
	return err == nil && filepath.IsLocal(relative)
}

func (w *writer) save(edit Edit) (Entry, error) {
	file := edit.File
	unchanged := edit.Base != nil && edit.Base.Text == file.Text && len(file.Problems) == 0
	if file.Problems.Errors() == 0 && !unchanged {
		file = file.With(file.Situation)
	}
	if err := w.check(edit.Path, file); err != nil {
		return Entry{}, err
	}
	path := edit.Path
	if path == "" {
		path = w.freePath(file.Situation.ID)
	}
	switch onDisk := Read(path); {
	case errors.Is(onDisk.Err, fs.ErrNotExist):
	case onDisk.Err != nil:
		return Entry{}, onDisk.Err
	case edit.Base == nil || onDisk.File.Text != edit.Base.Text:
		w.written[path] = onDisk // the library had not noticed yet
		return Entry{}, ChangedOutsideError{Path: path}
	case unchanged:
		return onDisk, nil
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return Entry{}, err
	}
	if err := files.WriteAtomic(path, file.Bytes()); err != nil {
		return Entry{}, err
	}
	w.written[path] = Read(path)
	return w.written[path], w.written[path].Err
}

// check refuses a file with errors, or with the id of another file in the library.
func (w *writer) check(path string, file *rangefile.File) error {
	problems := file.Problems
	if owner := w.ownerOf(file.Situation.ID); owner != "" && owner != path && (path == "" || w.before.holds(path)) {
		problems = slices.Concat(problems, rangefile.Problems{file.RepeatedID(filepath.Base(owner))})
	}
	if first := slices.IndexFunc(problems, rangefile.Problem.IsError); first >= 0 {
		return InvalidError{Title: file.Situation.Title, Problem: problems[first]}
	}
	return nil
}

// ownerOf returns the path of the file that has an id, counting what has just been written.
func (w *writer) ownerOf(id ranges.SituationID) string {
	for path, entry := range w.written {
		if strings.EqualFold(string(entry.Situation.ID), string(id)) {
			return path
		}
	}
	if entry, found := w.before.lookUp(w.before.byID, idKey(id)); found && w.written[entry.Path].File == nil && !w.removed[entry.Path] {
		return entry.Path
	}
	return ""
}

func (w *writer) freePath(id ranges.SituationID) string {
	return freePath(filepath.Join(w.before.folder, FileName(id)+extension))
}

// freePath numbers a path until nothing has it.
func freePath(path string) string {
	suffix := filepath.Ext(path)
	stem := strings.TrimSuffix(path, suffix)
	for number := 2; ; number++ {
		if _, err := os.Lstat(path); err != nil {
			return path
		}
		path = stem + "_" + strconv.Itoa(number) + suffix
	}
}

var (
	unsafeInName = regexp.MustCompile(`[^\p{L}\p{N}_+-]+`)
	reservedName = regexp.MustCompile(`(?i)^(|con|prn|aux|nul|com\d|lpt\d|readme|license|changelog|leeme)$`)
)

// FileName returns a name, without extension, that is safe on every system whatever the id holds.
func FileName(id ranges.SituationID) string {
	const longest = 160 // bytes
	name := strings.Trim(unsafeInName.ReplaceAllString(string(id), "_"), "_-")
	name = strings.ToValidUTF8(name[:min(len(name), longest)], "")
	if reservedName.MatchString(name) {
		return "range_" + name
	}
	return name
}
