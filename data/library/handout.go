package library

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"io"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"trebol/data/internal/files"
	"trebol/engine/rangefile"
)

// Limits on what a hand-out may unpack to.
const (
	mostZippedFiles = 20_000
	mostZippedBytes = 128 << 20
)

// WriteHandout writes range files into one zip, which ReadBatch reads.
func WriteHandout(target string, set []*rangefile.File) error {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	taken := map[string]bool{}
	for _, file := range set {
		if first := slices.IndexFunc(file.Problems, rangefile.Problem.IsError); first >= 0 {
			return InvalidError{Title: file.Situation.Title, Problem: file.Problems[first]}
		}
		name := FileName(file.Situation.ID)
		for number := 2; taken[strings.ToLower(name)]; number++ {
			name = FileName(file.Situation.ID) + "_" + strconv.Itoa(number)
		}
		taken[strings.ToLower(name)] = true
		member, err := archive.CreateHeader(&zip.FileHeader{Name: name + extension, Method: zip.Deflate, Modified: time.Now()})
		if err == nil {
			_, err = member.Write(file.With(file.Situation).Bytes())
		}
		if err != nil {
			return err
		}
	}
	if err := archive.Close(); err != nil {
		return err
	}
	return files.WriteAtomic(target, packed.Bytes())
}

// readHandout reads a zip's range files into memory. The names inside it only label remarks: files are
// saved under their ids, so no name can lead outside the library.
func readHandout(ctx context.Context, source string) ([]Entry, error) {
	archive, err := zip.OpenReader(source)
	if _, isFileError := errors.AsType[*fs.PathError](err); isFileError {
		return nil, err
	} else if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return nil, ImportError{Refusal: NotAZip, Name: source}
	}
	defer archive.Close()

	var entries []Entry
	var unpacked uint64
	for _, member := range archive.File {
		name := strings.ReplaceAll(member.Name, `\`, "/")
		if isHidden(path.Base(name)) || strings.Contains("/"+name, "/"+trashFolder+"/") || !isRangeFile(path.Base(name)) || !member.Mode().IsRegular() {
			continue
		}
		// The zip reader fails on a member that is longer than it says, so these sizes can be trusted.
		unpacked += min(member.UncompressedSize64, mostZippedBytes+1)
		if unpacked > mostZippedBytes || len(entries) == mostZippedFiles {
			return nil, ImportError{Refusal: ZipTooLarge, Name: source}
		}
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		entries = append(entries, readMember(filepath.Base(source)+"/"+name, member))
	}
	return entries, nil
}

func readMember(name string, member *zip.File) Entry {
	content, err := unpack(name, member)
	entry := entryFor(name, rangefile.Parse(files.DecodeText(content)))
	entry.Err = err
	return entry
}

func unpack(name string, member *zip.File) ([]byte, error) {
	if member.UncompressedSize64 > largestFile<<20 {
		return nil, files.TooLargeError{Path: name, Megabytes: largestFile}
	}
	reader, err := member.Open()
	if err != nil {
		return nil, ImportError{Refusal: NotAZip, Name: name}
	}
	defer reader.Close()
	content, err := io.ReadAll(reader)
	if err != nil {
		return nil, ImportError{Refusal: NotAZip, Name: name}
	}
	return content, nil
}
