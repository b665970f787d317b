package rangefile_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"trebol/engine/cards"
	"trebol/engine/rangefile"
	"trebol/engine/ranges"
)

// header takes up lines 1 to 6.
const header = "---\ntitle: \"BB vs BTN\"\ncategory: \"Defence\"\nsituationId: \"BB_vs_BTN\"\nbenchmark_time: 45\n---\n"

func class(name string) cards.Class {
	parsed, err := cards.ParseClass(name)
	if err != nil {
		panic(err)
	}
	return parsed
}

func block(hands string) string { return "**`" + hands + "`**\n" }

// call puts a block on line 8, with its hands from column 4.
func call(hands string) string { return header + "## Call\n" + block(hands) }

func places(problems rangefile.Problems) string {
	var list []string
	for _, problem := range problems {
		list = append(list, fmt.Sprintf("%d:%d %s", problem.Line, problem.Column, problem.Kind))
	}
	return strings.Join(list, ", ")
}

// summary writes the sections as "CALL AA:1 AKs:0.5 | RAISE KK:1".
func summary(situation *ranges.Situation) string {
	var sections []string
	for _, section := range situation.Sections {
		line := string(section.Action)
		for hand, frequency := range section.Hands {
			if frequency > 0 {
				line += " " + cards.Class(hand).String() + ":" + frequency.String()
			}
		}
		sections = append(sections, line)
	}
	return strings.Join(sections, " | ")
}

func TestReadsAWholeFile(t *testing.T) {
	file := rangefile.Parse(`---
title: 22
category: no
position: "BB"
situationId: "BB_vs_BTN"
benchmark_time: 37.5
tags: ["6-max", 100]
line: "BTN raise 2.5"
not_in_range: [72o, 33]
ev: {CALL: {AQo: -0.25}}
---

## Actions

### Rango de 3bet a 11bb
` + block("AQo:0.28") + "### Rango de marginal call\n" + block("AQo:0.02") + "\n## Notas Estratégicas\n\nDefend wide.\n")
	require.Empty(t, file.Problems)
	want := &ranges.Situation{
		ID: "BB_vs_BTN", Title: "22", Category: "no", Position: "BB", BenchmarkTime: 37500 * time.Millisecond,
		Tags: []string{"6-max", "100"}, Line: "BTN raise 2.5", Notes: "Defend wide.",
		EV: map[ranges.Action]map[cards.Class]ranges.BigBlinds{ranges.Call: {class("AQo"): -0.25}},
		Sections: []ranges.Section{
			{Play: ranges.Play{Action: ranges.Raise, Size: 11}, Heading: "Rango de 3bet a 11bb"},
			{Play: ranges.Play{Action: ranges.Marginal, StandsFor: ranges.Call}, Heading: "Rango de marginal call"},
		},
	}
	want.SetMix(class("AQo"), []ranges.Frequency{2800, 200})
	want.Exclude(class("72o"))
	want.Exclude(class("33"))
	require.Equal(t, want, file.Situation)
	require.Equal(t, ranges.FrequencyOf(0.7), file.Situation.Frequency(class("AQo"), ranges.Fold))
}

func TestHeadings(t *testing.T) {
	for heading, want := range map[string]ranges.Play{
		"Call vs 3bet":              {Action: ranges.Call},
		"Pagar frente a 4bet 22bb":  {Action: ranges.Call},
		"4bet shove":                {Action: ranges.AllIn},
		"Call all-in":               {Action: ranges.Call},
		"Marginal all in":           {Action: ranges.Marginal, StandsFor: ranges.AllIn},
		"MARGINAL":                  {Action: ranges.Marginal},
		"Marginal open raise":       {Action: ranges.Marginal, StandsFor: ranges.Raise},
		"Fold to 3bet":              {Action: ranges.Fold},
		"Raise to 9bb":              {Action: ranges.Raise, Size: 9},
		"3-Bet a 6,5 BB":            {Action: ranges.Raise, Size: 6.5},
		"Open limp":                 {Action: ranges.Call},
		"Check-raise":               {Action: ranges.Raise},
		"Rango de ról a 3.4bb":      {Action: ranges.Raise, Size: 3.4},
		"5bet a 100bb (reraise)":    {Action: ranges.Raise, Size: 100},
		"Theoretically speaking":    {},
		"Control vs a call":         {},
		"Not in range (never call)": {},
	} {
		play, named := rangefile.PlayNamed(heading)
		require.Equal(t, want.Action != "", named, heading)
		if named {
			require.Equal(t, want, play, heading)
		}
	}
}

