package editor

import (
	"context"
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"trebol/app/internal/shell"
	"trebol/assets/text"
	"trebol/data/library"
	"trebol/engine/rangefile"
)

var (
	markdownExtensions = []string{".md", ".markdown"}
	importedExtensions = append([]string{".zip", ".txt", ".rng"}, markdownExtensions...)
)

// Accepts implements shell.FileOpener.
func (t *Tab) Accepts(path string) bool {
	return shell.HasExtension(path, importedExtensions...) || shell.IsFolder(path)
}

// OpenFiles implements shell.FileOpener. One range file is opened where it is; anything else is imported.
func (t *Tab) OpenFiles(paths []string) {
	if len(paths) > 1 || !shell.HasExtension(paths[0], markdownExtensions...) {
		t.importPaths(paths)
		return
	}
	work := func(context.Context, func(float64)) (library.Entry, error) {
		path, err := filepath.Abs(paths[0])
		entry := library.Read(path)
		return entry, errors.Join(err, entry.Err)
	}
	shell.StartWaiting(t.shell, t.say("editor.loading"), work, func(entry library.Entry) {
		if entry.File.IsCollection() {
			t.importPaths(paths)
		} else {
			t.openFirst([]library.Entry{entry})
		}
	})
}

func (t *Tab) chooseFileToOpen() {
	t.shell.ChooseFile(t.say("common.open"), markdownExtensions, func(path string) { t.OpenFiles([]string{path}) })
}

func (t *Tab) chooseFileToImport() {
	t.shell.ChooseFile(t.say("editor.import_file_title"), importedExtensions, func(path string) { t.importPaths([]string{path}) })
}

func (t *Tab) chooseFolderToImport() {
	t.shell.ChooseFolder(t.say("editor.import_folder_title"), func(path string) { t.importPaths([]string{path}) })
}

// importCurrent imports the file that is open, with its edits.
func (t *Tab) importCurrent() {
	if current := t.work.current; !current.isDirty() || t.saveCurrent() {
		t.importPaths([]string{current.path})
	}
}

// source is what some dropped or chosen paths turned out to be: one of a plan, a solver's files or a range's text.
type source struct {
	plan   *library.Plan
	solver *library.SolverFolder
	text   string
}

func (t *Tab) importPaths(paths []string) {
	work := func(ctx context.Context, _ func(float64)) (source, error) { return readSource(ctx, t.Library, paths) }
	shell.StartWaiting(t.shell, t.say("editor.loading"), work, func(read source) {
		title := t.shell.Text.With("editor.import_title", text.Args{"Name": filepath.Base(paths[0])})
		if len(paths) > 1 {
			title = t.shell.Text.Count("editor.import_files", len(paths))
		}
		switch {
		case read.plan != nil:
			t.showImport(title, nil).setPlan(read.plan)
		case read.solver != nil:
			t.showSolverImport(title, read.solver)
		default:
			name := filepath.Base(paths[0])
			t.showPaste(title, read.text, strings.TrimSuffix(name, filepath.Ext(name)))
		}
	})
}

func readSource(ctx context.Context, into *library.Library, paths []string) (source, error) {
	allSolverFiles := !slices.ContainsFunc(paths, func(path string) bool { return !library.IsSolverFile(path) })
	if allSolverFiles && len(paths) == 1 {
		content, err := library.ReadText(paths[0])
		if isMarkdown := strings.Contains(content, "**`") || rangefile.Parse(content).Situation.Title != ""; err != nil || !isMarkdown {
			return source{text: content}, err
		}
	} else if allSolverFiles {
		solver, err := library.ReadSolverFiles(ctx, paths[0], paths[1:]...)
		return source{solver: solver}, err
	}
	batch, err := library.ReadBatch(ctx, paths...)
	if (err != nil || batch.IsEmpty()) && shell.IsFolder(paths[0]) { // a solver's folder may hold a page of notes too
		if solver, err := library.ReadSolverFolder(ctx, paths[0]); err == nil {
			return source{solver: solver}, nil
		}
	}
	if err == nil && !into.IsLoaded() {
		err = into.Load(ctx) // a file named on the command line can get here first
	}
	if err != nil {
		return source{}, err
	}
	return source{plan: into.Preview(batch)}, nil
}
