package rangefile_test

import (
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/adrg/frontmatter"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"trebol/assets/sample"
	"trebol/engine/cards"
	"trebol/engine/rangefile"
	"trebol/engine/ranges"
)

var (
	basicPattern = regexp.MustCompile("(?m)^#{1,6} (.*)$|\\*\\*`([^`]+)`\\*\\*")
	basicItem    = regexp.MustCompile(`^([2-9TJQKA]{2}[so]?):(1|0\.\d{0,3}[1-9])$`)
	basicTable   = map[ranges.Action]*regexp.Regexp{
		ranges.Raise: regexp.MustCompile(`open|rfi|3bet|resubir|reraise|4bet|squeeze`),
		ranges.Call:  regexp.MustCompile(`call|flat|pagar`),
		ranges.AllIn: regexp.MustCompile(`all-in|shove|push`),
	}
)

// requireBasicReaderAgrees reads a file the simplest way that the format allows, sharing no code with the parser.
func requireBasicReaderAgrees(t require.TestingT, file *rangefile.File) {
	got, heading := map[ranges.Action]ranges.Grid{}, ""
	_, body, _ := strings.Cut(file.Text, "\n---\n")
	for _, match := range basicPattern.FindAllStringSubmatch(body, -1) {
		if match[2] == "" {
			heading = strings.ToLower(match[1])
			continue
		}
		var actions []ranges.Action
		for action, words := range basicTable {
			if words.MatchString(heading) {
				actions = append(actions, action)
			}
		}
		if strings.Contains(heading, "marginal") {
			actions = []ranges.Action{ranges.Marginal}
		}
		require.Len(t, actions, 1, file.Text)
		grid := got[actions[0]]
		for item := range strings.SplitSeq(match[2], ",") {
			parts := basicItem.FindStringSubmatch(item)
			require.NotNil(t, parts, file.Text)
			fraction, _ := strconv.ParseFloat(parts[2], 64)
			grid[class(parts[1])] += ranges.FrequencyOf(fraction)
		}
		got[actions[0]] = grid
	}
	for _, action := range []ranges.Action{ranges.Raise, ranges.Call, ranges.AllIn, ranges.Marginal} {
		require.Equal(t, file.Situation.Grid(action), got[action], file.Text)
	}
}

func TestWritesTheStrictForm(t *testing.T) {
	situation := &ranges.Situation{
		ID: "BB_vs_CO", Title: `BB "defends"`, Category: "3Bet", Position: "BB", BenchmarkTime: 45 * time.Second,
		Tags: []string{"6-max", "no"}, Line: "CO raise 2.2", Notes: "As in " + block("AA:1"),
		Sections: []ranges.Section{
			{Play: ranges.Play{Action: ranges.Raise, Size: 11.5}},
			{Play: ranges.Play{Action: ranges.AllIn}},
			{Play: ranges.Play{Action: ranges.Marginal, StandsFor: ranges.Call}},
		},
	}
	situation.SetMix(class("AKo"), []ranges.Frequency{8000, 0, 5})
	situation.SetMix(class("AA"), []ranges.Frequency{ranges.Always})
	situation.Exclude(class("22"))
	require.Equal(t, `---
title: "BB \"defends\""
category: "3Bet"
position: "BB"
situationId: "BB_vs_CO"
benchmark_time: 45
tags: ["6-max", "no"]
line: "CO raise 2.2"
not_in_range: ["22"]
---

## 3bet 11.5bb

`+block("AA:1,AKo:0.8")+"\n## Marginal call\n\n"+block("AKo:0.0005")+"\n## Notes\n\nAs in `AA:1`\n", rangefile.New(situation).Text)
}

func TestAnEditKeepsWhatTheAuthorWrote(t *testing.T) {
	original := `---
# from the March session
title: Old # keep short
author: {name: Ana, year: 2026}
category: "RFI"
situationId: "sb"
benchmark_time: 45
# for the search
tags: [cash]
---

## Acciones

### Rango de open raise a 2.6bb

Value first.

` + block("AA:1") + "\n<!-- check this -->\n\n### Rango de call\n\n" + block("KK:1") + "\n## Notas\n\nSube mucho.\n"
	file := rangefile.Parse(strings.ReplaceAll(original, "\n", "\r\n"))
	require.Equal(t, original, file.With(file.Situation).Text)

	edited := file.Situation.Clone()
	edited.Title, edited.Tags, edited.Sections[0].Size = "New", nil, 3
	edited.Sections[1] = ranges.Section{Play: ranges.Play{Action: ranges.AllIn}}
	edited.Paint(class("QQ"), 1, 5000)
	want := strings.NewReplacer(
		"title: Old", `title: "New"`, "tags: [cash]\n", "", "2.6bb", "3bb", "Rango de call", "All-in", "KK:1", "QQ:0.5", "\n", "\r\n",
	).Replace(original)
	require.Equal(t, want, string(file.With(edited).Bytes()))

	edited.Notes = "Otra cosa."
	require.True(t, strings.HasSuffix(file.With(edited).Text, block("QQ:0.5")+"\n## Notas\n\nOtra cosa.\n"))
}

func TestHeadingsStayAsCloseToTheAuthorsAsIsSafe(t *testing.T) {
	for written, want := range map[string]string{
		"Rango de marginal all in": "Rango de marginal all in",
		"Rango de all in":          "Rango de all-in",
		"3-bet for value":          "3bet for value",
		"5bet a 100bb":             "5bet a 100bb (reraise)",
		"check":                    "check (call)",
		"Call vs 3bet":             "Call",
		"4bet shove":               "All-in",
		"Open limp":                "Call",
	} {
		file := rangefile.Parse(header + "## " + written + "\n" + block("AA:1"))
		require.Equal(t, want, file.With(file.Situation).Situation.Sections[0].Heading)
	}
}

