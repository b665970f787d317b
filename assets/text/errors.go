package text

import (
	"errors"
	"io/fs"
	"os"
	"strings"
	"syscall"
)

// Error words an error: the outermost Message in its chain, or else the system's complaint about a
// file. Joined errors take a line each. An error the catalogue does not know keeps its own words.
func (t Translator) Error(err error) string {
	for cause := err; cause != nil; cause = errors.Unwrap(cause) {
		if worded, ok := t.wordCause(cause); ok {
			return worded
		}
	}
	return err.Error()
}

func (t Translator) wordCause(cause error) (string, bool) {
	switch cause := cause.(type) { //nolint:errorlint // Error walks the chain itself, to find the outermost wording.
	case Message:
		return t.Say(cause), true
	case *fs.PathError:
		return t.fileError(cause.Path, cause.Err), true
	case *os.LinkError:
		return t.fileError(cause.New, cause.Err), true
	case interface{ Unwrap() []error }:
		var lines []string
		for _, part := range cause.Unwrap() {
			lines = append(lines, t.Error(part))
		}
		return strings.Join(lines, "\n"), true
	default:
		return "", false
	}
}

func (t Translator) fileError(path string, cause error) string {
	key := Key("files.failed")
	switch {
	case errors.Is(cause, fs.ErrNotExist):
		key = "files.missing"
	case errors.Is(cause, fs.ErrPermission), errors.Is(cause, syscall.EROFS):
		key = "files.forbidden"
	case errors.Is(cause, syscall.ENOSPC):
		key = "files.disk_full"
	case errors.Is(cause, syscall.EISDIR):
		key = "files.is_folder"
	case errors.Is(cause, syscall.ENOTDIR):
		key = "files.not_folder"
	}
	return t.With(key, Args{"Path": path, "Cause": t.Error(cause)})
}
