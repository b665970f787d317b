package cli

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func filesToGrade(term *terminal) (answer, solution string) {
	const header = "---\ntitle: Open\ncategory: RFI\nsituationId: open\nbenchmark_time: 45\n---\n\n## Open raise\n\n"
	return term.write("answer.md", header+"**`AA:1,AKs:1`**\n"), term.write("solution.md", header+"**`AA:1,AKs:0.5`**\n")
}

func TestRangeGrade(t *testing.T) {
	term := newTerminal(t)
	answer, solution := filesToGrade(term)
	assert.JSONEq(t, `{"accuracy": 0.8, "multiplier": 1, "score": 800, "differences": [{"hand": "AKs", "kind": "wrong_frequency", "cost": 0.2}]}`,
		term.succeed("range", "grade", answer, solution, "--seconds", "30", "--level", "exact", "--json"))
	assert.JSONEq(t, `{"accuracy": 1, "multiplier": 0.75, "score": 750, "differences": []}`,
		term.succeed("range", "grade", answer, solution, "--seconds", "90", "--json"))
	assert.Regexp(t, `Score +800\n(.*\n)*AKs +Wrong frequency`, term.succeed("range", "grade", answer, solution, "--seconds", "30", "--level", "quarters"))
}

func TestRangeGradeRefusals(t *testing.T) {
	term := newTerminal(t)
	answer, solution := filesToGrade(term)
	for _, flags := range [][]string{{}, {"--seconds", "-1"}, {"--seconds", "NaN"}, {"--seconds", "30", "--level", "hard"}} {
		assert.Equal(t, exitWrongCall, term.run(append([]string{"range", "grade", answer, solution}, flags...)...).code, flags)
	}
	broken := term.run("range", "grade", answer, term.write("broken.md", "no frontmatter"), "--seconds", "30")
	assert.Equal(t, 1, broken.code)
	assert.Contains(t, broken.stderr, "broken.md:1")
}
