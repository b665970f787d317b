package rangefile_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"trebol/assets/sample"
	"trebol/engine/rangefile"
)

func FuzzParse(f *testing.F) {
	f.Add(call("AA:1,AKs:0.5") + "## 3bet to 9bb\n`KK: 80%, 22+`\n## Fold\n" + block("72o:1") + "## Notes\n```\n" + block("AA:1") + "```\n")
	f.Add(strings.Replace(header, "45", "45 # s\ntags: &t [a]\nx: *t\nnot_in_range: 72o\nev: {CALL: {AA: 1}}", 1) + "Call\n---\n- **`AA:0,5\n<!-- a -->")
	f.Add(smallCollection)
	f.Add(strings.Replace(call("AA:0.1234,76s-54s:1"), "45\n", "45\nnot_in_range: [\"72o\", \"32s\"]\n", 1))
	f.Add(header + "## Shove\nKK:0.2**`QQ:0.1`**\nKK:0.2")
	f.Add(header + "## Shove\n<!--\n## -->\nAA:0.3")
	f.Fuzz(func(t *testing.T, text string) { requireSoundReading(t, text) })
}

// TestAnyJumbleOfTheFormatsMarks reaches the corners of the grammar sooner than random bytes do.
func TestAnyJumbleOfTheFormatsMarks(t *testing.T) {
	inBody := rapid.SampledFrom([]string{
		"\n", "\n", "\n\n", " ", "#", "\n## ", "\n### ", "\n#### ", "Call", "3bet", " vs ", "Fold", "Notes", "marginal", "all in", " 2bb", "text", "[id]",
		"**`", "`**", "`", "*", "```", "~~~", "<!--", "-->", "---", "- ", "> ", "AA:0.3", "KK:0.2", "22+", ",", ":", "%", "\u00a0", "\r",
		"\n## Call\n", block("QQ:0.1"), block("JJ:0.1"),
	})
	inHeader := rapid.SampledFrom([]string{
		"tags: [a]\n", "tags: a\n", "tags:\n- a # one\n", "Position: &p BB # seat\n", "x: *p\n", "# remark\n", "line:\n", "\n", "Title: b\n",
		"not_in_range: 72o\n", "not_in_range: [\"72o\", \"32s\"]\n", "ev: {}\n", "ev: {CALL: {}}\n", "y: |\n  a\n", "z: {a: [1]}\n", "...\n",
	})
	sample.Check(t, func(t *rapid.T) {
		keys := strings.Join(rapid.SliceOfN(inHeader, 0, 3).Draw(t, "keys"), "")
		body := strings.Join(rapid.SliceOfN(inBody, 0, 16).Draw(t, "body"), "")
		requireSoundReading(t, strings.Replace(header, "45\n", "45\n"+keys, 1)+"## Shove\n"+body)
		requireSoundReading(t, "## Open\n### Desde SB\n#### Call\n"+body)
	})
}

// requireSoundReading holds for any text: mends do something, and a file without errors is saved in the
// strict form with its meaning whole.
func requireSoundReading(t require.TestingT, text string) {
	file := rangefile.Parse(text)
	for _, problem := range file.Problems[:min(len(file.Problems), 5)] {
		require.LessOrEqual(t, problem.Line, strings.Count(file.Text, "\n")+1)
		if problem.CanMend() {
			require.NotEqual(t, file.Text, file.Mend(problem).Text)
		}
	}
	for _, situation := range rangefile.ParseCollection(text).Situations {
		require.Empty(t, rangefile.New(situation).Problems)
	}
	saved := file.With(file.Situation)
	if file.Problems.Errors() > 0 {
		return
	}
	for _, problem := range saved.Problems {
		require.Contains(t, []rangefile.Kind{rangefile.UnreadableLine, rangefile.Kind("unread_hands")}, problem.Kind, saved.Text)
	}
	want, got := meaning(file.Situation), meaning(saved.Situation)
	want.Notes, got.Notes = "", "" // their quoted blocks lose their bold
	require.Equal(t, want, got, saved.Text)
	requireBasicReaderAgrees(t, saved)
}