func TestChangingAnAnchoredValueLeavesItsAliases(t *testing.T) {
	file := rangefile.Parse(strings.Replace(header, `"BB vs BTN"`, "&name Old\nalias: *name", 1))
	edited := file.Situation.Clone()
	edited.Title = "New"
	require.Contains(t, file.With(edited).Text, "title: \"New\"\nalias: Old\n")
}

func TestASituationWithErrorsSaysSo(t *testing.T) {
	file := rangefile.New(&ranges.Situation{Title: "Only a title"})
	require.Equal(t, "3:1 missing_key, 4:1 missing_key, 5:1 missing_key", places(file.Problems))
	require.True(t, file.IsLegible())
	require.False(t, rangefile.Parse(call("XX:1")).IsLegible())
}

var (
	anyName  = rapid.Map(rapid.String(), func(name string) string { return "a" + name + "z" })
	anyClass = rapid.Map(rapid.IntRange(0, cards.NumClasses-1), func(n int) cards.Class { return cards.Class(n) })
	anyPlay  = rapid.SampledFrom([]ranges.Play{
		{Action: ranges.Raise}, {Action: ranges.Call}, {Action: ranges.AllIn}, {Action: ranges.Marginal},
		{Action: ranges.Marginal, StandsFor: ranges.Raise}, {Action: ranges.Marginal, StandsFor: ranges.Call}, {Action: ranges.Marginal, StandsFor: ranges.AllIn},
	})
	anyHeading  = rapid.SampledFrom([]string{"", "Call vs 3bet", "Rango de all in", "Open 2bb", "check", "Notes", "marginal", "Fold", "a\nb"})
	anyNoteLine = rapid.SampledFrom([]string{"Bet big.", "", "## Call", "# Notes", "- `AA:1` always", "```", "---", "<!-- x -->", "ñ | 日本"})
)

func anySituation(t *rapid.T) *ranges.Situation {
	situation := &ranges.Situation{
		ID: ranges.SituationID(anyName.Draw(t, "id")), Title: anyName.Draw(t, "title"), Category: anyName.Draw(t, "category"),
		BenchmarkTime: time.Duration(rapid.IntRange(1, 999_999).Draw(t, "milliseconds")) * time.Millisecond,
		Position:      rapid.SampledFrom([]string{"", "BB", "null"}).Draw(t, "position"),
		Tags:          append([]string(nil), rapid.SliceOfN(anyName, 0, 3).Draw(t, "tags")...),
		Notes:         strings.Trim(strings.Join(rapid.SliceOfN(anyNoteLine, 0, 6).Draw(t, "notes"), "\n"), "\n"),
	}
	for _, hand := range rapid.SliceOfN(anyClass, 0, 9).Draw(t, "not in range") {
		situation.Exclude(hand)
	}
	for section := range rapid.IntRange(0, 5).Draw(t, "sections") {
		play := anyPlay.Draw(t, "play")
		play.Size = ranges.BigBlinds(rapid.IntRange(0, 2000).Draw(t, "size")) / 20
		situation.Sections = append(situation.Sections, ranges.Section{Play: play, Heading: anyHeading.Draw(t, "heading")})
		for _, hand := range rapid.SliceOfN(anyClass, 0, 30).Draw(t, "hands") {
			situation.Paint(hand, section, ranges.Frequency(rapid.IntRange(1, 10_000).Draw(t, "frequency")))
		}
	}
	if rapid.Bool().Draw(t, "solved") {
		value := ranges.BigBlinds(rapid.Float64Range(-100, 100).Draw(t, "ev"))
		situation.EV = map[ranges.Action]map[cards.Class]ranges.BigBlinds{ranges.AllIn: {anyClass.Draw(t, "hand"): value}}
	}
	return situation
}

// meaning leaves out what writing may change: headings and empty sections.
func meaning(situation *ranges.Situation) *ranges.Situation {
	bare := situation.Clone()
	bare.Sections = nil
	for _, section := range situation.Sections {
		if !section.Hands.IsEmpty() {
			bare.Sections = append(bare.Sections, ranges.Section{Play: section.Play, Hands: section.Hands})
		}
	}
	return bare
}

func TestSituationsSurviveTheRoundTrip(t *testing.T) {
	sample.Check(t, func(t *rapid.T) {
		file := rangefile.New(anySituation(t))
		situation := anySituation(t)
		for _, written := range []*rangefile.File{rangefile.New(situation), file.With(situation)} {
			read := rangefile.Parse(string(written.Bytes()))
			require.Empty(t, read.Problems, read.Text)
			require.Equal(t, meaning(situation), meaning(read.Situation), read.Text)
			require.Equal(t, read.Text, read.With(read.Situation).Text)
			requireBasicReaderAgrees(t, read)

			var keys struct{ Title string }
			_, err := frontmatter.MustParse(strings.NewReader(read.Text), &keys)
			require.NoError(t, err)
			require.Equal(t, situation.Title, keys.Title)
		}
	})
}

func TestANewKeyGoesAboveTheListsOfHands(t *testing.T) {
	file := rangefile.Parse(strings.Replace(call("AA:1"), "45\n", "45\nnot_in_range: [\"72o\"]\n", 1))
	tagged := file.Situation.Clone()
	tagged.Tags = []string{"week 1"}
	require.Contains(t, file.With(tagged).Text, "45\ntags: [\"week 1\"]\nnot_in_range: [\"72o\"]\n---")
}
