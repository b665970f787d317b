package editor

import (
	"errors"

	"trebol/data/library"
	"trebol/engine/rangefile"
)

// keepDrafts brings every draft on disk up to date.
func (w *workspace) keepDrafts() error {
	var failures error
	for _, open := range w.documents {
		failures = errors.Join(failures, w.keepDraft(open))
	}
	return failures
}

func (w *workspace) keepDraft(open *document) error {
	var wanted *rangefile.File
	var err error
	switch {
	case open.isDirty() && open.drafted != open.file:
		draft := library.Draft{Name: open.draftName, Path: open.path, Text: string(open.file.Bytes())}
		if open.saved != nil {
			draft.Base = string(open.saved.Bytes())
		}
		wanted, err = open.file, w.drafts.Keep(draft)
	case !open.isDirty() && open.drafted != nil:
		err = w.drafts.Drop(open.draftName)
	default:
		return nil
	}
	if err == nil {
		open.drafted = wanted
	}
	return err
}

// recoverDrafts opens the unsaved work of an earlier run.
func (w *workspace) recoverDrafts() error {
	drafts, err := w.drafts.List()
	for _, draft := range drafts {
		recovered := newDocument("", nil, rangefile.Parse(draft.Text))
		if draft.Path != "" && w.at(draft.Path) == nil {
			recovered.path, recovered.saved = draft.Path, rangefile.Parse(draft.Base)
			if onDisk := library.Read(draft.Path); onDisk.Err == nil {
				recovered.notice(onDisk.File)
			}
		}
		recovered.draftName, recovered.drafted = draft.Name, recovered.file
		if recovered.isDirty() {
			w.show(recovered)
		} else {
			err = errors.Join(err, w.drafts.Drop(draft.Name))
		}
	}
	return err
}