func TestErrorsAreFoundAndMended(t *testing.T) {
	for _, test := range []struct{ text, problems, mended string }{
		{call("AAs:1"), "8:4 unknown_hand", "CALL AA:1"},
		{call("A1o:1,KK:-1,QQ:NaN,JJ:,76s+:1"), "8:4 unknown_hand, 8:13 bad_frequency, 8:19 bad_frequency, 8:26 bad_frequency, 8:27 ambiguous_plus", ""},
		{call("AA:80"), "8:7 bad_frequency", "CALL AA:0.8"},
		{call("AA:0,55"), "8:7 decimal_comma", "CALL AA:0.55"},
		{call("AA:1,0,KK:1"), "8:7 decimal_comma", "CALL AA:1 KK:1"},
		{call("AA:1,AA:0.5"), "8:9 conflicting_hand", ""},
		{call("AA:0.9") + "## 3bet\n" + block("AA:0.6"), "10:7 sum_above_one", "CALL AA:0.6 | RAISE AA:0.4"},
		{call("AA:1") + "## Not in range\n" + block("AA:1"), "8:7 played_out_of_range", ""},
		{header + "## Call\n**`AA:1`**,KK:1\n", "8:11 outside_block", ""},
		{header + "## Value\n" + block("AA:1"), "8:1 no_action", ""},
		{header + "# Open\n## Value\n### Top\n" + block("AA:1"), "10:1 no_action", ""},
		{call("KK:1") + "### Notes\nAs " + block("AA:1"), "10:4 no_action", "CALL KK:1"},
		{header + "## Call\n**`AA:1\n## 3bet\n" + block("KK:1"), "8:1 unclosed_block", "CALL AA:1 | RAISE KK:1"},
		{header + "## Call\n**`AA:1`*\n", "8:1 unclosed_block", "CALL AA:1"},
		{header + "## Call\n**`AA:1**\n", "8:1 unclosed_block", "CALL AA:1"},
		{strings.Replace(call("AA:1"), "45", "0", 1), "5:17 bad_benchmark", ""},
		{strings.Replace(call("AA:1"), "45\n---", "45", 1), "1:1 unclosed_frontmatter", "CALL AA:1"},
		{strings.Replace(call("AA:1"), `"Defence"`, "Blinds: defence", 1), "3:1 bad_yaml", "CALL AA:1"},
		{strings.Replace(call("AA:1"), "category", "title", 1), "2:1 missing_key, 3:1 repeated_key", ""},
		{strings.Replace(call("AA:1"), `"Defence"`, "[a]", 1), "3:11 bad_value", ""},
		{strings.Replace(call("AA:1"), "situationId", "#", 1), "2:1 missing_key", "CALL AA:1"},
		{strings.Replace(call("AA:1"), "benchmark_time", "#", 1), "2:1 missing_key", "CALL AA:1"},
		{"## Call\n" + block("AA:1"), "1:1 no_frontmatter", ""},
		{"", "1:1 no_frontmatter", ""},
	} {
		file := rangefile.Parse(test.text)
		require.Equal(t, test.problems, places(file.Problems), test.text)
		require.Len(t, file.Problems, file.Problems.Errors())
		require.Equal(t, test.mended != "", file.Problems[0].CanMend(), test.text)
		if test.mended != "" {
			mended := file.Mend(file.Problems[0])
			require.Empty(t, mended.Problems, mended.Text)
			require.Equal(t, test.mended, summary(mended.Situation))
		}
	}
}

