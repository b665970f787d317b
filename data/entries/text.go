package entries

import (
	"encoding/csv"
	"regexp"
	"strings"
)

var (
	lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u2028", "\n", "\u2029", "\n", "\ufeff", "")
	// What a chat puts before a copied message: "[9/1/27, 10:03] Ana: ".
	chatStamp = regexp.MustCompile(`(?m)^\x{200e}?(?:\[[\d/.:, ]+(?i:[ap]\.? ?m\.?)?[\d/.:, ]*\]|\d+/\d+/\d+,? \d+:\d+(?i: ?[ap]\.? ?m\.?)? -) [^:\n]+: ?`)
	// Excel's way of naming the separator on a file's first line.
	separatorHint = regexp.MustCompile(`^"?(?i:sep)=([^\n"])"?[ \t;,]*\n`)
	// "Ruiz, Ana / Soto, Eva" has commas and is no table.
	surnamesFirst = regexp.MustCompile(`^[^,/]+, [^,/]+/[^,/]+, [^,/]+$`)
	// Two columns lined up with spaces.
	wideGap = regexp.MustCompile(` {2,}`)
)

// splitText cuts text into rows: at a separator if one runs through it, and else into whole lines.
func splitText(text string) ([]row, error) {
	text = lineEnds.Replace(strings.ToValidUTF8(text, "\ufffd"))
	text = chatStamp.ReplaceAllString(text, "")
	if hint := separatorHint.FindStringSubmatch(text); hint != nil {
		return splitAt("\n"+text[len(hint[0]):], []rune(hint[1])[0])
	}
	if separator, found := findSeparator(text); found {
		return splitAt(text, separator)
	}
	if aligned := wideGap.ReplaceAllString(text, "\t"); aligned != text {
		if rows, err := splitAt(aligned, '\t'); err == nil && hasWideHeader(rows) {
			return rows, nil
		}
	}
	return splitAt(text, wholeLines)
}

// wholeLines is a separator that ordinary text never contains.
const wholeLines = '\x1f'

// findSeparator tries each separator on the first lines. One that reveals a header wins;
// otherwise it must cut at least half of the lines.
func findSeparator(text string) (separator rune, found bool) {
	const sampleLines = 60
	var sample strings.Builder
	filled, plain := 0, 0
	for line := range strings.Lines(text) {
		if strings.TrimSpace(line) == "" {
			continue
		}
		sample.WriteString(line)
		if surnamesFirst.MatchString(line) {
			plain++
		}
		if filled++; filled == sampleLines {
			break
		}
	}
	best := 0
	for _, candidate := range "\t;|," {
		rows, _ := splitAt(sample.String(), candidate) // too few rows to fail
		cut := 0
		for _, r := range rows {
			if len(r.cells) > 1 {
				cut++
			}
		}
		if hasWideHeader(rows) {
			cut += sampleLines
		} else if 2*cut < len(rows) || candidate == ',' && 2*plain >= filled {
			continue
		}
		if cut > best {
			best, separator = cut, candidate
		}
	}
	return separator, best > 0
}

func hasWideHeader(rows []row) bool {
	header := findHeader(rows)
	return header >= 0 && len(rows[header].cells) > 1
}

// splitAt reads one record at a time, so that a stray quote spoils its own line and no other.
func splitAt(text string, separator rune) (rows []row, err error) {
	lines := strings.Split(text, "\n")
	for at := 0; at < len(lines) && err == nil; {
		cells, used := nextRecord(lines[at:], separator)
		rows, err = appendRow(rows, at+1, cells)
		at += used
	}
	return rows, err
}

// nextRecord returns the cells of the first record, and how many lines it spans: a quoted cell may hold line breaks.
func nextRecord(lines []string, separator rune) (cells []string, used int) {
	const longestRecord = 30
	if !strings.Contains(lines[0], `"`) {
		return strings.SplitN(lines[0], string(separator), maxColumns+1), 1
	}
	quotes := 0
	for i, line := range lines[:min(len(lines), longestRecord)] {
		if quotes += strings.Count(line, `"`); quotes%2 != 0 {
			continue
		}
		reader := csv.NewReader(strings.NewReader(strings.Join(lines[:i+1], "\n")))
		reader.Comma = separator
		reader.TrimLeadingSpace = separator != '\t'
		if records, err := reader.ReadAll(); err == nil && len(records) == 1 {
			return records[0], i + 1
		}
		break
	}
	cells = strings.SplitN(lines[0], string(separator), maxColumns+1)
	for i, cell := range cells {
		if cell = strings.TrimSpace(cell); strings.Count(cell, `"`) == 1 || strings.HasPrefix(cell, `"`) && strings.HasSuffix(cell, `"`) {
			cells[i] = strings.Trim(cell, `"`)
		}
	}
	return cells, 1
}
