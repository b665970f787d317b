package text

import (
	"embed"
	"fmt"
	"io/fs"
	"path"
	"strings"

	"github.com/BurntSushi/toml"
	"github.com/nicksnyder/go-i18n/v2/i18n"
)

//go:embed catalogue
var catalogue embed.FS

// wording is a catalogue entry: a string, or a table with the plural forms one and other.
type wording struct{ one, other string }

func (w *wording) UnmarshalTOML(value any) error {
	switch value := value.(type) {
	case string:
		w.other = value
	case map[string]any:
		w.one, _ = value["one"].(string)
		w.other, _ = value["other"].(string)
	}
	if w.other == "" {
		return fmt.Errorf("%v is neither text nor plural forms", value)
	}
	return nil
}

// messages reads a language's files. A message's id is its file's name, a dot and its own name.
func messages(language Language) ([]*i18n.Message, error) {
	files, err := fs.Glob(catalogue, path.Join("catalogue", string(language), "*.toml"))
	if err != nil {
		return nil, err
	}
	var all []*i18n.Message
	for _, file := range files {
		var entries map[string]wording
		if _, err := toml.DecodeFS(catalogue, file, &entries); err != nil {
			return nil, fmt.Errorf("%s: %w", file, err)
		}
		area := strings.TrimSuffix(path.Base(file), ".toml")
		for name, entry := range entries {
			all = append(all, &i18n.Message{ID: area + "." + name, One: entry.one, Other: entry.other})
		}
	}
	return all, nil
}