func TestASumNamesItsSections(t *testing.T) {
	file := rangefile.Parse(call("AA:0.9") + "## 3bet\n" + block("AA:0.6"))
	require.Equal(t, "Call: 0.9; 3bet: 0.6", file.Problems[0].Detail)
}

func TestWarningsAreReadRightAndSavingMendsThem(t *testing.T) {
	for _, test := range []struct{ text, problems, read string }{
		{call("AA: 1,\n KK : 0.5"), "8:7 spacing", "CALL AA:1 KK:0.5"},
		{call("AA:1;KK:1"), "8:8 spacing", "CALL AA:1 KK:1"},
		{call("AA:1,"), "8:8 stray_comma", "CALL AA:1"},
		{call("aks:1,A10o:1"), "8:4 hand_spelling, 8:10 hand_spelling", "CALL AKs:1 ATo:1"},
		{call("AK:0.5"), "8:4 shorthand", "CALL AKs:0.5 AKo:0.5"},
		{call("QQ+:1,KJo+:0.5"), "8:4 shorthand, 8:10 shorthand", "CALL AA:1 KK:1 KQo:0.5 QQ:1 KJo:0.5"},
		{call("76s-65s:1"), "8:4 shorthand", "CALL 76s:1 65s:1"},
		{call("A3s-A2s:1"), "8:4 shorthand", "CALL A3s:1 A2s:1"},
		{call("AA:80%"), "8:7 percentage", "CALL AA:0.8"},
		{call("AA:1,55"), "8:9 no_frequency", "CALL AA:1 55:1"},
		{call("AA:1,AA:1.0"), "8:9 repeated_hand", "CALL AA:1"},
		{call("AA:1") + block("KK:1"), "9:1 several_blocks", "CALL AA:1 KK:1"},
		{header + "## Call\n`AA:1`\n", "8:2 not_bold", "CALL AA:1"},
		{header + "## Call\n**AA:1,KK:1**\n", "8:3 not_bold", "CALL AA:1 KK:1"},
		{header + "## Call vs 3bet\n" + block("AA:1"), "7:4 unclear_heading", "CALL AA:1"},
		{header + "## Call\n### Traps\n" + block("AA:1"), "8:5 unclear_heading", "CALL AA:1"},
		{header + "Call\n----\n" + block("AA:1"), "7:1 unclear_heading", "CALL AA:1"},
		{header + "##Call " + block("AA:1"), "7:3 unclear_heading", "CALL AA:1"},
		{call("AA:0.5") + "## Fold\n" + block("AA:0.47"), "10:7 fold_gap", "CALL AA:0.5"},
		{strings.Replace(call("AA:1"), "45", `"45"`, 1), "5:17 quoted_benchmark", "CALL AA:1"},
		{strings.Replace(call("AA:1"), "situationId", "situation_id", 1), "4:1 key_spelling", "CALL AA:1"},
		{strings.Replace(call("AA:1"), "45", "45\ntags: cash, gto", 1), "6:7 not_a_list", "CALL AA:1"},
	} {
		file := rangefile.Parse(test.text)
		require.Equal(t, test.problems, places(file.Problems), test.text)
		require.Zero(t, file.Problems.Errors())
		require.Equal(t, test.read, summary(file.Situation))

		saved := file.With(file.Situation)
		require.Empty(t, saved.Problems, saved.Text)
		require.Equal(t, test.read, summary(saved.Situation))
		requireBasicReaderAgrees(t, saved)
	}
}

