package text

import (
	"go/ast"
	goparser "go/parser"
	"go/token"
	"io/fs"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func byKey(t *testing.T, language Language) map[string]*i18n.Message {
	t.Helper()
	all, err := messages(language)
	require.NoError(t, err)
	indexed := map[string]*i18n.Message{}
	for _, message := range all {
		indexed[message.ID] = message
	}
	return indexed
}

var (
	templateAction = regexp.MustCompile(`\{\{.*?\}\}`)
	templateField  = regexp.MustCompile(`\.[A-Z]\w*`)
)

func placeholders(wording string) []string {
	fields := templateField.FindAllString(strings.Join(templateAction.FindAllString(wording, -1), " "), -1)
	slices.Sort(fields)
	return slices.Compact(fields)
}

func TestBothLanguagesHoldTheSameMessages(t *testing.T) {
	inEnglish, inSpanish := byKey(t, English), byKey(t, Spanish)
	for key := range inSpanish {
		assert.NotNil(t, inEnglish[key], "%s is missing in English", key)
	}
	for key, original := range inEnglish {
		translated := inSpanish[key]
		if !assert.NotNil(t, translated, "%s is missing in Spanish", key) {
			continue
		}
		assert.Equal(t, placeholders(original.Other), placeholders(translated.Other), "placeholders of %s", key)
		assert.Equal(t, original.One == "", translated.One == "", "plural forms of %s", key)
		for _, source := range []string{original.One, original.Other, translated.One, translated.Other} {
			_, err := parser{}.Parse(source, "", "")
			assert.NoError(t, err, key)
		}
	}
}

// literalsInProgram returns the string literals of all the Go files that are not tests.
func literalsInProgram(t *testing.T) map[string]bool {
	t.Helper()
	literals := map[string]bool{}
	require.NoError(t, filepath.WalkDir("../..", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := goparser.ParseFile(token.NewFileSet(), path, nil, goparser.SkipObjectResolution)
		if err != nil {
			return err
		}
		for node := range ast.Preorder(file) {
			if literal, ok := node.(*ast.BasicLit); ok && literal.Kind == token.STRING {
				value, _ := strconv.Unquote(literal.Value)
				literals[value] = true
			}
		}
		return nil
	}))
	return literals
}

var (
	keyShape = regexp.MustCompile(`^([a-z_]+)\.[a-z0-9_]*$`)
	fileName = regexp.MustCompile(`\.(json|db|md|csv|xlsx|png|pdf|zip|txt|svg|sql|go|toml|log)$`)
)

func TestProgramAndCatalogueAgree(t *testing.T) {
	keys := slices.Sorted(maps.Keys(byKey(t, English)))
	areas, used := map[string]bool{}, map[string]bool{}
	for _, key := range keys {
		areas[keyShape.ReplaceAllString(key, "$1")] = true
	}
	for literal := range literalsInProgram(t) {
		if parts := keyShape.FindStringSubmatch(literal); parts == nil || !areas[parts[1]] {
			continue
		}
		// A key that is built at run time starts with a literal that ends in a dot or an underscore.
		isPrefix, found := strings.HasSuffix(literal, ".") || strings.HasSuffix(literal, "_"), false
		for _, key := range keys {
			if key == literal || isPrefix && strings.HasPrefix(key, literal) {
				used[key], found = true, true
			}
		}
		assert.True(t, found || fileName.MatchString(literal), "%s is not in the catalogue", literal)
	}
	for _, key := range keys {
		assert.True(t, used[key], "%s is never used", key)
	}
}