func TestOrdinaryDifferencesDrawNoRemark(t *testing.T) {
	plain := call("AA:0.56,32s:1") + "## 3bet\n" + block("AA:0.33") + "## Shove\n" + block("AA:0.11")
	for _, text := range []string{
		plain, "\ufeff" + plain, "\n  \n" + plain, strings.TrimSuffix(plain, "\n"),
		strings.ReplaceAll(plain, "\n", "\r\n"), strings.ReplaceAll(plain, "\n", "\r"), strings.ReplaceAll(plain, "\n", "  \n\n"),
		strings.Replace(plain, "32s", "23s", 1), strings.Replace(plain, "0.56", ".560,KK:0", 1), strings.Replace(plain, "## Call", "## CALL ##", 1),
		strings.Replace(plain, "## 3bet", "```\n## Call\n"+block("KK:1")+"```\n## 3bet", 1),
		strings.Replace(plain, "## 3bet", "<!--\n"+block("KK:1")+"-->\n## 3bet", 1),
		strings.Replace(plain, "## 3bet", "```\n## 3bet", 1),
		strings.Replace(plain, "0.56", "0.56005", 1),
		strings.Replace(plain, "## 3bet", "\ufeff\x1b[31m## 3bet\x1b[0m\x00", 1),
		plain + "## Fold\n" + block("72o:1,AA:0.02"),
		plain + "## Notes\nMix `AQo:0.3`, and **`never`** more.\n\n`KK:1`\n",
	} {
		file := rangefile.Parse(text)
		require.Empty(t, file.Problems, text)
		require.Equal(t, "CALL AA:0.56 32s:1 | RAISE AA:0.33 | ALL_IN AA:0.11", summary(file.Situation), text)
	}
}

func TestHandsLeftInProseUnderAnActionAreNotDroppedSilently(t *testing.T) {
	require.Equal(t, "8:9 unread_hands", places(rangefile.Parse(header+"## Call\nRange: `AA:1,KK:1`\n").Problems))
}

func TestColumnsCountCharacters(t *testing.T) {
	require.Equal(t, "8:10 unknown_hand", places(rangefile.Parse(header+"## Call\nAquí: "+block("XX:1")).Problems))
}

func TestAFloodOfErrorsIsCutShort(t *testing.T) {
	problems := rangefile.Parse(call(strings.Repeat("x,", 50_000) + "x")).Problems
	require.Len(t, problems, 2000)
	require.Equal(t, rangefile.Kind("too_much"), problems[1999].Kind)
}

func TestAbsurdFilesAreRefusedWithoutBeingReadWhole(t *testing.T) {
	for name, text := range map[string]string{
		"headings":       header + strings.Repeat("#\n", 100_001) + "## Call\n" + block("AA:1"),
		"blocks in line": header + strings.Repeat("**`a`** ", 100_001),
		"hands":          call(strings.Repeat("AK,", 200_000)),
		"frontmatter":    strings.Replace(call("AA:1"), "45\n", "45\nx: ["+strings.Repeat("a,", 200_000)+"]\n", 1),
	} {
		require.Contains(t, places(rangefile.Parse(text).Problems), "too_much", name)
	}
}

func TestTheBenchmarkMayBeAnyPositiveNumber(t *testing.T) {
	for _, written := range []string{"100", "100.0", "+100", "1e2", "1.0e+02"} {
		file := rangefile.Parse(strings.Replace(call("AA:1"), "45", written, 1))
		require.Empty(t, file.Problems, written)
		require.Equal(t, 100*time.Second, file.Situation.BenchmarkTime, written)
	}
}

func TestAToThatGivesASizeKeepsWhatFollows(t *testing.T) {
	for heading, want := range map[string]ranges.Action{
		"Raise to 3x all-in": ranges.AllIn, "4bet to 100 (shove)": ranges.AllIn, "Raise to 2.5x": ranges.Raise,
		"4bet to 3-bet shove": ranges.Raise, "4bet to 3bet shove": ranges.Raise,
	} {
		play, _ := rangefile.PlayNamed(heading)
		require.Equal(t, want, play.Action, heading)
	}
}

func TestAListOfHandsQuotedInAnotherKeyIsNotTheSituations(t *testing.T) {
	file := rangefile.Parse(strings.Replace(call("AA:1"), "45\n", "45\nposition: 'a\nnot_in_range: [\"72o\"]\n'\n", 1))
	require.Equal(t, `a not_in_range: ["72o"]`, file.Situation.Position)
	require.False(t, file.Situation.NotInRange[class("72o")])
}
